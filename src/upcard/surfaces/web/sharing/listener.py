"""Opens the guests' own listener, which serves rooms, receipts and overlays and nothing else."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.typedefs import Handler

from upcard.config import Config
from upcard.features.remote import pad
from upcard.pages.context import DASHBOARD, Dashboard
from upcard.pages.navigation import Menu
from upcard.surfaces.web.address import GUEST_DOOR, GuestDoor
from upcard.surfaces.web.application import add_files, guests_application, runner_of
from upcard.surfaces.web.listening import BACKLOG
from upcard.surfaces.web.site import Site

DOOR_HEADER = "Upcard-Door"


def _add_remote(app: web.Application, is_allowed: Callable[[], bool]) -> None:
    """Adds the remote behind a gate, so that allowing it needs no new listener or tunnel."""
    resources = {route.resource for route in app.add_routes(pad.routes)}

    @web.middleware
    async def gate(request: web.Request, handler: Handler) -> web.StreamResponse:
        if request.match_info.route.resource in resources and not is_allowed():
            raise web.HTTPNotFound
        return await handler(request)

    app.middlewares.insert(0, gate)


@asynccontextmanager
async def listening_for_guests(
    site: Site, config: Config, door: GuestDoor, allows_remote: Callable[[], bool]
) -> AsyncIterator[web.Application]:
    """Listens on the port after upcard's own, or on any if that is taken. Raises OSError.

    Leaving the block closes every guest's socket.
    """

    async def name_door(_: web.Request, response: web.StreamResponse) -> None:
        response.headers[DOOR_HEADER] = door.id

    app = guests_application(site)
    app[GUEST_DOOR] = door
    app.on_response_prepare.append(name_door)
    app[DASHBOARD] = Dashboard(site.runtime, config, {}, Menu(()))  # the remote's runtime
    _add_remote(app, allows_remote)
    add_files(app)
    runner = runner_of(app)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, door.host, site.address.port + 1, backlog=BACKLOG).start()
        except (OSError, OverflowError):
            await web.TCPSite(runner, door.host, 0, backlog=BACKLOG).start()
        door.port = runner.addresses[0][1]
        yield app
    finally:
        await runner.cleanup()
