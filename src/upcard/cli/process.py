"""Sets up what `upcard serve` needs from the system: a log, signals and enough open files."""

import asyncio
import logging
import sys
from collections import deque
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass, field

from upcard.cli.event_loop import new_event_loop
from upcard.cli.output import writing_in_background
from upcard.cli.signals import stopping_on_signals
from upcard.status import Problem

RECENT_WARNINGS = 50
OPEN_FILES = 10_240  # the most that every macOS grants


@dataclass
class Process:
    """Holds what the server is given by the program around it."""

    # Called with the dashboard's link, once the pages listen.
    started: Callable[[str], None] = lambda link: None
    stop: asyncio.Event = field(default_factory=asyncio.Event)
    warnings: deque[logging.LogRecord] = field(
        default_factory=lambda: deque(maxlen=RECENT_WARNINGS)
    )

    def run(
        self, server: Callable[[], Coroutine[None, None, None]], stopping: Callable[[], None]
    ) -> None:
        """Runs the server to its end. `stopping` is called when a signal asks for that."""

        def stop() -> None:
            self.stop.set()
            stopping()

        allow_open_files()
        with writing_in_background(), asyncio.Runner(loop_factory=new_event_loop) as runner:
            self._start_logging()
            loop = runner.get_loop()
            with stopping_on_signals(lambda: loop.call_soon_threadsafe(stop)):
                runner.run(server())

    def _start_logging(self) -> None:
        logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S")
        logging.getLogger().addHandler(_KeepWarnings(self.warnings))
        logging.getLogger("upcard").setLevel(logging.INFO)


class _KeepWarnings(logging.Handler):
    def __init__(self, kept: deque[logging.LogRecord]) -> None:
        super().__init__(logging.WARNING)
        self._kept = kept

    def emit(self, record: logging.LogRecord) -> None:
        # A copy in words: the arguments and the traceback would keep their objects alive.
        words: dict[str, object] = {"msg": record.getMessage(), "args": None, "exc_info": None}
        match record.msg, record.args:
            case "%s", (Problem() as problem,):  # for the dashboard to translate
                words["problem"] = Problem(problem.text, problem.advice)
        self._kept.append(logging.makeLogRecord(vars(record) | words))


def allow_open_files() -> None:
    """Raises the limit on open files: each open page takes one, and macOS allows only 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
