"""Background work sleeps while nothing happens, and wakes for whatever does."""

import asyncio
from contextlib import closing
from datetime import timedelta

import pytest

from tests.support.databases import statements_sent
from tests.support.program import until
from upcard.errors import Unavailable
from upcard.features.registry import FEATURES
from upcard.runtime.activity import Activity
from upcard.runtime.jobs import run_jobs
from upcard.runtime.runtime import open_runtime
from upcard.runtime.services import real_time
from upcard.store import commit_watch, meta
from upcard.store.upgrade import open_database


@pytest.fixture
def unwatched(monkeypatch):
    """Leaves out the watch, which on PostgreSQL also sees the commits of other tests."""
    monkeypatch.setattr(commit_watch.CommitWatch, "_watch", lambda _: None)


async def repeating(activity, work):
    task = asyncio.create_task(activity.repeat(0.01, work))
    await asyncio.sleep(0)
    return task


async def test_a_commit_of_another_process_wakes_the_work(database_url):
    seen = []
    async with open_runtime(database_url, FEATURES) as runtime:

        async def look():
            seen.append(await runtime.meta("news"))

        task = await repeating(runtime.activity, look)
        await until(lambda: len(seen) > 1)  # the watch has taken its first mark
        with closing(open_database(database_url)) as other, other.writing() as transaction:
            meta.put(transaction, "news", "stored")
        await until(lambda: "stored" in seen)
        task.cancel()


async def test_the_jobs_send_nothing_until_the_writer_commits(database_url, unwatched, monkeypatch):
    monkeypatch.setattr("upcard.runtime.memory.sweep_seldom", lambda: None)
    async with open_runtime(database_url, FEATURES) as runtime:
        task = asyncio.create_task(run_jobs(runtime))
        with statements_sent(runtime.database) as sent:
            for _ in range(20):
                sent.clear()
                await asyncio.sleep(1.1)
                if not sent:
                    break
            assert sent == []
            await runtime.set_meta("news", "stored")
            await until(lambda: any("deadline" in sql for sql in sent))
        task.cancel()


async def test_work_runs_when_the_clock_is_set_past_its_time(unwatched):
    now, runs = [real_time()], []

    async def work():
        runs.append(now[0])
        return now[0] + timedelta(hours=1)

    task = await repeating(Activity(None, lambda: now[0]), work)
    await asyncio.sleep(0.1)
    assert len(runs) == 1
    now[0] += timedelta(hours=2)
    await until(lambda: len(runs) == 2)
    task.cancel()


async def test_work_runs_again_after_an_outage_and_for_what_happened_as_it_ran(unwatched):
    activity, runs = Activity(None, real_time), []

    async def work():
        runs.append(None)
        if len(runs) == 1:
            raise Unavailable("The database is away")
        if len(runs) == 2:
            activity.note()

    task = await repeating(activity, work)
    await until(lambda: len(runs) == 3)
    await asyncio.sleep(0.1)
    assert len(runs) == 3
    task.cancel()
