"""Provides the lock that every write to a SQLite file holds, among all threads and processes.

SQLite has a lock of its own, but lets go of it before the checkpoint that follows a commit. Before
3.51.3, another connection's commit at that instant can corrupt the file: see "The WAL-Reset Bug" at
sqlite.org/wal.html. This lock is held until that checkpoint has ended. The only other checkpoint is
the one at close, for which SQLite itself first makes sure that no other connection is open.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from upcard.errors import Unavailable

POLL_SECONDS = 0.002  # often enough to get in between a busy bot's batches


def lock_path(file: Path, name: str) -> Path:
    """Names a lock beside a database, the same whichever link leads to the database."""
    real = file.resolve()
    return real.with_name(f"{real.name}.{name}.lock")


class WriteLock:
    def __init__(self, file: Path) -> None:
        self._file = file
        # A wait for a file's lock polls, and would lose every time to a busy thread.
        self._among_threads = threading.Lock()
        self._among_processes = FileLock(lock_path(file, "write"), thread_local=False)

    @contextmanager
    def held(self, wait_seconds: float) -> Iterator[None]:
        """Holds the lock, or raises `Unavailable`. Our own threads get twice the wait."""
        give_up = time.monotonic() + 2 * wait_seconds
        with ExitStack() as release:
            if not self._among_threads.acquire(timeout=2 * wait_seconds):
                raise self._unavailable("database is locked")
            release.callback(self._among_threads.release)
            left = min(wait_seconds, max(give_up - time.monotonic(), 0))
            try:
                self._among_processes.acquire(left, POLL_SECONDS)
            except Timeout:
                raise self._unavailable("database is locked") from None
            except OSError as error:
                name = Path(self._among_processes.lock_file).name
                raise self._unavailable(f"cannot write {name} ({error.strerror})") from None
            release.callback(self._among_processes.release)
            yield

    def _unavailable(self, reason: str) -> Unavailable:
        return Unavailable(f"Cannot use the database {self._file}: {reason}")
