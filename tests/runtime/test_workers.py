"""The worker processes, started as `upcard serve` starts them."""

import asyncio
import os
import signal
import subprocess
import sys
import time
from functools import partial
from multiprocessing import active_children

import pytest

from tests.support.program import until
from upcard.runtime import workers
from upcard.runtime.renderer import Renderer

PROGRAM = """
import asyncio, os, time
from upcard.runtime.renderer import Renderer
from upcard.runtime.workers import WorkerPool

async def main():
    pool, renderer = WorkerPool(), Renderer(own_process=True)
    many = [os.getpid] * 20
    while (drawing := (await asyncio.gather(*map(renderer.run, many)))[0]) == os.getpid():
        await asyncio.sleep(0.02)
    print(pool.submit(os.getpid).result(), drawing, flush=True)
    time.sleep(300)

asyncio.run(main())
"""


@pytest.fixture
async def renderer():
    made = Renderer(own_process=True)
    yield made
    await made.close()


async def keep_busy(renderer):
    """Returns the process that drew."""
    return (await asyncio.gather(*map(renderer.run, [os.getpid] * 20)))[0]


async def process_of(renderer):
    async with asyncio.timeout(60):
        while (pid := await keep_busy(renderer)) == os.getpid():
            await asyncio.sleep(0.02)
    return pid


def test_workers_end_with_a_program_that_is_killed():
    program = subprocess.Popen([sys.executable, "-c", PROGRAM], stdout=subprocess.PIPE)
    pids = {*map(int, program.stdout.readline().split())}
    program.kill()
    program.communicate(timeout=60)  # they hold its output open for as long as they live
    assert len(pids - {program.pid}) == 2


async def test_each_job_gets_its_own_outcome_however_large_or_wrong_the_others(renderer):
    pid = await process_of(renderer)
    sizes = [3_000_000 if n % 25 == 0 else n for n in range(100)]
    jobs = [partial(bytes, bytearray(size)) for size in sizes] + [partial(int, "x"), os.getpid]
    *drawn, wrong, where = await asyncio.gather(*map(renderer.run, jobs), return_exceptions=True)
    assert ([*map(len, drawn)], type(wrong), where) == (sizes, ValueError, pid)


async def test_no_picture_is_lost_with_its_process_and_another_takes_over(renderer, caplog):
    pid = await process_of(renderer)
    os.kill(pid, signal.SIGSTOP)
    waiting = asyncio.gather(*(renderer.run(partial(str, n)) for n in range(100)))
    await asyncio.sleep(0)  # the first batches are sent
    os.kill(pid, signal.SIGKILL)
    assert await waiting == [*map(str, range(100))]
    assert await process_of(renderer) != pid
    assert not caplog.records


@pytest.mark.parametrize("ready", [False, True])
async def test_closing_ends_the_process_even_as_it_starts(renderer, ready):
    others = set(active_children())
    await (process_of(renderer) if ready else keep_busy(renderer))
    [process] = await until(lambda: set(active_children()) - others)
    await renderer.close()
    await until(lambda: not process.is_alive())
    assert await renderer.run(os.getpid) == os.getpid()
    assert set(active_children()) <= others


async def test_a_few_pictures_start_no_process(renderer):
    others = set(active_children())
    for _ in range(20):
        assert await renderer.run(os.getpid) == os.getpid()
    assert set(active_children()) <= others


async def test_an_idle_renderer_ends_its_process_and_starts_another_when_busy(
    renderer, monkeypatch
):
    pid = await process_of(renderer)
    renderer.end_if_idle()
    assert await renderer.run(os.getpid) == pid
    monkeypatch.setattr(workers, "IDLE_SECONDS", 0)
    await until(lambda: renderer.end_if_idle() or pid not in {p.pid for p in active_children()})
    assert await renderer.run(os.getpid) == os.getpid()
    assert await process_of(renderer) != pid


async def test_the_coach_ends_only_when_it_has_no_work_and_comes_back(monkeypatch):
    monkeypatch.setattr(workers, "IDLE_SECONDS", 0)
    with workers.WorkerPool(processes=1) as pool:
        pid = await asyncio.wrap_future(pool.submit(os.getpid))
        working = pool.submit(time.sleep, 0.5)
        assert not pool.end_if_idle() or working.done()
        await until(lambda: pool.end_if_idle() or pid not in {p.pid for p in active_children()})
        await until(lambda: pid not in {each.pid for each in active_children()})
        assert await asyncio.wrap_future(pool.submit(os.getpid)) != pid
