"""`upcard serve`: the runtime and every surface in one process, until a signal ends it."""

import asyncio
from contextlib import closing
from functools import partial

from upcard.banks.worker import BankWorker
from upcard.cli.process import Process
from upcard.config import Config
from upcard.runtime import Runtime
from upcard.runtime.jobs import run_jobs
from upcard.runtime.memory import tune_heap
from upcard.runtime.queries.web_secrets import renew_links
from upcard.runtime.workers import WorkerPool
from upcard.store import meta
from upcard.store.upgrade import open_database
from upcard.surfaces.discord import surface as discord
from upcard.surfaces.status import Problem
from upcard.surfaces.supervisor import Supervised, Supervisor
from upcard.surfaces.twitch import surface as twitch
from upcard.surfaces.web import surface as web
from upcard.text.phrases import Phrase
from upcard.transfer.backup import keep_daily_backups


async def run_server(
    config: Config,
    host: str,
    port: int,
    shard_ids: list[int] | None,
    shard_count: int | None,
    *,
    process: Process,
    new_links: bool = False,
) -> None:
    tune_heap()
    with closing(open_database(config.database())) as database, WorkerPool() as workers:
        if new_links:
            with database.writing() as transaction:
                renew_links(transaction)
        async with (
            Runtime(database, executor=workers) as runtime,
            BankWorker(runtime, lambda: config) as banks,
        ):
            supervisor = _supervise(runtime, config, process, shard_ids, shard_count)
            statuses = supervisor.statuses
            async with web.serving(runtime, config, host, port, statuses, supervisor) as site:
                await runtime.set_meta(meta.SERVED, "yes")
                process.started(f"{site.address.local_url}/admin?key={site.keys.admin}")
                jobs = [
                    asyncio.create_task(run_jobs(runtime)),
                    asyncio.create_task(banks.run()),
                    asyncio.create_task(keep_daily_backups(config.database())),
                ]
                try:
                    await supervisor.run(process.stop)
                finally:
                    for job in jobs:
                        job.cancel()


def _supervise(
    runtime: Runtime,
    config: Config,
    process: Process,
    shard_ids: list[int] | None,
    shard_count: int | None,
) -> Supervisor:
    """A fault that the dashboard can mend never ends the program. One in a variable or flag can."""

    def twitch_is_vital(problem: Problem) -> bool:
        key = problem.text.key if isinstance(problem.text, Phrase) else ""
        in_variable = config.twitch_channels and key in ("twitch.wrongVariable", "twitch.noChannel")
        return bool(in_variable) or key == "twitch.accountInUse"

    surfaces = {
        "discord": Supervised(
            lambda status, stop: discord.run(runtime, config, status, stop, shard_ids, shard_count),
            lambda _: config.discord_token is not None or shard_count is not None,
        ),
        "twitch": Supervised(partial(twitch.run, runtime, config), twitch_is_vital),
    }
    return Supervisor(surfaces, process.warnings)
