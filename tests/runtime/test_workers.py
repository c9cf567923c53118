"""The worker processes, started as `upcard serve` starts them."""

import asyncio
import os
import signal
import subprocess
import sys
from functools import partial
from multiprocessing import active_children

import pytest

from tests.support.program import until
from upcard.runtime.renderer import Renderer

PROGRAM = """
import asyncio, os, time
from upcard.runtime.renderer import Renderer
from upcard.runtime.workers import WorkerPool

async def main():
    pool, renderer = WorkerPool(), Renderer(own_process=True)
    while (drawing := await renderer.run(os.getpid)) == os.getpid():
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


async def process_of(renderer):
    async with asyncio.timeout(60):
        while (pid := await renderer.run(os.getpid)) == os.getpid():
            await asyncio.sleep(0.02)
    return pid


def test_workers_end_with_a_program_that_is_killed():
    program = subprocess.Popen([sys.executable, "-c", PROGRAM], stdout=subprocess.PIPE)
    workers = {*map(int, program.stdout.readline().split())}
    program.kill()
    program.communicate(timeout=60)  # they hold its output open for as long as they live
    assert len(workers - {program.pid}) == 2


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
    await (process_of(renderer) if ready else renderer.run(int))
    [process] = await until(lambda: set(active_children()) - others)
    await renderer.close()
    await until(lambda: not process.is_alive())
    assert await renderer.run(os.getpid) == os.getpid()
    assert set(active_children()) <= others
