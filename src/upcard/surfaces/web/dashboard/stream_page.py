"""Gives a streamer the overlay's links and its preview, and replaces a link that has leaked."""

from typing import get_args

from aiohttp import web

from upcard.engine.look import LARGEST, SMALLEST, SOURCES, THEMES, Spot
from upcard.pages.context import DashboardContext
from upcard.pages.navigation import MenuEntry
from upcard.pages.overlays import replace_overlay_link
from upcard.pages.rendering import form_in, page, script_data
from upcard.surfaces.web import frames, look_frames
from upcard.surfaces.web.dashboard import look_forms
from upcard.surfaces.web.site import SITE
from upcard.text.phrases import say

routes = web.RouteTableDef()
MENU = [MenuEntry("overlay", "stream", 10)]


def attach(app: web.Application) -> None:
    app.add_routes(look_forms.routes)


def _link(request: web.Request, token: str) -> str:
    base = request.app[SITE].address.public_url or f"http://{request.host}"
    return f"{base}/overlay/{token}"


@routes.get("/admin/overlay")
async def show(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    channels, look = context.community.channels, context.community.settings.look
    return context.page(
        "overlay",
        template="stream",
        overlays=[(each, _link(request, each.overlay_token)) for each in channels],
        look=await look_frames.with_logo(context.runtime, channels[0].id if channels else "", look),
        themes=THEMES,
        sources=SOURCES,
        spots=get_args(Spot),
        sizes=(SMALLEST, LARGEST),
    )


@routes.get("/admin/overlay/preview")
async def preview(request: web.Request) -> web.Response:
    """Shows the overlay's page with made-up games. It has no socket, so it is no open overlay."""
    context = await DashboardContext.open(request)
    data = script_data(context.runtime.services, context.voice)
    data["speech"] = frames.speech(context.voice)
    return page("overlay", context.voice, data=data, show="", script="overlay_preview.js")


@routes.get("/admin/overlay/file")
async def local_file(request: web.Request) -> web.Response:
    """Gives the file that OBS can load before upcard has started."""
    context = await DashboardContext.open(request)
    asked, part = request.query.get("channel"), request.query.get("show", "")
    channel = next((each for each in context.community.channels if each.id == asked), None)
    if channel is None or part not in ("", *SOURCES):
        raise web.HTTPNotFound
    link = _link(request, channel.overlay_token) + (part and f"?show={part}")
    response = page("overlay-file", context.voice, link=link)
    name = f"upcard-{part or 'overlay'}.html"
    response.headers["Content-Disposition"] = f'attachment; filename="{name}"'
    return response


@routes.post("/admin/overlay")
async def replace_overlay(request: web.Request) -> web.Response:
    context = await DashboardContext.open(request)
    asked = (await form_in(request)).get("channel", "")
    if asked not in (channel.id for channel in context.community.channels):
        raise web.HTTPNotFound
    await replace_overlay_link(context.runtime, context.community.id, asked)
    return context.done(say("web.overlay.replaced"), reload=True)
