"""Finds the folder beside a SQLite database in which upcard keeps its own backups."""

from pathlib import Path

# A backup's name starts with its kind.
DAILY = "daily"
BEFORE_UPGRADE = "before"
UNSOUND = "unsound"  # made in place of a daily one, while wallets differ from the ledger
REPLACED = "replaced"  # the database as it was before a restore
KINDS = (DAILY, BEFORE_UPGRADE, UNSOUND, REPLACED)


def folder_of(live: Path) -> Path:
    return live.parent / "backups"


def kind_of(backup: Path) -> str:
    return backup.name.partition("-")[0]


def kept_backups(live: Path, *kinds: str) -> list[Path]:
    """Lists those of these kinds, or of every kind, newest first."""
    files = (file for kind in kinds or KINDS for file in folder_of(live).glob(f"{kind}-*.db"))
    return sorted(files, key=lambda file: (file.stat().st_mtime, file.name), reverse=True)


def latest_backup(live: Path) -> Path | None:
    """Returns the one to offer when the database is lost."""
    return next(iter(kept_backups(live, DAILY, BEFORE_UPGRADE) or kept_backups(live)), None)
