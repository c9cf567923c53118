"""Brings a database to today's schema, once, however many processes start together."""

import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import func, inspect, select, text

from upcard.errors import Unavailable, UserError
from upcard.store.backup_folder import BEFORE_UPGRADE, folder_of
from upcard.store.backup_mark import mark_as_backup
from upcard.store.database import LOCK_WAIT_SECONDS, Database, Transaction, used_mark

MIGRATIONS = Path(__file__).parent / "migrations"
# A migration's file name starts with its revision, so most starts need not import Alembic.
REVISIONS = sorted(path.name[:4] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))
_MIGRATION_LOCK = 0x7570_6361


def open_database(url: str, *, lock_wait: float = LOCK_WAIT_SECONDS) -> Database:
    database = Database(url, lock_wait=lock_wait)
    try:
        # Under the lock, so that a restore never replaces the file while it is being opened.
        with database.write_lock():
            with database.reading() as transaction:
                revision = _revision(database, transaction)
            if database.file:
                _use_write_ahead_log(database)
        if revision != REVISIONS[-1]:
            _migrate(database)
        if database.file:
            with suppress(OSError):
                used_mark(database.file).touch()
    except BaseException:
        database.close()
        raise
    return database


def _revision(database: Database, transaction: Transaction) -> str | None:
    present = inspect(transaction.connection).get_table_names()
    if "alembic_version" not in present:
        if present and database.file:
            raise UserError(
                f"{database.name} is another program's database, so it was left untouched. "
                "To bring its players in, use `upcard import`."
            )
        return None
    revision: str | None = transaction.value(text("SELECT version_num FROM alembic_version"))
    if revision not in REVISIONS:
        raise UserError(
            f"The database {database.name} is from a newer release of upcard (format {revision}), "
            "so it was left untouched. Upgrade upcard to open it."
        )
    return revision


def _use_write_ahead_log(database: Database) -> None:
    # SQLite does not wait for the lock that this switch needs, as it does for other statements.
    give_up = time.monotonic() + LOCK_WAIT_SECONDS
    while True:
        try:
            with database.translating_errors(), database.write_engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
                # Only a connection that has read the log shows a restore that the file is open.
                connection.exec_driver_sql("PRAGMA schema_version").all()
            return
        except Unavailable as error:
            if "locked" not in str(error) or time.monotonic() > give_up:
                raise
            time.sleep(0.05)


def _migrate(database: Database) -> None:
    from alembic import command
    from alembic.config import Config

    with database.writing() as transaction:
        if not database.file:
            transaction.run(text("SET LOCAL lock_timeout = 0"))
            transaction.run(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        revision = _revision(database, transaction)
        if database.file and revision and revision != REVISIONS[-1]:
            _back_up(database.file, revision)
        config = Config(attributes={"connection": transaction.connection})
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        command.upgrade(config, "head")


def _back_up(file: Path, revision: str) -> None:
    copy = folder_of(file) / f"{BEFORE_UPGRADE}-{file.stem}-left-format-{revision}.db"
    draft = copy.with_suffix(".part")
    try:
        copy.parent.mkdir(mode=0o700, exist_ok=True)
        draft.unlink(missing_ok=True)
        draft.touch(mode=0o600)
        with closing(sqlite3.connect(file)) as source, closing(sqlite3.connect(draft)) as target:
            source.backup(target)
        mark_as_backup(draft)
        draft.replace(copy)
    except (OSError, sqlite3.Error) as error:
        raise UserError(
            f"Cannot copy {file} to {copy} before upgrading it ({error}), so it was left untouched."
        ) from None
