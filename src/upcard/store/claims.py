"""Lets one process at a time hold something. However the process ends, its claim ends with it."""

import hashlib
from pathlib import Path
from typing import Protocol

from filelock import FileLock, Timeout
from sqlalchemy import Connection, func, select

from upcard.errors import Unavailable, UserError
from upcard.store.database import Database


class Claim(Protocol):
    def hold(self) -> bool:
        """Takes the claim, or makes sure it is still ours. False if another process has it."""

    def release(self) -> None: ...


def claim(database: Database, name: str) -> Claim:
    """Returns a named lock that only one of the processes on this database can hold."""
    if database.file:
        file = database.file.resolve()
        return FileClaim(file.with_name(f"{file.name}.{name}.lock"))
    return _AdvisoryClaim(database, name)


class FileClaim:
    def __init__(self, path: Path) -> None:
        self._lock = FileLock(path, blocking=False, thread_local=False)

    def hold(self) -> bool:
        try:
            if not self._lock.is_locked:
                self._lock.acquire()
        except Timeout:
            return False
        except OSError as error:
            raise UserError(f"Cannot lock {self._lock.lock_file} ({error.strerror}).") from None
        return True

    def release(self) -> None:
        self._lock.release()


class _AdvisoryClaim:
    """Holds a claim as a PostgreSQL lock, which ends with its session or a server's restart."""

    def __init__(self, database: Database, name: str) -> None:
        self._database = database
        self._key = int.from_bytes(hashlib.sha256(name.encode()).digest()[:8], signed=True)
        self._session: Connection | None = None

    def hold(self) -> bool:
        if self._session:
            try:
                with self._database.translating_errors():
                    self._session.scalar(select(1))
                return True
            except Unavailable:
                self.release()
        held = False
        try:
            with self._database.translating_errors():
                self._session = self._database.engine.connect()
                self._session.execution_options(isolation_level="AUTOCOMMIT")
                held = bool(self._session.scalar(select(func.pg_try_advisory_lock(self._key))))
        finally:
            if not held:
                self.release()
        return held

    def release(self) -> None:
        if self._session:
            # Returned to the pool, the session would live on, and the lock with it.
            self._session.invalidate()
            self._session.close()
            self._session = None
