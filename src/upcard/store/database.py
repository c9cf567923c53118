"""Opens SQLite or PostgreSQL, and runs transactions. All that differs between them is here."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, Executable, create_engine, event, make_url
from sqlalchemy import exc as errors
from sqlalchemy.pool import ConnectionPoolEntry

from upcard.errors import Damaged, NeedsRestoring, Unavailable, UserError
from upcard.store.backup_folder import folder_of, latest_backup
from upcard.store.write_lock import WriteLock

LOCK_WAIT_SECONDS = 5
OLDEST_SQLITE = (3, 35)  # the first with RETURNING
RESTORE = "Bring back the latest backup with `upcard restore`: see docs/data.md."
DEFAULT_NAME = "upcard.db"
# A host that vanishes closes no connection: these make each end notice within 25 seconds.
_KEEPALIVES = {"keepalives_idle": 10, "keepalives_interval": 5, "keepalives_count": 3}
_UNACKNOWLEDGED_MS = 25_000
_URL_HELP = "write sqlite:///PATH or postgresql://USER:PASSWORD@HOST/NAME"

# These change no value. Without them, sqlite3 searches in vain for an adapter at every one.
sqlite3.register_adapter(bool, int)
sqlite3.register_adapter(type(None), lambda _: None)


class Conflict(Exception):
    """PostgreSQL rolled the transaction back to end a deadlock. It can be run again at once."""


class BadStatement(Exception):
    """A bug of ours, such as a broken constraint. It is no outage, and trying again won't help."""


class Transaction:
    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self.is_sqlite = connection.dialect.name == "sqlite"
        self.held_writes: list[tuple[str, str]] | None = None  # inside `bulk.together`
        self._may_write = True

    def rows(self, query: Executable, /, **values: Any) -> Sequence[Any]:
        return self.connection.execute(query, values).all()

    def row(self, query: Executable, /, **values: Any) -> Any:
        """Runs a query and returns its first row, or None."""
        return self.connection.execute(query, values).first()

    def value(self, query: Executable, /, **values: Any) -> Any:
        return self.connection.scalar(query, values)

    def run(self, statement: Executable, /, **values: Any) -> int:
        """Returns the number of rows changed."""
        self.require_writable()
        return self.connection.execute(statement, values).rowcount

    def plan_without(self, *methods: str) -> None:
        """Keeps PostgreSQL from these ways of planning a query until the transaction ends."""
        if not self.is_sqlite:
            # No JIT, or a query that needs one of them would seem costly enough to compile.
            off = (*(f"enable_{method}" for method in methods), "jit")
            self.connection.exec_driver_sql("; ".join(f"SET LOCAL {name} = off" for name in off))

    def scan_by_index(self) -> None:
        """Makes PostgreSQL use indexes until the transaction ends, for a job's repeated query.

        PostgreSQL keeps a changed row's old version until a vacuum. Only a plain index scan marks
        it as dead; any other reads them all again each time.
        """
        self.plan_without("bitmapscan", "seqscan")

    def read_only(self) -> AbstractContextManager[None]:
        """Makes any write in its block a bug. Actions are decided in one."""
        return self._allowing(writes=False)

    def writable(self) -> AbstractContextManager[None]:
        """Allows writes again, within `read_only`."""
        return self._allowing(writes=True)

    @contextmanager
    def _allowing(self, *, writes: bool) -> Iterator[None]:
        before, self._may_write = self._may_write, writes
        try:
            yield
        finally:
            self._may_write = before

    def require_writable(self) -> None:
        if not self._may_write:
            raise BadStatement("A handler wrote something. It must return that in its step.")


class Database:
    def __init__(self, url: str, *, lock_wait: float = LOCK_WAIT_SECONDS) -> None:
        address = _parse(url)
        self.file = sqlite_file(url)
        self.name = str(self.file or address.set(drivername="postgresql", query={}))
        self.lock_wait = lock_wait
        if self.file:
            _prepare_file(self.file)
            self.engine = _sqlite(address, lock_wait, writes=False)
            # One connection for all writes: another's commit would empty its cache of pages.
            self.write_engine = _sqlite(address, lock_wait, writes=True)
        else:
            self.engine = self.write_engine = _postgresql(address, lock_wait)
        self._write_lock = WriteLock(self.file) if self.file else None
        self._is_closed = False
        for engine in {self.engine, self.write_engine}:
            event.listen(engine, "checkin", self._close_if_late)

    def _close_if_late(self, _: object, entry: ConnectionPoolEntry) -> None:
        if self._is_closed:
            entry.close()

    @contextmanager
    def writing(self) -> Iterator[Transaction]:
        with self.write_lock(), self._transaction(self.write_engine, "BEGIN IMMEDIATE") as ours:
            yield ours

    def write_lock(self) -> AbstractContextManager[None]:
        """Keeps every other writer of a SQLite file waiting. PostgreSQL needs no such lock."""
        return self._write_lock.held(self.lock_wait) if self._write_lock else nullcontext()

    @contextmanager
    def reading(self) -> Iterator[Transaction]:
        """Sees one moment of the database, and holds up no writer."""
        with self._transaction(self.engine, "BEGIN") as transaction:
            if not self.file:
                transaction.connection.exec_driver_sql(
                    "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
                )
            yield transaction

    @contextmanager
    def _transaction(self, engine: Engine, sqlite_begin: str) -> Iterator[Transaction]:
        with self.translating_errors(), engine.begin() as connection:
            if self.file:
                connection.exec_driver_sql(sqlite_begin)
            yield Transaction(connection)

    @contextmanager
    def translating_errors(self) -> Iterator[None]:
        try:
            yield
        except errors.DBAPIError as error:
            state = getattr(error.orig, "sqlstate", None) or ""
            if state.startswith("40"):  # PostgreSQL's "transaction rolled back"
                raise Conflict from None
            reason = str(error.orig).strip().partition("\n")[0]
            if _is_our_mistake(error, state):
                # Not chained: the driver's further lines quote the row, hidden cards and all.
                raise BadStatement(f"{reason}, in: {error.statement}") from None
            if getattr(error.orig, "sqlite_errorname", "") in ("SQLITE_CORRUPT", "SQLITE_NOTADB"):
                raise Damaged(f"Cannot use the database {self.name}: {reason}. {RESTORE}") from None
            raise Unavailable(
                f"Cannot use the database {self.name}: {reason}",
                disconnected=error.connection_invalidated,
            ) from None

    def close(self) -> None:
        """Closes every connection; one that a thread is still using is closed when it is done."""
        self._is_closed = True
        self.engine.dispose()
        self.write_engine.dispose()


def _is_our_mistake(error: errors.DBAPIError, state: str) -> bool:
    if state == "42501":  # the role lacks a privilege, which the host can mend
        return False
    mistakes = (errors.IntegrityError, errors.ProgrammingError, errors.DataError)
    # SQLite counts a statement that it cannot understand as operational.
    unreadable = getattr(error.orig, "sqlite_errorname", "") == "SQLITE_ERROR"
    return isinstance(error, mistakes) or unreadable


def sqlite_file(url: str) -> Path | None:
    """Returns the file that a database's URL names, or None for PostgreSQL."""
    address = _parse(url)
    return Path(address.database or "") if address.drivername == "sqlite" else None


def _check_sqlite_version(version: tuple[int, ...]) -> None:
    if version < OLDEST_SQLITE:
        ours, needed = (".".join(map(str, each)) for each in (version, OLDEST_SQLITE))
        raise UserError(
            f"This Python has SQLite {ours}, and upcard needs {needed} or newer. "
            "Use a newer Python, such as the one that `uv python install` fetches, or PostgreSQL."
        )


def used_mark(file: Path) -> Path:
    """Returns the path of the file which shows that a database has been used.

    That tells a database which was cut to nothing from one that is yet to be filled.
    """
    return file.with_name(f".{file.name}.used")


def _parse(url: str) -> URL:
    try:
        address = make_url(url.strip())
    except (errors.ArgumentError, ValueError):
        raise UserError(f"The database URL cannot be read: {_URL_HELP}.") from None
    kind = address.get_backend_name().lower()
    if kind in ("postgresql", "postgres"):
        return address.set(drivername="postgresql+psycopg")
    if kind != "sqlite":
        raise UserError(f"upcard cannot use a {kind} database: {_URL_HELP}.")
    if address.host or address.database in (None, "", ":memory:"):
        raise UserError("The database URL names no file: write sqlite:///PATH, with three slashes.")
    return URL.create("sqlite", database=str(Path(address.database or "").expanduser()))


def check_folder(file: Path) -> None:
    if not file.parent.is_dir():
        raise UserError(f"Cannot use the database {file}: the folder {file.parent} does not exist.")


def check_not_lost(missing: Path) -> None:
    """Refuses to pass a database that has gone for one that is yet to be made."""
    # The backups are not those of a further database that someone starts in the same folder.
    was_here = missing.name == DEFAULT_NAME or used_mark(missing).exists()
    if was_here and (backup := latest_backup(missing)):
        raise NeedsRestoring(
            f"The database {missing} has gone, but there are backups of it. "
            f'To bring back the latest, run: upcard restore "{backup}". '
            f"To start afresh instead, give the folder {folder_of(missing)} another name."
        )


def _prepare_file(file: Path) -> None:
    _check_sqlite_version(sqlite3.sqlite_version_info)
    check_folder(file)
    if not file.exists():
        check_not_lost(file)
        # It holds the admin's secret. If it cannot be made, SQLite will say why.
        with suppress(OSError):
            used_mark(file).unlink(missing_ok=True)
            file.touch(mode=0o600, exist_ok=False)
    elif used_mark(file).exists() and not file.stat().st_size:
        raise NeedsRestoring(
            f"The database {file} has been emptied: it holds 0 bytes. {RESTORE} "
            "To start afresh instead, delete the file."
        )


def _sqlite(address: URL, lock_wait: float, *, writes: bool) -> Engine:
    # hide_parameters keeps snapshots, and so hole cards, out of error texts.
    engine = create_engine(
        address, hide_parameters=True, connect_args={"timeout": lock_wait, "cached_statements": 400}
    )

    @event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _: object) -> None:
        connection.isolation_level = None  # we begin transactions ourselves
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")  # macOS's plain sync leaves data in the drive
        connection.execute(f"PRAGMA query_only = {not writes}")  # so no write escapes the lock
        connection.execute("PRAGMA wal_autocheckpoint = 8000")  # pages; a batch can change hundreds
        connection.execute(f"PRAGMA cache_size = -{8000 if writes else 2000}")  # in KB
        # Or each statement of a batch copies the pages that it changes to a temporary file.
        connection.execute("PRAGMA temp_store = MEMORY")
        connection.execute("PRAGMA secure_delete = FAST")  # an erased name leaves no copy behind

    return engine


def _postgresql(address: URL, lock_wait: float) -> Engine:
    ours = {"connect_timeout": LOCK_WAIT_SECONDS, "tcp_user_timeout": _UNACKNOWLEDGED_MS}
    options = {name: v for name, v in (ours | _KEEPALIVES).items() if name not in address.query}
    try:
        # The connection used last goes first: its server process has the plans, and warm caches.
        engine = create_engine(
            address, hide_parameters=True, connect_args=options, pool_use_lifo=True
        )
    except ImportError:
        raise UserError("PostgreSQL's client library, libpq, is not installed.") from None
    session = {f"tcp_{name}": value for name, value in _KEEPALIVES.items()}
    session |= {"tcp_user_timeout": _UNACKNOWLEDGED_MS, "lock_timeout": round(1000 * lock_wait)}

    @event.listens_for(engine, "connect")
    def prepare(connection: Any, _: object) -> None:
        connection.execute("; ".join(f"SET {name} = {value}" for name, value in session.items()))
        connection.commit()

    return engine
