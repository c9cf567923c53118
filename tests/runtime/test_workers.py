"""The worker processes, started as `upcard serve` starts them."""

import subprocess
import sys

PROGRAM = """
import os, time
from upcard.runtime.workers import WorkerPool

pool = WorkerPool()
print(*(each.submit(os.getpid).result() for each in (pool, pool.pictures)), flush=True)
time.sleep(300)
"""


def test_workers_end_with_a_program_that_is_killed():
    program = subprocess.Popen([sys.executable, "-c", PROGRAM], stdout=subprocess.PIPE)
    workers = {*map(int, program.stdout.readline().split())}
    program.kill()
    program.communicate(timeout=60)  # they hold its output open for as long as they live
    assert len(workers - {program.pid}) == 2
