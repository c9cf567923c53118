"""What the Discord and Twitch pages share: a connection's state, and starting it afresh."""

from aiohttp import web

from upcard.pages.context import DashboardContext
from upcard.surfaces.supervisor import SUPERVISOR
from upcard.text.phrases import say

routes = web.RouteTableDef()


@routes.get("/admin/{name:discord|twitch}/state")
async def show_state(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    return context.part("connection-state", name=request.match_info["name"])


@routes.post("/admin/{name:discord|twitch}/reconnect")
async def reconnect(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    async with context.request.app[SUPERVISOR].paused(request.match_info["name"]):
        return context.done(say("web.connection.restarted"), reload=True)
