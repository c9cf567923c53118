"""Ends a test that hangs, and says where it waited. xdist then goes on with another worker.

Timeout plugins stop their clock at a test's first failure, but what hung the test often hangs its
teardown too. They also show only threads, and most of our tests wait in a coroutine.
"""

import asyncio
import faulthandler
import gc
import os
import threading

import pytest

_STDERR = pytest.StashKey[int]()


def pytest_addoption(parser):
    parser.addini("most_seconds", "for a test, with its fixtures", type="float", default=300.0)


def pytest_configure(config):
    config.stash[_STDERR] = os.dup(2)  # while a test runs, 2 is captured


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    timer = threading.Timer(item.config.getini("most_seconds"), _give_up, [item])
    timer.daemon = True
    if not item.config.getoption("usepdb"):
        timer.start()
    try:
        return (yield)
    finally:
        timer.cancel()


def _give_up(item):
    try:
        with os.fdopen(item.config.stash[_STDERR], "w") as report:
            print(f"\n{item.nodeid} hangs.", *_waiting_coroutines(), sep="\n", file=report)
            report.flush()
            faulthandler.dump_traceback(report)
    finally:
        os._exit(1)


def _waiting_coroutines():
    """Of every event loop, running or not."""
    gc.unfreeze()
    for task in [each for each in gc.get_objects() if type(each) is asyncio.Task]:
        awaited = task.get_coro()
        while frame := getattr(awaited, "cr_frame", None):
            if awaited is task.get_coro():
                yield f"{task.get_name()}:"
            yield f"  {frame.f_code.co_filename}:{frame.f_lineno} in {frame.f_code.co_name}"
            awaited = awaited.cr_await
