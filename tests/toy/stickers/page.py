"""Shows the community's album on the dashboard."""

from aiohttp import web

from upcard.pages.context import DashboardContext
from upcard.pages.navigation import MenuEntry

from . import sql

routes = web.RouteTableDef()
MENU = [MenuEntry("stickers", "players", 90)]


@routes.get("/admin/stickers")
async def show(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    album = await context.runtime.read(lambda t: sql.album_of(t, context.community.id))
    return context.page("stickers", album=album)
