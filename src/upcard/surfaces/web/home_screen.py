"""Describes a room to a phone that adds it to its home screen."""

from aiohttp import web

from upcard.pages.files import ADDRESSES
from upcard.surfaces.web.address import GUEST_DOOR, is_guest
from upcard.surfaces.web.visitor import Visitor, in_every_room, path_of

routes = web.RouteTableDef()


def has_lasting_address(request: web.Request) -> bool:
    """Says whether an icon would still lead here tomorrow. A quick tunnel's would not."""
    return not (is_guest(request) and request.app[GUEST_DOOR].way == "internet")


@in_every_room(routes, "get", "/manifest")
async def manifest(request: web.Request) -> web.Response:
    visitor = await Visitor.of(request)
    visitor.require_member()
    if not has_lasting_address(request):
        raise web.HTTPNotFound
    room, path = visitor.room, path_of(visitor.room.slug)
    # An iPhone may start the icon with no cookies, and its player must get as far as their name.
    invitation = f"?invite={room.invite}" if visitor.has_invitation else ""
    icon = f"{request.app[ADDRESSES].versioned}/static/icon.png"
    described = {
        "id": path,
        "name": room.title or "upcard",
        "lang": visitor.voice.language,
        "start_url": path + invitation,
        "scope": "/",
        "display": "standalone",
        "icons": [{"src": icon, "sizes": "512x512", "type": "image/png"}],
    }
    return web.json_response(described, content_type="application/manifest+json")
