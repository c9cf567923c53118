"""The pages that personal links open, which make this browser that player."""

from aiohttp import web

from upcard.features.rooms import device_links, room_links, rooms
from upcard.features.rooms.device_links import DeviceLink
from upcard.features.rooms.rooms import Member, Room
from upcard.pages.rendering import page, redirect
from upcard.surfaces.web.keys import PLAYER_COOKIE
from upcard.surfaces.web.page_language import for_browser
from upcard.surfaces.web.site import SITE, Site
from upcard.surfaces.web.visitor import path_of, refused

routes = web.RouteTableDef()

_PATH = "/me/{token:[A-Za-z0-9_-]+}"
_FROM_A_CHAT = "/join/{token:[A-Za-z0-9_-]+}"


def link_to(site: Site, token: str) -> str:
    return f"{site.address.shared_url}/me/{token}"


async def _spent(request: web.Request, key: str = "web.refused.device") -> web.HTTPClientError:
    return refused(await request.app[SITE].room_voice(request), key, web.HTTPNotFound)


async def _find(request: web.Request) -> tuple[DeviceLink, Room, Member]:
    site = request.app[SITE]
    link = await device_links.find(site.runtime, request.match_info["token"])
    standing = await rooms.standing(site.runtime, link.slug, link.browser) if link else None
    if not (link and standing and standing.member):
        raise await _spent(request)
    return link, standing.room, standing.member


@routes.get(_PATH)
async def ask(request: web.Request) -> web.Response:
    """Asks for a confirmation, since a chat app that previews the link must not use it up."""
    link, room, member = await _find(request)
    replaces = request.app[SITE].keys.browser(request) not in (None, link.browser)
    voice = for_browser(request, room.voice)
    return page("device", voice, title=room.title, name=member.name, replaces=replaces)


@routes.post(_PATH)
async def move(request: web.Request) -> web.Response:
    site, (link, *_) = request.app[SITE], await _find(request)
    if not await device_links.use_up(site.runtime, request.match_info["token"]):
        raise await _spent(request)
    cookie = site.keys.player_cookie(link.browser)
    return site.set_cookie(request, redirect(path_of(link.slug)), PLAYER_COOKIE, cookie)


@routes.get(_FROM_A_CHAT)
async def greet(request: web.Request) -> web.Response:
    """Asks as `ask` does, for the link that `room` gave."""
    site = request.app[SITE]
    if (guest := await room_links.find(site.runtime, request.match_info["token"])) is None:
        raise await _spent(request, "web.refused.roomLink")
    replaces = site.keys.browser(request) not in (None, *guest.browsers)
    return page(
        "device", for_browser(request, guest.room.voice), name=guest.name, replaces=replaces
    )


@routes.post(_FROM_A_CHAT)
async def join(request: web.Request) -> web.Response:
    site, token = request.app[SITE], request.match_info["token"]
    # A look comes first, so that a made-up link never reaches the writer.
    is_valid = await room_links.find(site.runtime, token)
    browser = is_valid and await room_links.use_up(site.runtime, token, site.keys.browser(request))
    if not browser:
        raise await _spent(request, "web.refused.roomLink")
    return site.set_cookie(request, redirect("/"), PLAYER_COOKIE, site.keys.player_cookie(browser))
