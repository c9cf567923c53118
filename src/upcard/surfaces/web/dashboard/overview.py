"""Shows Home: a new host's next step, play over time, the ranking and recent games."""

from aiohttp import web

from upcard.pages import reports
from upcard.pages.context import DashboardContext
from upcard.pages.navigation import MenuEntry
from upcard.pages.notices import notices_of_features
from upcard.surfaces.registry import CONNECTORS
from upcard.surfaces.web.dashboard.checklist import steps_to_show
from upcard.surfaces.web.dashboard.connections import invite_link
from upcard.surfaces.web.page_language import language_names
from upcard.surfaces.web.site import ROOM, SITE

routes = web.RouteTableDef()
MENU = [MenuEntry("overview", "home", 10)]

DAYS = 30


@routes.get("/admin")
async def show(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    site, community = context.request.app[SITE], context.community
    activity = await reports.activity(site.runtime, community, DAYS)
    has_the_room = any(place.id == ROOM.community for place in community.places)
    known = [community.id, *(each.id for each in context.liveliest)]
    chats = tuple(f"{platform.name}:" for each in CONNECTORS for platform in each.platforms)
    return context.page(
        "overview",
        activity.voice,
        activity=activity,
        notices=await notices_of_features(context),
        connections=[each.name for each in sorted(CONNECTORS, key=lambda c: c.checklist_order)],
        checklist=await steps_to_show(context),
        chat_community=next((each for each in known if each.startswith(chats)), community.id),
        languages=language_names(),
        room_link=invite_link(request) if has_the_room and site.address.is_shared else None,
    )
