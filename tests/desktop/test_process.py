"""The log, the signals and the limits that the server runs under."""

import io
import json
import signal
import subprocess
import sys
import threading
from contextlib import redirect_stderr, redirect_stdout

import pytest

from upcard.cli.event_loop import keep_accepting
from upcard.cli.output import writing_in_background
from upcard.cli.signals import stopping_on_signals


class SelectedConsole(io.StringIO):
    """Every write waits until the selection ends."""

    def __init__(self):
        super().__init__()
        self.released = threading.Event()

    def write(self, text):
        assert self.released.wait(10)
        return super().write(text)


def test_a_held_console_holds_nothing_up_and_loses_nothing():
    console = SelectedConsole()
    with redirect_stdout(console), redirect_stderr(console), writing_in_background():
        print("one")
        print("two", file=sys.stderr)
        print("three", flush=True)
        assert console.getvalue() == ""
        console.released.set()
    assert console.getvalue() == "one\ntwo\nthree\n"


def test_a_console_held_for_long_is_told_what_it_missed():
    console = SelectedConsole()
    with redirect_stdout(console), writing_in_background(limit=10):
        for number in range(1000):
            sys.stdout.write(f"{number}\n")
        console.released.set()
    lines = console.getvalue().splitlines()
    assert lines[:10] == list("0123456789")
    assert "left out" in lines[-1]
    assert len(lines) < 15


@pytest.mark.parametrize(("before", "stops"), [(signal.SIG_DFL, 1), (signal.SIG_IGN, 0)])
def test_a_hang_up_stops_it_except_under_nohup(before, stops):
    calls, original = [], signal.signal(signal.SIGHUP, before)
    try:
        with stopping_on_signals(lambda: calls.append("stop")):
            signal.raise_signal(signal.SIGHUP)
        assert signal.getsignal(signal.SIGHUP) == before
    finally:
        signal.signal(signal.SIGHUP, original)
    assert len(calls) == stops


def test_the_server_gets_open_files_and_its_latest_warnings():
    program = """
import json, logging, resource
from upcard.cli.process import Process
from upcard.status import Problem
resource.setrlimit(resource.RLIMIT_NOFILE, (256, 1000))
async def server():
    for number in range(60):
        logging.getLogger("discord").warning("warning %d", number)
    logging.getLogger("upcard").error("%s", Problem("Fault.", "Cure."))
    logging.getLogger("upcard.web").info("only news")
process = Process()
process.run(server, lambda: None)
kept = [each.getMessage() for each in process.warnings]
kept.append(process.warnings[-1].problem.advice)
print(json.dumps([resource.getrlimit(resource.RLIMIT_NOFILE)[0], kept]))
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    latest = [*(f"warning {n}" for n in range(11, 60)), "Fault. Cure.", "Cure."]
    assert json.loads(done.stdout) == [1000, latest]
    assert "only news" in done.stderr


async def test_no_failed_accept_ends_the_listening(caplog):
    dropped = OSError(22, "The specified network name is no longer available")
    dropped.winerror = 64
    failures = [dropped, ConnectionAbortedError(), OSError(24, "Too many open files")]

    async def accept():
        if failures:
            raise failures.pop()
        return "visitor"

    assert await keep_accepting(accept, pause=0) == "visitor"
    assert ["Too many open files" in each for each in caplog.messages] == [True]
