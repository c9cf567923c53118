"""Reads what does not add up in the ledger, for the doctor. It needs no running runtime."""

from contextlib import closing

from upcard.store import chip_checks
from upcard.store.chip_checks import Imbalance
from upcard.store.upgrade import open_database


def imbalances(url: str) -> list[Imbalance]:
    with closing(open_database(url)) as database, database.reading() as transaction:
        return chip_checks.imbalances(transaction)
