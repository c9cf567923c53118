"""Makes backups: one moment of a live SQLite database, as a file that stands alone."""

import asyncio
import logging
import os
import shutil
import sqlite3
import tempfile
from contextlib import closing
from datetime import UTC, date, datetime
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import func, select

from upcard.errors import Unavailable, UserError
from upcard.features.import_export.places import missing_file
from upcard.store import schema, wallets
from upcard.store.backup_folder import (
    BEFORE_UPGRADE,
    DAILY,
    UNSOUND,
    folder_of,
    kept_backups,
    kind_of,
)
from upcard.store.backup_mark import mark_as_backup
from upcard.store.claims import FileClaim
from upcard.store.database import RESTORE, Database, Transaction, check_not_lost, sqlite_file

logger = logging.getLogger(__name__)

DAYS_KEPT = 5
KEPT = {DAILY: DAYS_KEPT, BEFORE_UPGRADE: 3, UNSOUND: 1}  # what a restore replaced is never pruned
CHECK_SECONDS = 3600
_DRAFT = ".upcard-backup-"


def back_up(url: str, target: Path, *, overwrite: bool = False) -> None:
    if file := missing_file(url):
        raise UserError(f"Nothing to back up: there is no database at {file} yet.")
    # Not `open_database`: a backup made before an upgrade must not be what upgrades it.
    with closing(Database(url)) as database:
        if database.file is None:
            raise UserError(
                "upcard backup copies SQLite databases. For PostgreSQL, run "
                'pg_dump --format=custom --file=upcard.dump "$UPCARD_DATABASE_URL".'
            )
        try:
            _check_target(database.file.resolve(), target, overwrite)
            # Private from the start, and under its real name only once it is whole.
            descriptor, name = tempfile.mkstemp(dir=target.parent, prefix=_DRAFT)
            draft = Path(name)
            try:
                with os.fdopen(descriptor, "wb") as written:
                    _copy(database, draft)
                    os.fsync(written.fileno())
                _check_target(database.file.resolve(), target, overwrite)
                draft.replace(target)
            finally:
                draft.unlink(missing_ok=True)
        except OSError as error:
            raise UserError(f"Cannot write {target}: {error.strerror}.") from None


async def make_daily_backups(url: str) -> None:
    """Makes each day's backup until it is cancelled. PostgreSQL is left to its own tools."""
    live = sqlite_file(url)
    while live:
        try:
            await asyncio.to_thread(back_up_for_the_day, url, live, datetime.now(UTC).date())
        except (UserError, OSError) as error:
            logger.warning("Today's backup failed, and will be tried again in an hour. %s", error)
        await asyncio.sleep(CHECK_SECONDS)


def back_up_for_the_day(url: str, live: Path, day: date) -> None:
    """Makes the day's backup unless there is one. Only a sound one pushes out an older one."""
    folder = folder_of(live)
    folder.mkdir(mode=0o700, exist_ok=True)
    if not live.exists():
        check_not_lost(live)
    targets = {kind: folder / f"{kind}-{day}.db" for kind in (DAILY, UNSOUND)}
    # Two databases may share the folder.
    claim = FileClaim(folder / ".lock")
    if any(map(Path.exists, targets.values())) or not claim.hold():
        return
    try:
        for draft in folder.glob(f"{_DRAFT}*"):  # left by a crash
            draft.unlink()
        # Play needs the disk more than a backup does.
        if shutil.disk_usage(folder).free < 2 * live.stat().st_size:
            raise UserError(f"The disk that holds {folder} is nearly full.")
        if kind := _kind_due(url, live):
            back_up(url, targets[kind], overwrite=True)
            _prune(live, targets[kind])
    finally:
        claim.release()


def _kind_due(url: str, live: Path) -> str | None:
    with closing(Database(url)) as database, database.reading() as transaction:
        if not count_players(transaction) and kept_backups(live, DAILY):
            return None
        if not wallets.mismatches(transaction):
            return DAILY
    logger.warning(
        "Some wallets differ from their ledgers, so today's backup is kept apart from the sound"
        " ones. Run `upcard doctor`, or open the dashboard's Doctor page."
    )
    return UNSOUND


def _prune(live: Path, todays: Path) -> None:
    for kind, kept in KEPT.items():
        # Today's stays, even if the clock was set back and the others look newer.
        others = [file for file in kept_backups(live, kind) if file != todays]
        for file in others[kept - (kind_of(todays) == kind) :]:
            file.unlink()


class SavedBackup(NamedTuple):
    name: str
    kind: str
    made: datetime
    size: int  # in bytes


def list_saved(live: Path) -> list[SavedBackup]:
    """Describes the backups beside the database, newest first."""
    files = [(file, file.stat()) for file in kept_backups(live)]
    return [
        SavedBackup(
            file.name, kind_of(file), datetime.fromtimestamp(stat.st_mtime, UTC), stat.st_size
        )
        for file, stat in files
    ]


def find_saved(live: Path, name: str) -> Path | None:
    return next((file for file in kept_backups(live) if file.name == name), None)


def count_players(transaction: Transaction) -> int:
    return int(transaction.value(select(func.count(schema.members.c.player.distinct()))))


def damage_in(connection: sqlite3.Connection) -> str | None:
    """Reads the whole file, and returns the first fault in SQLite's words."""
    (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    return None if verdict == "ok" else " ".join(verdict.split())


def _check_target(live: Path, target: Path, overwrite: bool) -> None:
    if str(target.resolve()) in (f"{live}{ending}" for ending in ("", "-wal", "-shm")):
        raise UserError(f"{target} is the live database. Choose another name for the backup.")
    if target.is_dir():
        raise UserError(f"{target} is a folder. Name a file, such as {target / 'backup.db'}.")
    if target.exists() and not overwrite:
        raise UserError(f"{target} already exists. Choose another name, or add --overwrite.")


def _copy(database: Database, draft: Path) -> None:
    try:
        with database.translating_errors(), database.write_engine.connect() as connection:
            connection.exec_driver_sql("VACUUM INTO ?", (str(draft),))
        with closing(sqlite3.connect(draft)) as copy:
            if damage := damage_in(copy):
                raise UserError(f"No backup was made: the file is damaged ({damage}). {RESTORE}")
        mark_as_backup(draft)
    except (Unavailable, sqlite3.Error) as error:
        raise UserError(f"No backup was made. {error}") from None
