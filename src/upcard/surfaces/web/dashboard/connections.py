"""Shows each chat connection's state and the room's invitation, and starts a connection afresh."""

from aiohttp import web

from upcard.pages.context import DashboardContext
from upcard.pages.navigation import MenuEntry
from upcard.surfaces.registry import CONNECTORS
from upcard.surfaces.supervisor import SUPERVISOR
from upcard.surfaces.web.address import is_loopback
from upcard.surfaces.web.site import SITE
from upcard.text.phrases import say

routes = web.RouteTableDef()
MENU = [MenuEntry("connections", "connections", 10, of_community=False)]
_NAME = f"{{name:{'|'.join(connector.name for connector in CONNECTORS)}}}"


def invite_link(request: web.Request) -> str:
    """Returns the link with which a friend enters the room."""
    site = request.app[SITE]
    # A friend cannot open `localhost`. Any other name that reached us will do for them too.
    if site.address.guest_url or is_loopback(request.url.host or ""):
        return site.room_link(site.address.shared_url)
    return site.room_link(site.address.public_url or f"http://{request.host}")


@routes.get("/admin/connections")
async def show(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    is_shared = request.app[SITE].address.is_shared
    return context.page("connections", room_link=invite_link(request) if is_shared else None)


@routes.get(f"/admin/{_NAME}/state")
async def show_state(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    return context.part("connection-state", name=request.match_info["name"])


@routes.post(f"/admin/{_NAME}/reconnect")
async def reconnect(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    async with context.request.app[SUPERVISOR].paused(request.match_info["name"]):
        return context.done(say("web.connection.restarted"), reload=True)
