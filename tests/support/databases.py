"""New databases as copies of one that was migrated once: far quicker than migrating each."""

import tempfile
from functools import cache
from pathlib import Path

from upcard.store.database import sqlite_file
from upcard.store.upgrade import open_database


@cache
def _migrated():
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "new.db"
        open_database(f"sqlite:///{file}").close()
        return file.read_bytes()


def prepared(url):
    """The same URL, with its SQLite file made if it is missing."""
    if (file := sqlite_file(url)) and not file.exists():
        file.touch(mode=0o600)
        file.write_bytes(_migrated())
    return url
