"""Shows the Shop page, where the host sets what is sold and settles what was bought."""

from collections.abc import Callable, Mapping
from typing import Any

from aiohttp import web

from upcard.engine import Refusal, Step
from upcard.engine.platforms import platform_of
from upcard.features.shop import catalogue, editing, sql
from upcard.features.shop.settings import SWITCH, is_open
from upcard.features.shop.sql import Item, Kind
from upcard.graphics.ornaments import address_of
from upcard.pages import reports
from upcard.pages.context import DashboardContext, Refused
from upcard.pages.navigation import MenuEntry
from upcard.pages.notices import Notice
from upcard.pages.rendering import form_in
from upcard.runtime.batch import Batch
from upcard.runtime.scope import Scope
from upcard.store import communities
from upcard.text.amounts import MAX_CHIPS, read_amount
from upcard.text.cleaning import clean
from upcard.text.phrases import Who, say

routes = web.RouteTableDef()
MENU = [MenuEntry("shop", "chips", 15)]

LATEST = 20
MOST_DAYS = 3650


async def notices(context: DashboardContext) -> list[Notice]:
    where = {"community": context.community.id, "state": "waiting", "kind": "reward"}
    count = len(await context.runtime.read(lambda t: sql.find(t, **where)))
    waiting = Notice(say("web.shop.notice", count=count), "/admin/shop", say("web.shop"))
    return [waiting] if count else []


def _servers(context: DashboardContext) -> dict[str, str]:
    places = (each for each in context.community.places if platform_of(each.id).has_roles)
    return {each.id: each.title or each.id for each in places}


@routes.get("/admin/shop")
async def show(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    community = context.community

    def read(batch: Batch) -> dict[str, Any]:
        transaction = batch.transaction
        waiting = sql.find(transaction, community=community.id, state="waiting")
        latest = [p for p in sql.latest(transaction, community.id, LATEST) if p not in waiting]
        row = communities.community(transaction, community.id)
        load, stored = batch.services.schema.load, row.settings if row else "{}"
        return {
            "voice": reports.naming(batch, community, (Who(p.player) for p in waiting + latest)),
            "waiting": waiting,
            "latest": latest,
            "goods": catalogue.numbered(transaction, community.id),
            "open_in": [is_open(load(platform_of(p.id), stored)) for p in community.places],
        }

    return context.page(
        "shop",
        **await context.runtime.look(read),
        servers=_servers(context),
        who=Who,
        name_of=catalogue.name_of,
        picture_of=address_of,
    )


@routes.post("/admin/shop/open")
async def open_or_close(request: web.Request) -> web.Response:
    context, form = await DashboardContext.open(request), await form_in(request)
    update = await context.runtime.configure(context.place, {SWITCH: form.get("open", "")})
    if update.refused:
        raise Refused.by_runtime(update)
    return context.done(say("web.saved"), reload=True)


@routes.post("/admin/shop/order")
async def settle(request: web.Request) -> web.Response:
    context, form = await DashboardContext.open(request), await form_in(request)
    action = "done" if "done" in form else "refund"
    update = await context.command("shop", f"{action} {form.get('order', '')}")
    return context.announced(update, reload=True)


@routes.post("/admin/shop/add")
async def add(request: web.Request) -> web.Response:
    context, form = await DashboardContext.open(request), await form_in(request)
    kinds: dict[str, Kind] = {"reward": "reward", "title": "title"}
    chosen, name = form.get("kind", ""), clean(form.get("name", ""))
    item = Item("", kinds.get(chosen, "role"), name, **_terms(context, form))
    if item.kind == "role":
        if chosen not in _servers(context):
            raise web.HTTPNotFound
        days = _number(context, form, "days", 1, MOST_DAYS)
        item = item._replace(name=name.removeprefix("@"), server=chosen, days=days)
    return await _apply(
        context, lambda s: editing.save(s, item._replace(id=s.services.chance.table_id()))
    )


@routes.post("/admin/shop/item")
async def change(request: web.Request) -> web.Response:
    context, form = await DashboardContext.open(request), await form_in(request)
    terms = {"on_sale": form["sale"] == "on"} if "sale" in form else _terms(context, form)
    if form.get("stock") == form.get("stock_shown"):
        terms.pop("stock", None)  # some may have been sold since the page was drawn

    def save(scope: Scope) -> Step:
        if (item := catalogue.with_id(scope, form.get("id", ""))) is None:
            raise Refusal("badShop", problem=say("shop.problem.gone"))
        return editing.save(scope, item._replace(**terms))

    return await _apply(context, save)


async def _apply(context: DashboardContext, choose: Callable[[Scope], Step]) -> web.Response:
    update = await context.runtime.apply(context.place, choose)
    if update.refused:
        raise Refused.by_runtime(update, "name")
    return context.done(say("web.saved"), reload=True)


def _terms(context: DashboardContext, form: Mapping[str, str]) -> dict[str, Any]:
    if (price := _number(context, form, "price", 1, MAX_CHIPS)) is None:
        raise Refused(say("shop.problem.badPrice"), "price")
    return {
        "price": price,
        "stock": _number(context, form, "stock", 0, MAX_CHIPS),
        "most_each": _number(context, form, "most_each", 1, MAX_CHIPS),
    }


def _number(
    context: DashboardContext, form: Mapping[str, str], field: str, least: int, most: int
) -> int | None:
    """Reads a field that may be left empty."""
    if not (typed := form.get(field, "").strip()):
        return None
    number = read_amount(typed[:40], decimal_comma=context.community.settings.decimal_comma)
    if number is None or not least <= number <= most:
        label = say(f"web.shop.{field}")
        raise Refused(say("web.shop.badNumber", field=label, min=least, max=most), field)
    return number
