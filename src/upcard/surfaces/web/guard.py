"""The checks that every request passes, and the headers that every answer carries."""

from aiohttp import web
from aiohttp.typedefs import Handler

from upcard.errors import Unavailable
from upcard.pages.files import ADDRESSES
from upcard.pages.rendering import notice, redirect
from upcard.surfaces.web.keys import ADMIN_COOKIE, matches
from upcard.surfaces.web.page_language import for_browser
from upcard.surfaces.web.site import SITE
from upcard.text.phrases import say
from upcard.text.voice import Voice

_POLICY = (
    "default-src 'self'; script-src 'self' '{}'; img-src 'self' data:;"
    " object-src 'none'; base-uri 'none'; form-action 'self'"
)
# No cookie counts at these, so another site gains nothing by sending a browser there.
_FOR_PROGRAMS = ("/api/", "/remote/")


@web.middleware
async def check(request: web.Request, handler: Handler) -> web.StreamResponse:
    address = request.app[SITE].address
    if not address.answers_to(request):
        raise web.HTTPForbidden(text=Voice().say(say("web.refused.host")))
    acts = request.method not in ("GET", "HEAD") or "Upgrade" in request.headers
    if acts and not (address.is_own_origin(request) or request.path.startswith(_FOR_PROGRAMS)):
        raise web.HTTPForbidden(text=Voice().say(say("web.refused.origin")))
    try:
        if request.path.startswith("/admin"):
            return await _for_the_admin(request, handler)
        return await handler(request)
    except Unavailable as error:
        return notice(for_browser(request, Voice()), error.reply, 503)
    except ConnectionResetError:
        if request.transport and not request.transport.is_closing():
            raise
        return web.Response(status=400)  # the visitor has left, which is no fault to log


async def _for_the_admin(request: web.Request, handler: Handler) -> web.StreamResponse:
    site = request.app[SITE]
    if request.method == "GET" and matches(request.query.get("key", ""), site.keys.admin):
        # The secret leaves the address bar, which may be on stream.
        return site.set_cookie(request, redirect("/admin"), ADMIN_COOKIE, site.keys.admin)
    if not site.keys.is_admin(request):
        return notice(await site.room_voice(request), "web.refused.admin", 403)
    return await handler(request)


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    if request.path.startswith("/overlay/"):
        # It can change nothing, so streaming tools may frame it and add their Custom CSS.
        framing = "; style-src 'self' 'unsafe-inline'"
    else:
        is_preview = request.path == "/admin/overlay/preview"
        framing = f"; frame-ancestors '{'self' if is_preview else 'none'}'"
    is_file = isinstance(response, web.FileResponse)
    addresses = request.app[ADDRESSES]
    lasts = request.path.startswith(addresses.versioned) and response.status < 400
    keeping = "max-age=31536000, immutable" if lasts else "no-cache" if is_file else "no-store"
    response.headers.update(
        {
            "Content-Security-Policy": _POLICY.format(addresses.import_map_hash) + framing,
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "same-origin",
            "Cache-Control": keeping,
        }
    )
    # Python takes this from the registry on Windows, where it is often wrong.
    if is_file and request.path.endswith(".js"):
        response.content_type = "text/javascript"
