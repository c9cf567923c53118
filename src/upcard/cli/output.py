"""Keeps a console that has stopped reading from stopping the bot.

Windows blocks every write to a console while text is selected in it, and so does a full pipe.
"""

import io
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from queue import SimpleQueue
from typing import TextIO

MAX_WAITING = 10_000

_Waiting = SimpleQueue[tuple[TextIO, str] | None]


class _QueuedStream(io.TextIOBase):
    def __init__(self, stream: TextIO, waiting: _Waiting, limit: int) -> None:
        self._stream, self._waiting, self._limit = stream, waiting, limit
        self._dropping = False

    def isatty(self) -> bool:
        return self._stream.isatty()

    def write(self, text: str) -> int:
        was_dropping, self._dropping = self._dropping, self._waiting.qsize() >= self._limit
        if not self._dropping:
            self._waiting.put((self._stream, text))
        elif not was_dropping:
            self._waiting.put((self._stream, "(Lines were left out while the output was held.)\n"))
        return len(text)


@contextmanager
def writing_in_background(limit: int = MAX_WAITING) -> Iterator[None]:
    """Sends whatever is printed from a thread, in order. Leaving waits for the last of it."""
    waiting: _Waiting = SimpleQueue()
    writer = threading.Thread(target=_write_all, args=(waiting,), name="output", daemon=True)
    writer.start()
    try:
        with (
            redirect_stdout(_QueuedStream(sys.stdout, waiting, limit)),
            redirect_stderr(_QueuedStream(sys.stderr, waiting, limit)),
        ):
            yield
    finally:
        waiting.put(None)
        writer.join()


def _write_all(waiting: _Waiting) -> None:
    for stream, text in iter(waiting.get, None):
        with suppress(OSError, UnicodeError):  # such as a window that has been closed
            print(text, end="", file=stream, flush="\n" in text)
