"""Swaps a checked backup for the database. A crash at any point leaves one or the other, whole."""

import os
import shutil
import sqlite3
import time
from collections.abc import Mapping
from contextlib import closing, suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from sqlalchemy import URL, Engine, NullPool, create_engine, delete, insert, inspect, select
from sqlalchemy.exc import DBAPIError

from upcard.features.backups.restore.checks import CheckedBackup
from upcard.features.backups.restore.problem import RestoreProblem, disk_problem, is_damage
from upcard.store import backup_folder
from upcard.store.backup_mark import mark_as_backup
from upcard.store.core_rules import every_rule
from upcard.store.database import LOCK_WAIT_SECONDS, Transaction
from upcard.store.web_secrets import ADMIN, INVITE, SIGNING
from upcard.store.write_lock import WriteLock
from upcard.text.phrases import say

WAIT_SECONDS = 5  # for other programs to close the database


def put_in_place(backup: CheckedBackup, secrets: Mapping[str, str] | None = None) -> Path | None:
    """Returns where the replaced database is kept. The caller holds the serve lock.

    A server gives the `secrets` of its links, which a damaged database could no longer tell.
    """
    give_up = time.monotonic() + WAIT_SECONDS
    try:
        while True:
            with WriteLock(backup.live).held(LOCK_WAIT_SECONDS):  # nothing opens it meanwhile
                if _close_log(backup.live):
                    current = secrets or _secrets_in(backup.live)
                    _carry_over_links(current, backup.draft)
                    if _is_same_installation(current, backup.draft):
                        _carry_over_rows(backup.live, backup.draft)
                    return _swap(backup.live, backup.draft)
            if time.monotonic() > give_up:
                raise RestoreProblem(say("restore.refused.inUse"))
            time.sleep(0.1)
    except (OSError, sqlite3.Error) as error:
        raise disk_problem(error) from None
    except DBAPIError as error:
        raise disk_problem(sqlite3.Error(error.orig)) from None
    finally:
        shutil.rmtree(backup.draft.parent, ignore_errors=True)


def _holds_data(live: Path) -> bool:
    return live.exists() and live.stat().st_size > 0


def _close_log(live: Path) -> bool:
    """Moves SQLite's log into the file. Returns False while another connection is open."""
    if not _holds_data(live):
        return True
    try:
        with closing(sqlite3.connect(live, timeout=0)) as connection:
            connection.execute("PRAGMA journal_mode = DELETE")
    except sqlite3.Error as error:
        if error.sqlite_errorname.startswith("SQLITE_BUSY"):
            return False
        if not is_damage(error):
            raise
    return True


def _swap(live: Path, draft: Path) -> Path | None:
    kept = _keep(live, draft.with_name("replaced.db")) if _holds_data(live) else None
    _sync(draft)
    real = live.resolve()
    # SQLite would apply a log that was left here to the restored file, and ruin it.
    for ending in ("-wal", "-shm", "-journal"):
        Path(f"{real}{ending}").unlink(missing_ok=True)
    draft.replace(real)
    return kept


def _secrets_in(file: Path) -> dict[str, str]:
    query = "SELECT name, value FROM facts WHERE name IN (?, ?, ?)"
    if _holds_data(file):
        with suppress(sqlite3.Error), closing(sqlite3.connect(file)) as connection:
            return dict(connection.execute(query, (ADMIN, INVITE, SIGNING)))
    return {}


def _carry_over_links(current: Mapping[str, str], draft: Path) -> None:
    """Keeps today's links, so the host stays signed in and a link that was ended stays ended."""
    # On a new computer, the invitation that friends have is the backup's.
    names = (ADMIN, INVITE) if _is_same_installation(current, draft) else (ADMIN,)
    rows = [(name, current[name]) for name in names if name in current]
    with closing(sqlite3.connect(draft)) as connection, connection:
        connection.executemany("REPLACE INTO facts (name, value) VALUES (?, ?)", rows)


def _is_same_installation(current: Mapping[str, str], draft: Path) -> bool:
    return current.get(SIGNING) == _secrets_in(draft).get(SIGNING)


def _carry_over_rows(live: Path, draft: Path) -> None:
    """Keeps today's rows of the tables that outlast a restore, if they can still be read."""
    rules = [rule for rule in every_rule() if rule.outlasts_restore]
    if not _holds_data(live):
        return
    try:
        with _engine(live).connect() as source:
            kept = [source.execute(select(rule.table)).mappings().all() for rule in rules]
    except DBAPIError:
        return
    with _engine(draft).begin() as target:
        present = inspect(target).get_table_names()  # a backup stays in its release's format
        for rule, rows in zip(rules, kept, strict=True):
            if rule.table.name not in present:
                continue
            target.execute(delete(rule.table))
            if rows:
                target.execute(insert(rule.table), list(map(dict, rows)))
            rule.restored(Transaction(target))


def _engine(file: Path) -> Engine:
    return create_engine(URL.create("sqlite", database=str(file)), poolclass=NullPool)


def _keep(live: Path, copy: Path) -> Path:
    """Copies the database byte for byte, as even a damaged one may hold something to rescue."""
    copy.touch(mode=0o600)
    shutil.copyfile(live, copy)
    with suppress(sqlite3.Error):
        mark_as_backup(copy)
    _sync(copy)
    folder = backup_folder.folder_of(live)
    folder.mkdir(mode=0o700, exist_ok=True)
    names = (f"{backup_folder.REPLACED}-{datetime.now(UTC).date()}-{n}.db" for n in count(1))
    kept = next(folder / name for name in names if not (folder / name).exists())
    if (log := Path(f"{live.resolve()}-wal")).exists():
        shutil.copy(log, f"{kept}-wal")
    shutil.move(copy, kept)
    return kept


def _sync(file: Path) -> None:
    with file.open("r+b") as opened:
        os.fsync(opened.fileno())
