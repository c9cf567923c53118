"""Backups: one moment of a live SQLite database, as a file that stands alone."""

import asyncio
import logging
import os
import shutil
import sqlite3
import tempfile
from contextlib import closing
from datetime import UTC, date, datetime
from pathlib import Path

from upcard.errors import Unavailable, UserError
from upcard.store.backup_mark import mark_as_backup
from upcard.store.claims import FileClaim
from upcard.store.database import Database, sqlite_file
from upcard.transfer.places import missing_file

logger = logging.getLogger(__name__)

FOLDER = "backups"  # beside the database
DAYS_KEPT = 5
KEPT = {"daily-*.db": DAYS_KEPT, "before-*.db": 3}  # the second kind is made before an upgrade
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


async def keep_daily_backups(url: str) -> None:
    """Runs until it is cancelled. PostgreSQL is left to its own tools."""
    live = sqlite_file(url)
    while live:
        try:
            await asyncio.to_thread(back_up_for_the_day, url, live, datetime.now(UTC).date())
        except (UserError, OSError) as error:
            logger.warning("Today's backup failed, and will be tried again in an hour. %s", error)
        await asyncio.sleep(CHECK_SECONDS)


def back_up_for_the_day(url: str, live: Path, day: date) -> None:
    folder = live.parent / FOLDER
    target = folder / f"daily-{day}.db"
    folder.mkdir(mode=0o700, exist_ok=True)
    # Two processes may share the database.
    claim = FileClaim(folder / ".lock")
    if target.exists() or not claim.hold():
        return
    try:
        for draft in folder.glob(f"{_DRAFT}*"):  # left by a crash
            draft.unlink()
        # Play needs the disk more than a backup does.
        if shutil.disk_usage(folder).free < 2 * live.stat().st_size:
            raise UserError(f"The disk that holds {folder} is nearly full.")
        back_up(url, target, overwrite=True)
        for pattern, kept in KEPT.items():
            # Today's stays, even if the clock was set back and the others look newer.
            others = [file for file in _newest_first(folder, pattern) if file != target]
            for file in others[kept - target.match(pattern) :]:
                file.unlink()
    finally:
        claim.release()


def kept_backups(live: Path) -> list[Path]:
    return _newest_first(live.parent / FOLDER, *KEPT)


def _newest_first(folder: Path, *patterns: str) -> list[Path]:
    files = (file for pattern in patterns for file in folder.glob(pattern))
    return sorted(files, key=lambda file: (file.stat().st_mtime, file.name), reverse=True)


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
        mark_as_backup(draft)
    except (Unavailable, sqlite3.Error) as error:
        raise UserError(f"No backup was made. {error}") from None
