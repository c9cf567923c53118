"""Opens the guests' own listener, which serves rooms, receipts and overlays and nothing else."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from upcard.surfaces.web.address import GUEST_DOOR, GuestDoor
from upcard.surfaces.web.application import add_files, guests_application, runner_of
from upcard.surfaces.web.listening import BACKLOG
from upcard.surfaces.web.site import Site

DOOR_HEADER = "Upcard-Door"


@asynccontextmanager
async def listening_for_guests(site: Site, door: GuestDoor) -> AsyncIterator[web.Application]:
    """Listens on the port after upcard's own, or on any if that is taken. Raises OSError.

    Leaving the block closes every guest's socket.
    """

    async def name_door(_: web.Request, response: web.StreamResponse) -> None:
        response.headers[DOOR_HEADER] = door.id

    app = guests_application(site)
    app[GUEST_DOOR] = door
    app.on_response_prepare.append(name_door)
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
