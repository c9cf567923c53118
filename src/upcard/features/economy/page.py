"""Shows players' balances, to search and adjust, and lists the Economy page."""

from aiohttp import web

from upcard.features.economy.causes_page import show_economy
from upcard.pages import reports
from upcard.pages.context import DashboardContext, Refused
from upcard.pages.navigation import MenuEntry
from upcard.pages.rendering import form_in
from upcard.text.amounts import MAX_CHIPS, read_amount
from upcard.text.cleaning import clean_name
from upcard.text.phrases import say

routes = web.RouteTableDef()
routes.get("/admin/economy")(show_economy)
MENU = [MenuEntry("balances", "players", 10), MenuEntry("economy", "chips", 10)]

ROWS_A_PAGE = 50
_LONGEST_AMOUNT = 40


@routes.get("/admin/balances")
async def show(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    search, number = clean_name(request.query.get("search", "")), context.number("page") or 0
    rows = await reports.balances(
        context.runtime, context.community.id, search, number * ROWS_A_PAGE, ROWS_A_PAGE + 1
    )
    return context.page(
        "balances",
        accounts=rows[:ROWS_A_PAGE],
        search=search,
        number=number,
        has_more=len(rows) > ROWS_A_PAGE,
    )


@routes.post("/admin/balances")
async def adjust(request: web.Request) -> web.Response:
    context, form = await DashboardContext.open(request), await form_in(request)
    amount = _amount(context, form)
    if not amount or abs(amount) > MAX_CHIPS:
        raise Refused(say("problem.adjustment", max=MAX_CHIPS), "amount")
    member = await context.member(form.get("player", ""))
    update = await context.command_on(member, "addchips", str(amount), "amount")
    balance = (await context.member(member.player)).chips or 0
    return context.announced(update, value=context.voice.say(balance), reload="reload" in form)


@routes.post("/admin/balances/all")
async def pay_everyone(request: web.Request) -> web.Response:
    context, form = await DashboardContext.open(request), await form_in(request)
    update = await context.command("addchips", f"all {_amount(context, form) or 0}", "amount")
    return context.announced(update, reload=True)


def _amount(context: DashboardContext, form: dict[str, str]) -> int | None:
    settings = context.community.settings
    if not settings.community.chips:
        raise Refused(say("web.balances.off"))
    typed = "".join(form.get("amount", "").split())[:_LONGEST_AMOUNT]
    return read_amount(typed, decimal_comma=settings.decimal_comma)
