"""Puts the web pages together, and serves them."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from upcard.config import Config
from upcard.features.backups.restore.restorer import Restorer
from upcard.features.rooms import rooms
from upcard.runtime.runtime import Runtime
from upcard.status import Status
from upcard.surfaces.supervisor import Supervisor
from upcard.surfaces.web import listening, service
from upcard.surfaces.web.address import Address
from upcard.surfaces.web.application import add_files, guests_application, runner_of
from upcard.surfaces.web.dashboard.routing import add_dashboard
from upcard.surfaces.web.hub import Hub
from upcard.surfaces.web.keys import Keys
from upcard.surfaces.web.sharing.choice import ForThisRun
from upcard.surfaces.web.sharing.doorkeeper import DOORKEEPER, Doorkeeper
from upcard.surfaces.web.site import ROOM, Site


@asynccontextmanager
async def serving(
    runtime: Runtime,
    config: Config,
    host: str,
    port: int,
    statuses: dict[str, Status],
    supervisor: Supervisor | None = None,
    restorer: Restorer | None = None,
    share: ForThisRun | None = None,
) -> AsyncIterator[Site]:
    address = Address(host, port, config.public_url)
    site = Site(runtime, address, await Keys.load(runtime), statuses, Hub(runtime))
    await runtime.introduce(ROOM)
    runtime.follow(rooms.is_room)

    app = guests_application(site)
    app[DOORKEEPER] = doorkeeper = Doorkeeper(site, config, share or ForThisRun())
    app.add_routes(service.routes)
    add_dashboard(app, config, supervisor, restorer)
    add_files(app)
    runner = runner_of(app)
    await runner.setup()
    try:
        await listening.listen(runner, address)
        runtime.services.public_url = address.shared_url
        listening.print_links(site)
        await doorkeeper.open()
        yield site
    finally:
        await asyncio.gather(doorkeeper.close(), runner.cleanup())
