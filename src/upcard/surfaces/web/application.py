"""Builds the part of the web application that the host's listener and the guests' both serve."""

import logging
from pathlib import Path

from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler

from upcard.pages import files, rendering
from upcard.surfaces.web import (
    devices,
    entrance,
    guard,
    home_screen,
    limits,
    menu,
    overlay,
    receipts,
    room,
)
from upcard.surfaces.web.address import is_guest
from upcard.surfaces.web.site import SITE, Site

# Whatever is listed here can be reached from the internet.
_FOR_GUESTS = (entrance, room, menu, devices, home_screen, overlay, receipts)


@web.middleware
async def _hide_the_rest(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Answers a guest's unknown address before anything can look at a key that came with it."""
    if is_guest(request) and request.match_info.http_exception:
        raise request.match_info.http_exception
    return await handler(request)


def guests_application(site: Site) -> web.Application:
    """Returns an application with rooms, receipts and overlays. It still needs `add_files`."""
    app = web.Application(
        middlewares=[_hide_the_rest, guard.check], client_max_size=limits.FORM_BYTES
    )
    app[SITE] = site
    app.on_response_prepare.append(guard.add_headers)
    app.on_shutdown.append(site.hub.close)
    for part in _FOR_GUESTS:
        app.add_routes(part.routes)
        rendering.add_templates(part)
    return app


def add_files(app: web.Application) -> None:
    folders = files.folders_of(app[SITE].runtime.services) | {
        "/static": Path(__file__).parent / "static"
    }
    rendering.set_addresses(files.add_files(app, folders))


def _quotes_no_request(record: logging.LogRecord) -> bool:
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))


def runner_of(app: web.Application) -> web.AppRunner:
    # Addresses hold secrets, so no request is logged, not even a malformed one.
    logger = logging.getLogger(__name__)
    logger.addFilter(_quotes_no_request)
    return web.AppRunner(app, access_log=None, logger=logger, shutdown_timeout=2)
