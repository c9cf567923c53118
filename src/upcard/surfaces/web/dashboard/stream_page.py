"""Gives a streamer the overlay's links, and replaces one that has leaked."""

from aiohttp import web

from upcard.pages.context import DashboardContext
from upcard.pages.navigation import MenuEntry
from upcard.pages.overlays import replace_overlay_link
from upcard.pages.rendering import form_in
from upcard.surfaces.web.site import SITE
from upcard.text.phrases import say

routes = web.RouteTableDef()
MENU = [MenuEntry("overlay", "stream", 10)]


@routes.get("/admin/overlay")
async def show(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    base = request.app[SITE].address.public_url or f"http://{request.host}"
    links = [(each, f"{base}/overlay/{each.overlay_token}") for each in context.community.channels]
    return context.page("overlay", template="stream", overlays=links)


@routes.post("/admin/overlay")
async def replace_overlay(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    asked = (await form_in(request)).get("channel", "")
    if asked not in (channel.id for channel in context.community.channels):
        raise web.HTTPNotFound
    await replace_overlay_link(context.runtime, context.community.id, asked)
    return context.done(say("web.overlay.replaced"), reload=True)
