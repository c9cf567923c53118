"""The dashboard's page "Who can come in": the choice, the link, and whether the link works."""

from aiohttp import web

from upcard.features.remote.page import PHONE_URL
from upcard.features.rooms import rooms
from upcard.pages.context import DashboardContext, Refused, marking
from upcard.pages.navigation import MenuEntry
from upcard.pages.rendering import form_in
from upcard.surfaces.web.menu import shareable
from upcard.surfaces.web.sharing.choice import WAYS, Choice, read_own_url
from upcard.surfaces.web.sharing.doorkeeper import DOORKEEPER
from upcard.surfaces.web.site import SITE
from upcard.surfaces.web.visitor import path_of
from upcard.text.cleaning import clean
from upcard.text.phrases import say

routes = web.RouteTableDef()
MENU = [MenuEntry("sharing", "connections", 40, of_community=False)]


def attach(app: web.Application) -> None:
    app[PHONE_URL] = app[DOORKEEPER].remote_url


@routes.get("/admin/sharing")
async def show(request: web.Request) -> web.Response:
    """Shows the invitation of the room that the host came from, or else of the first."""
    context, site = await DashboardContext.open(request), request.app[SITE]
    keeper, address = request.app[DOORKEEPER], site.address
    found = await rooms.standing(site.runtime, clean(request.query.get("room", "")), None)
    found = found or await rooms.standing(site.runtime, "", None)
    assert found
    path, url = path_of(found.room.slug), address.guest_url
    return context.page(
        "sharing",
        ways=WAYS,
        keeper=keeper,
        guest_url=url or "",
        invitation=url and shareable(site, f"{url}{path}?invite={found.room.invite}"),
        room_path=path,
        proxy_target=f"127.0.0.1:{address.guests.port if address.guests else address.port + 1}",
        also_open_at=None if address.is_private else address.main_url,
        is_stale=False,
    )


@routes.get("/admin/sharing/state")
async def show_state(request: web.Request) -> web.Response:
    context, keeper = await DashboardContext.open(request), request.app[DOORKEEPER]
    await keeper.check()
    is_stale = request.query.get("shown", "") != (request.app[SITE].address.guest_url or "")
    return context.part("sharing-state", keeper=keeper, is_stale=is_stale)


@routes.post("/admin/sharing")
async def choose(request: web.Request) -> web.Response:
    context, form = await DashboardContext.open(request), await form_in(request)
    keeper = request.app[DOORKEEPER]
    way, own_url = next((w for w in WAYS if w == form.get("way")), None), keeper.choice.own_url
    if way is None:
        raise Refused(say("web.sharing.chooseOne"), "way")
    if way == "own":
        with marking("address"):
            own_url = read_own_url(clean(form.get("address", "")))
    await keeper.choose(Choice(way, own_url, remote="remote" in form))
    return context.done(say("web.sharing.closed" if way == "off" else "web.saved"), reload=True)


@routes.post("/admin/sharing/download")
async def download(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    await request.app[DOORKEEPER].download()
    return context.done("", reload=True)
