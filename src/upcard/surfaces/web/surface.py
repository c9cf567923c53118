"""Puts the web pages together, and serves them."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from aiohttp import web

from upcard.config import Config
from upcard.features.backups.restore.restorer import Restorer
from upcard.features.rooms import rooms
from upcard.pages import files, rendering
from upcard.runtime.runtime import Runtime
from upcard.status import Status
from upcard.surfaces.supervisor import Supervisor
from upcard.surfaces.web import (
    devices,
    entrance,
    guard,
    limits,
    listening,
    menu,
    overlay,
    room,
    service,
)
from upcard.surfaces.web.address import Address
from upcard.surfaces.web.dashboard.routing import add_dashboard
from upcard.surfaces.web.hub import Hub
from upcard.surfaces.web.keys import Keys
from upcard.surfaces.web.site import ROOM, SITE, Site


@asynccontextmanager
async def serving(
    runtime: Runtime,
    config: Config,
    host: str,
    port: int,
    statuses: dict[str, Status],
    supervisor: Supervisor | None = None,
    restorer: Restorer | None = None,
) -> AsyncIterator[Site]:
    address = Address(host, port, config.public_url)
    site = Site(runtime, address, await Keys.load(runtime), statuses, Hub(runtime))
    await runtime.introduce(ROOM)
    runtime.follow(rooms.is_room)

    # No access log: addresses hold secrets.
    runner = web.AppRunner(
        _application(site, config, supervisor, restorer), access_log=None, shutdown_timeout=2
    )
    await runner.setup()
    try:
        await listening.listen(runner, address)
        runtime.services.public_url = address.shared_url
        listening.print_links(site)
        yield site
    finally:
        await runner.cleanup()


def _application(
    site: Site, config: Config, supervisor: Supervisor | None, restorer: Restorer | None
) -> web.Application:
    app = web.Application(middlewares=[guard.check], client_max_size=limits.FORM_BYTES)
    app[SITE] = site
    app.on_response_prepare.append(guard.add_headers)
    app.on_shutdown.append(lambda _: site.hub.close())
    for part in (entrance, room, menu, devices, overlay, service):
        app.add_routes(part.routes)
        rendering.add_templates(part)
    add_dashboard(app, config, supervisor, restorer)
    folders = files.folders_of(site.runtime.services) | {
        "/static": Path(__file__).parent / "static"
    }
    rendering.set_addresses(files.add_files(app, folders))
    return app
