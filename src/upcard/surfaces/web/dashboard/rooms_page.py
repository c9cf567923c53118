"""Rooms that players opened: their limit, closing one, and links for locked-out players."""

from aiohttp import web

from upcard.features.rooms import device_links, rooms
from upcard.features.rooms.rooms import Room
from upcard.pages.context import DashboardContext, Refused
from upcard.pages.navigation import MenuEntry
from upcard.pages.rendering import form_in
from upcard.surfaces.web import devices
from upcard.surfaces.web.menu import MEMBERS_LISTED, shareable
from upcard.surfaces.web.site import SITE
from upcard.text.amounts import read_amount
from upcard.text.cleaning import clean, clean_name
from upcard.text.phrases import say

routes = web.RouteTableDef()
MENU = [MenuEntry("rooms", "connections", 70, of_community=False)]


async def _room(context: DashboardContext, slug: str) -> Room | None:
    found = await rooms.standing(context.runtime, clean(slug), None)
    return found.room if found else None


@routes.get("/admin/rooms")
async def show(request: web.Request) -> web.Response:
    context, search = (
        await DashboardContext.open(request),
        clean_name(request.query.get("search", "")),
    )
    chosen = await _room(context, request.query.get("room", "")) or await _room(context, "")
    assert chosen
    players = await rooms.members(context.runtime, chosen, search, MEMBERS_LISTED + 1)
    return context.page(
        "rooms",
        limit=await rooms.limit(context.runtime),
        per_owner=rooms.ROOMS_PER_OWNER,
        rooms=await rooms.every_room(context.runtime),
        chosen=chosen.slug,
        search=search,
        players=players[:MEMBERS_LISTED],
        has_more=len(players) > MEMBERS_LISTED,
    )


@routes.post("/admin/rooms/limit")
async def set_limit(request: web.Request) -> web.Response:
    context, form = await DashboardContext.open(request), await form_in(request)
    comma = context.community.settings.decimal_comma
    most = read_amount(clean(form.get("limit", ""))[:20], decimal_comma=comma)
    if most is None or not 0 <= most <= rooms.MOST_ROOMS:
        raise Refused(say("web.rooms.limit.wrong", max=rooms.MOST_ROOMS), "limit")
    await rooms.set_limit(context.runtime, most)
    return context.done(say("web.saved"))


@routes.post("/admin/rooms/close")
async def close(request: web.Request) -> web.Response:
    context, form = await DashboardContext.open(request), await form_in(request)
    await rooms.close_room(context.runtime, clean(form.get("room", "")))
    return context.done(say("web.rooms.closed"), reload=True)


@routes.post("/admin/rooms/link")
async def issue_link(request: web.Request) -> web.Response:
    context, form = await DashboardContext.open(request), await form_in(request)
    browser = rooms.browser_of(clean(form.get("player", "")))
    found = await rooms.standing(context.runtime, clean(form.get("room", "")), browser)
    if found is None or found.member is None:
        raise Refused(say("web.rooms.link.gone"))
    lasts = device_links.ISSUED_LINK_LASTS
    token = await device_links.issue(context.runtime, found.room, browser, lasts)
    said = say(
        "web.rooms.link.issued", name=found.member.name, hours=int(lasts.total_seconds() // 3600)
    )
    return context.done(
        said,
        **shareable(context.request.app[SITE], devices.link_to(context.request.app[SITE], token)),
    )
