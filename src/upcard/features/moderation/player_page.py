"""Shows one player's balance over time, changes of chips and rounds."""

from aiohttp import web

from upcard.features.moderation import moderation_reports
from upcard.pages.context import DashboardContext
from upcard.text.cleaning import clean
from upcard.text.phrases import Who

routes = web.RouteTableDef()

ROWS_A_PAGE = 25


@routes.get("/admin/player")
async def show_player(request: web.Request) -> web.Response:
    context, account = await DashboardContext.open(request), clean(request.query.get("player", ""))
    before = {name: context.number(name) for name in ("change", "round")}
    history = await moderation_reports.player_history(
        context.runtime, context.community, account, ROWS_A_PAGE, *before.values()
    )
    if history is None:
        return _missing(context, "web.history.noPlayer")
    return context.page(
        "balances",
        history.voice,
        template="player",
        history=history,
        before=before,
        rows=ROWS_A_PAGE,
    )


@routes.get("/admin/round")
async def show_round(request: web.Request) -> web.Response:
    context, account = await DashboardContext.open(request), clean(request.query.get("player", ""))
    found = account and await moderation_reports.past_round(
        context.runtime, context.community, account, context.number("round") or 0
    )
    if not found:
        return _missing(context, "web.history.noRound")
    voice, opened = found
    return context.page("balances", voice, template="round", opened=opened, player=Who(account))


def _missing(context: DashboardContext, why: str) -> web.Response:
    response = context.page("balances", template="missing", why=why)
    response.set_status(404)
    return response
