"""Checks whether the database can take a write."""

import os
import secrets
import shutil

from upcard.errors import Unavailable
from upcard.store import meta
from upcard.store.database import Database

LEAST_FREE_BYTES = 1_000_000


def check_writable(database: Database) -> None:
    """Tries a write, and raises `Unavailable` with the cause if it fails."""
    if database.file:
        # A small write can still fit into SQLite's log when an action no longer would.
        folder = database.file.resolve().parent
        if not os.access(folder, os.W_OK):
            raise Unavailable(f"Cannot use the database {database.name}: its folder is read-only.")
        if shutil.disk_usage(folder).free < LEAST_FREE_BYTES:
            raise Unavailable(f"Cannot use the database {database.name}: the disk is full.")
    with database.writing() as transaction:
        meta.put(transaction, "health", secrets.token_hex(8))
