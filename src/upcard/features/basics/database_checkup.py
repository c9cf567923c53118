"""Examines a database for the doctor. It needs no running runtime."""

from collections.abc import Sequence
from contextlib import closing
from typing import Any, NamedTuple

from sqlalchemy import text

from upcard.store import wallets
from upcard.store.health import check_writable
from upcard.store.upgrade import open_database


class DatabaseReport(NamedTuple):
    name: str
    damage: str | None  # in SQLite's words
    mismatches: Sequence[Any]  # community, player, chips held, and the ledger's total


def examine_database(url: str) -> DatabaseReport:
    """Looks for damage and wrong wallets. Raises `UserError` if the database is unusable."""
    with closing(open_database(url)) as database:
        with database.reading() as transaction:
            soundness = transaction.value(text("PRAGMA quick_check(1)")) if database.file else "ok"
            if soundness != "ok":
                return DatabaseReport(database.name, " ".join(soundness.split()), ())
            mismatches = wallets.mismatches(transaction)
        check_writable(database)
        return DatabaseReport(database.name, None, mismatches)
