"""The dashboard's first page: connections, links, play over time, the ranking, recent games."""

from aiohttp import web

from upcard.pages import reports
from upcard.pages.context import DashboardContext
from upcard.pages.navigation import MenuEntry
from upcard.pages.notices import notices_of_features
from upcard.pages.overlays import replace_overlay_link
from upcard.pages.rendering import form_in
from upcard.surfaces.registry import CONNECTORS
from upcard.surfaces.web.address import is_loopback
from upcard.surfaces.web.dashboard.checklist import steps_to_show
from upcard.surfaces.web.site import ROOM, SITE
from upcard.text.phrases import say
from upcard.text.voice import languages, locale

routes = web.RouteTableDef()
MENU = [MenuEntry("overview", "community", 10)]

DAYS = 30


@routes.get("/admin")
async def show(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    site, community = context.request.app[SITE], context.community
    activity = await reports.activity(site.runtime, community, DAYS)
    base = site.address.public_url or f"http://{request.host}"
    # A friend cannot open `localhost`. Any other name that reached us will do for them too.
    shared = site.address.shared_url if is_loopback(request.url.host or "") else base
    has_the_room = any(place.id == ROOM.community for place in community.places)
    known = [community.id, *(each.id for each in context.liveliest)]
    chats = tuple(f"{name}:" for name in site.statuses)
    return context.page(
        "overview",
        activity.voice,
        activity=activity,
        notices=await notices_of_features(context),
        connections=[each.name for each in sorted(CONNECTORS, key=lambda c: c.checklist_order)],
        checklist=await steps_to_show(context),
        chat_community=next((each for each in known if each.startswith(chats)), community.id),
        languages={code: locale(code).texts["language.name"] for code in languages()},
        room_link=site.room_link(shared) if has_the_room else None,
        room_is_private=site.address.is_private,
        overlays=[(each, f"{base}/overlay/{each.overlay_token}") for each in community.channels],
    )


@routes.post("/admin/overlay")
async def replace_overlay(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    asked = (await form_in(request)).get("channel", "")
    if asked not in (channel.id for channel in context.community.channels):
        raise web.HTTPNotFound
    await replace_overlay_link(context.runtime, context.community.id, asked)
    return context.done(say("web.overlay.replaced"), reload=True)
