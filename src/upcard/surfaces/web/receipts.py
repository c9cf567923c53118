"""Serves the receipt that `verify` links: to a browser as a page that checks it, else as JSON."""

from aiohttp import web

from upcard.pages import watching
from upcard.pages.rendering import notice, page, script_data
from upcard.surfaces.web.keys import matches
from upcard.surfaces.web.site import SITE

routes = web.RouteTableDef()


@routes.get("/receipt/{round:[0-9]{1,18}}/{digest}")
@routes.get("/receipt/{round:[0-9]{1,18}}/{digest}/{place:[0-9]{1,9}}")
async def show(request: web.Request) -> web.Response:
    site = request.app[SITE]
    round_id, place = int(request.match_info["round"]), int(request.match_info.get("place", 0))
    found = await watching.receipt(site.runtime, round_id, place)
    if found is None or not matches(request.match_info["digest"], found.receipt.digest):
        return notice(await site.room_voice(request), "web.refused.receipt", 404)
    if "text/html" not in request.headers.get("Accept", "") or "json" in request.query:
        return web.json_response(text=found.receipt.json)
    voice = await site.room_voice(request)
    data = script_data(site.runtime.services, voice) | {"games": [found.game]}
    return page("receipt", voice, data=data, receipt=found.receipt.json)
