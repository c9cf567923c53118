"""Marks every backup, so that upcard knows when it has been started on one.

It is a row of `facts`, so it is still there in a backup that was copied back by hand.
"""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

NAME = "backup"  # its value is the ISO time at which the backup was made


def mark_as_backup(copy: Path, made: datetime | None = None) -> None:
    """Marks a copy that nothing else has open, in any release's format."""
    value = (made or datetime.now(UTC)).isoformat(timespec="seconds")
    with closing(sqlite3.connect(copy, isolation_level=None)) as connection:
        # A file with a log beside it would not stand alone.
        connection.execute("PRAGMA journal_mode = DELETE")
        connection.execute("REPLACE INTO facts (name, value) VALUES (?, ?)", (NAME, value))


def time_made(connection: sqlite3.Connection) -> datetime | None:
    """Reads the mark. Backups from the first releases have none."""
    row = connection.execute("SELECT value FROM facts WHERE name = ?", (NAME,)).fetchone()
    try:
        return datetime.fromisoformat(row[0]).astimezone(UTC) if row else None
    except ValueError:
        return None
