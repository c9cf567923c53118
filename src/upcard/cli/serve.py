"""Runs `upcard serve`: the runtime and every surface in one process, until a signal ends it."""

import asyncio
from collections.abc import Coroutine, Iterable, Iterator
from contextlib import closing, contextmanager
from functools import partial

from upcard.cli.process import Process
from upcard.cli.restore_report import describe
from upcard.config import Config
from upcard.errors import UserError
from upcard.features.backups.restore.checks import remove_drafts
from upcard.features.backups.restore.restorer import Restorer
from upcard.features.registry import FEATURES
from upcard.runtime.background import Surroundings, open_background
from upcard.runtime.jobs import run_jobs
from upcard.runtime.memory import tune_heap
from upcard.runtime.runtime import Runtime
from upcard.runtime.workers import WorkerPool
from upcard.store import meta
from upcard.store.database import Database, sqlite_file
from upcard.store.serve_lock import serve_lock
from upcard.store.upgrade import open_database
from upcard.store.web_secrets import ADMIN, INVITE, SIGNING, renew_links
from upcard.surfaces.connector import Hosting
from upcard.surfaces.registry import CONNECTORS, login_of
from upcard.surfaces.supervisor import Supervised, Supervisor
from upcard.surfaces.web import surface as web
from upcard.surfaces.web.keys import Keys
from upcard.surfaces.web.sharing.choice import ForThisRun, Way
from upcard.text.own_language import host_language


async def run_server(
    config: Config,
    host: str,
    port: int,
    shard_ids: list[int] | None,
    shard_count: int | None,
    *,
    process: Process,
    new_links: bool = False,
    share: Way | None = None,
) -> None:
    """Serves until `process.stop`. For a restore it stops, swaps the database and starts again."""
    tune_heap()
    url, restorer, for_this_run = config.database(), Restorer(config), ForThisRun(share)
    surroundings = Surroundings(lambda: config, partial(login_of, config))

    async def serve(database: Database, workers: WorkerPool, *, is_first: bool) -> Keys:
        nonlocal port
        runtime = Runtime(database, FEATURES, executor=workers)
        runtime.services.host_language = host_language()
        async with runtime, open_background(runtime, surroundings) as background:
            supervisor = _supervise(Hosting(runtime, config, shard_ids, shard_count), process)
            pages = web.serving(
                runtime, config, host, port, supervisor.statuses, supervisor, restorer, for_this_run
            )
            async with pages as site:
                await runtime.set_meta(meta.SERVED, "yes")
                port = site.address.port  # so that --port 0 keeps its port after a restore
                if is_first:
                    process.started(f"{site.address.local_url}/admin?key={site.keys.admin}")
                jobs = (run_jobs(runtime), *(service.run() for service in background))
                await _run_until((process.stop, restorer.asked), supervisor, jobs)
        return site.keys

    with _alone_on(url):
        if new_links:
            with closing(open_database(url)) as database, database.writing() as transaction:
                renew_links(transaction)
        while not process.stop.is_set():
            with closing(open_database(url)) as database, WorkerPool() as workers:
                keys = await serve(database, workers, is_first=restorer.outcome is None)
            secrets = {ADMIN: keys.admin, INVITE: keys.invite, SIGNING: keys.signing}
            await restorer.carry_out(secrets, partial(describe, config))


@contextmanager
def _alone_on(url: str) -> Iterator[None]:
    """Refuses a second server on one SQLite file. Any number may share PostgreSQL."""
    if (file := sqlite_file(url)) is None:
        yield
        return
    refusal = UserError(
        f"Another upcard is already running on the database {file}. Use that one, or stop it first."
        " For a second bot, set UPCARD_HOME to another data folder."
    )
    with serve_lock(file, refusal):
        remove_drafts(file)
        yield


async def _run_until(
    events: Iterable[asyncio.Event],
    supervisor: Supervisor,
    jobs: Iterable[Coroutine[None, None, None]],
) -> None:
    """Runs the chat surfaces and the jobs until one of the events is set."""
    stop = asyncio.Event()

    async def stop_on(event: asyncio.Event) -> None:
        await event.wait()
        stop.set()

    tasks = [asyncio.create_task(each) for each in (*jobs, *map(stop_on, events))]
    try:
        await supervisor.run(stop)
    finally:
        for task in tasks:
            task.cancel()


def _supervise(hosting: Hosting, process: Process) -> Supervisor:
    surfaces = {
        each.name: Supervised(partial(each.run, hosting), partial(each.is_vital, hosting))
        for each in CONNECTORS
    }
    return Supervisor(surfaces, process.warnings)
