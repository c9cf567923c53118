"""Addresses for programs: health and metrics."""

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from upcard.errors import Unavailable
from upcard.pages.rendering import notice
from upcard.surfaces.web.keys import matches
from upcard.surfaces.web.site import SITE

routes = web.RouteTableDef()


@routes.get("/healthz")
async def health(request: web.Request) -> web.Response:
    site = request.app[SITE]
    surfaces = {"web": "connected"} | {name: each.state for name, each in site.statuses.items()}
    try:
        await site.runtime.check_health()
    except Unavailable:
        return web.json_response({"database": "unavailable", "surfaces": surfaces}, status=503)
    return web.json_response({"database": "ok", "surfaces": surfaces})


@routes.get("/metrics")
async def metrics(request: web.Request) -> web.Response:
    site = request.app[SITE]
    bearer = request.headers.get("Authorization", "").removeprefix("Bearer ")
    has_secret = matches(request.query.get("key", bearer), site.keys.admin)
    if not (site.address.is_local(request) or has_secret or site.keys.is_admin(request)):
        return notice(await site.room_voice(request), "web.refused.admin", 403)
    return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})
