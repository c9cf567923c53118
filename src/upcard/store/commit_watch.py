"""Notices that any process has committed something, without reading a table."""

import threading
from collections.abc import Callable
from contextlib import closing, suppress

from upcard.store.database import Database

CHECK_SECONDS = 0.5

_SQLITE_MARK = "PRAGMA data_version"  # changes when another connection has changed the file
# This changes with a commit in any database of the server, which only costs a needless look.
_POSTGRESQL_MARK = "SELECT txid_current_snapshot()::text"


class CommitWatch:
    """Calls `on_commit` from a thread of its own: at the start, and after each commit it sees.

    It also calls it at every check while the database is unreachable, so that the jobs find out.
    """

    def __init__(self, database: Database, on_commit: Callable[[], object]) -> None:
        self._database = database
        self._on_commit = on_commit
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._watch, name="commit watch", daemon=True)
        self._thread.start()

    def close(self) -> None:
        """Waits for its connection to close, but not for a server that has stopped answering."""
        self._stopping.set()
        self._thread.join(timeout=2)

    def _watch(self) -> None:
        while not self._stopping.is_set():
            with suppress(Exception):  # each driver has errors of its own, and the jobs log them
                self._watch_on_one_connection()
            if not self._stopping.wait(CHECK_SECONDS):
                with suppress(RuntimeError):  # the event loop has closed
                    self._on_commit()

    def _watch_on_one_connection(self) -> None:
        # SQLite's mark can be compared only on one connection, so it is taken out of the pool.
        connection = self._database.engine.raw_connection()
        driver = connection.driver_connection
        assert driver is not None
        connection.detach()
        # The pool lets go of it unclosed. To close it, it would roll back, and log a lost server.
        connection.invalidate()
        with closing(driver):
            query, last = _SQLITE_MARK, None
            if not self._database.file:
                query, driver.autocommit = _POSTGRESQL_MARK, True
            while True:
                if (mark := driver.execute(query).fetchall()) != last:
                    last = mark
                    self._on_commit()
                if self._stopping.wait(CHECK_SECONDS):
                    return
