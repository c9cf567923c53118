"""Shows a chat connection's state on its page, and starts it afresh."""

from aiohttp import web

from upcard.pages.context import DashboardContext
from upcard.surfaces.registry import CONNECTORS
from upcard.surfaces.supervisor import SUPERVISOR
from upcard.text.phrases import say

routes = web.RouteTableDef()
_NAME = f"{{name:{'|'.join(connector.name for connector in CONNECTORS)}}}"


@routes.get(f"/admin/{_NAME}/state")
async def show_state(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    return context.part("connection-state", name=request.match_info["name"])


@routes.post(f"/admin/{_NAME}/reconnect")
async def reconnect(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    async with context.request.app[SUPERVISOR].paused(request.match_info["name"]):
        return context.done(say("web.connection.restarted"), reload=True)
