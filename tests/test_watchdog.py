"""A test that hangs must not hold up the run, or go unnamed."""

import subprocess
import sys
from pathlib import Path

HANGING = """
import asyncio, pytest

async def wait_for_ever():
    await asyncio.Event().wait()

@pytest.fixture
def stuck():
    yield
    asyncio.run(wait_for_ever())

def test_stuck(stuck):
    assert False
"""


def test_a_teardown_that_hangs_after_a_failure_is_ended_and_shown(tmp_path):
    (tmp_path / "test_it.py").write_text(HANGING)
    options = ("--disable-plugin-autoload", "-p", "tests.support.watchdog", "-o", "most_seconds=1")
    run = subprocess.run(
        [sys.executable, "-m", "pytest", *options, "--rootdir", tmp_path, tmp_path],
        cwd=Path(__file__).parent.parent,
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert run.returncode == 1
    assert "test_stuck hangs." in run.stderr and "test_it.py:5 in wait_for_ever" in run.stderr
