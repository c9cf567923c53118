"""Puts a backup in the place of a SQLite database, and keeps the database that it replaces."""

from dataclasses import dataclass
from pathlib import Path

from upcard.features.backups.restore.checks import Contents, check_backup, live_file, remove_drafts
from upcard.features.backups.restore.problem import RestoreProblem
from upcard.features.backups.restore.swap import put_in_place
from upcard.store.serve_lock import serve_lock
from upcard.text.phrases import say


@dataclass(frozen=True)
class Restored:
    contents: Contents
    replaced: Path | None  # where the former database is kept; None if there was none


def restore(url: str, file: Path) -> Restored:
    """Restores `file` over a database that nothing has open, or raises `RestoreProblem`."""
    live = live_file(url)
    with serve_lock(live, RestoreProblem(say("restore.refused.running"))):
        remove_drafts(live)
        backup = check_backup(live, file)
        return Restored(backup.contents, put_in_place(backup))
