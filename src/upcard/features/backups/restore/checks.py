"""Copies a backup to a draft beside the database, and checks that upcard can run on it."""

import shutil
import sqlite3
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from upcard.engine.platforms import platform_of
from upcard.engine.settings import BankLink
from upcard.errors import Unavailable
from upcard.features.backups.backup import count_players, damage_in
from upcard.features.backups.restore.problem import RestoreProblem, disk_problem, is_damage
from upcard.store import backup_mark, communities, wallets
from upcard.store.database import BadStatement, sqlite_file
from upcard.store.upgrade import REVISIONS, open_database
from upcard.text.phrases import say

_DRAFTS = ".upcard-restore-"
_SQLITE_HEADER = b"SQLite format 3\0"
_OUR_TABLES = {"alembic_version", "facts", "communities", "members", "ledger"}


class Contents(NamedTuple):
    made: datetime | None  # the first releases did not record it
    players: int
    mismatches: int  # wallets that differ from their ledgers
    platforms: set[str]
    banks: list[BankLink]


class CheckedBackup(NamedTuple):
    live: Path
    draft: Path  # alone in a folder, which `put_in_place` removes
    contents: Contents


def live_file(url: str) -> Path:
    if file := sqlite_file(url):
        return file
    raise RestoreProblem(say("restore.refused.postgresql"))


def draft_folder(live: Path) -> Path:
    """Makes a private folder on the database's disk, from which a file can be moved in one step."""
    try:
        return Path(tempfile.mkdtemp(prefix=f"{_DRAFTS}{live.name}-", dir=live.resolve().parent))
    except OSError as error:
        raise disk_problem(error) from None


def remove_drafts(live: Path) -> None:
    """Removes what a crash left behind. Call it only while holding the serve lock."""
    for folder in live.resolve().parent.glob(f"{_DRAFTS}*"):
        if folder.name.startswith(f"{_DRAFTS}{live.name}-"):
            shutil.rmtree(folder, ignore_errors=True)


def check_backup(live: Path, file: Path) -> CheckedBackup:
    """Changes neither the database nor `file`, so it is safe while upcard runs."""
    _check_file(live, file)
    draft = draft_folder(live) / "draft.db"
    try:
        return CheckedBackup(live, draft, _copy_and_check(file, draft))
    except BaseException:
        shutil.rmtree(draft.parent, ignore_errors=True)
        raise


def _check_file(live: Path, file: Path) -> None:
    try:
        if live.exists() and file.samefile(live):
            raise RestoreProblem(say("restore.refused.live"))
        with file.open("rb") as opened:
            header = opened.read(len(_SQLITE_HEADER))
    except OSError as error:
        facts = {"file": str(file), "reason": str(error.strerror)}
        raise RestoreProblem(say("restore.refused.unreadable", **facts)) from None
    if header != _SQLITE_HEADER:
        raise RestoreProblem(say("restore.refused.notOurs" if header else "restore.refused.empty"))


def _copy_and_check(file: Path, draft: Path) -> Contents:
    try:
        draft.touch(mode=0o600)
        # A database from a copied data folder has its latest play in a log beside it.
        for ending in ("", "-wal", "-journal"):
            if (part := Path(f"{file}{ending}")).exists():
                shutil.copyfile(part, f"{draft}{ending}")
        revision, made = _read_format_and_mark(draft)
        trial = draft
        if revision != REVISIONS[-1]:
            # The draft stays in its old format, for a host who is going back to that release.
            trial = Path(shutil.copy(draft, draft.with_name("trial.db")))
        contents = _read_contents(f"sqlite:///{trial}", made)
        backup_mark.mark_as_backup(draft, made or datetime.fromtimestamp(file.stat().st_mtime, UTC))
    except (OSError, sqlite3.Error) as error:
        if isinstance(error, sqlite3.Error) and is_damage(error):
            raise RestoreProblem(say("restore.refused.damaged")) from None
        raise disk_problem(error) from None
    return contents


def _read_format_and_mark(draft: Path) -> tuple[str, datetime | None]:
    with closing(sqlite3.connect(draft)) as connection:
        tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
        if not tables >= _OUR_TABLES:
            raise RestoreProblem(say("restore.refused.notOurs"))
        if damage_in(connection):
            raise RestoreProblem(say("restore.refused.damaged"))
        (revision,) = connection.execute("SELECT max(version_num) FROM alembic_version").fetchone()
        if revision not in REVISIONS:
            raise RestoreProblem(say(f"restore.refused.{'newer' if revision else 'damaged'}"))
        return revision, backup_mark.time_made(connection)


def _read_contents(url: str, made: datetime | None) -> Contents:
    try:
        with closing(open_database(url)) as database, database.reading() as transaction:
            players = count_players(transaction)
            mismatches = len(wallets.mismatches(transaction))
            platforms = {platform_of(row.id).name for row in communities.everyone(transaction)}
            banks = list(communities.banks(transaction).values())
    except BadStatement:  # a table or column is missing
        raise RestoreProblem(say("restore.refused.damaged")) from None
    except Unavailable as error:
        raise RestoreProblem(say("restore.refused.disk", reason=str(error))) from None
    return Contents(made, players, mismatches, platforms, banks)
