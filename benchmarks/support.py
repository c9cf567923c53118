"""What the runtime's benchmarks share."""

import asyncio
import itertools
import sys
import tempfile
from contextlib import asynccontextmanager, closing

from upcard.features.registry import FEATURES
from upcard.runtime.jobs import run_jobs
from upcard.runtime.messages import Person, Place, Request
from upcard.runtime.runtime import Runtime
from upcard.runtime.workers import WorkerPool
from upcard.store.upgrade import open_database

_ids = itertools.count()


@asynccontextmanager
async def running(url=None, *, background=True):
    """The runtime as `upcard serve` runs it, by default on a new SQLite file."""
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(open_database(url or f"sqlite:///{folder}/benchmark.db")) as database,
        WorkerPool() as helper,
    ):
        async with Runtime(database, FEATURES, executor=helper) as runtime:
            runtime.follow(
                lambda place: True,
                lambda update: runtime.delivered(update.place.channel, update.sequence),
            )
            housekeeping = asyncio.create_task(
                run_jobs(runtime) if background else asyncio.sleep(0)
            )
            try:
                yield runtime
            finally:
                housekeeping.cancel()


def place(number):
    return Place(f"discord:{number}", f"discord:{number}0")


def request(where, player, text):
    return Request(str(next(_ids)), where, Person(f"discord:{player}", f"player{player}"), text)


def percentile(values, share):
    return sorted(values)[int(share * (len(values) - 1))]


class Report:
    """Prints figures beside their targets, and exits with 1 if any was missed."""

    def __enter__(self):
        self.missed = False
        return self

    def __exit__(self, error, *_):
        if self.missed and not error:
            sys.exit(1)

    def line(self, measure, figure, target="", met=True):
        self.missed |= not met
        verdict = f"  (target {target}{'' if met else ': MISSED'})" if target else ""
        print(f"{measure}: {figure}{verdict}", flush=True)
