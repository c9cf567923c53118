"""Holds a transaction's copy of the rows that it has read."""

from collections.abc import Iterable, Mapping
from typing import Any, Generic, TypeVar

from upcard.store import bulk
from upcard.store.bulk import KeyedRow
from upcard.store.changes import Key
from upcard.store.database import Transaction

RowT = TypeVar("RowT", bound=KeyedRow)


class Rows(Generic[RowT]):
    """One SQL table's rows by key. Each is read once, and `fetch` reads many at a time."""

    def __init__(self, transaction: Transaction, table: Any, kind: type[RowT]) -> None:
        self._transaction = transaction
        self._table = table
        self._kind = kind
        self._key = bulk.key_of(table)
        self.known: dict[Key, RowT | None] = {}

    def fetch(self, keys: Iterable[Key]) -> None:
        Rows.fetch_together({self: keys})

    @staticmethod
    def fetch_together(wanted: Mapping["Rows[Any]", Iterable[Key]]) -> None:
        """Reads the missing rows of several tables with one statement."""
        asked = {
            rows: bulk.Query(rows._table, rows._kind.__struct_fields__, rows._key, missing)
            for rows, keys in wanted.items()
            if (missing := set(keys).difference(rows.known))
        }
        if asked:
            found = bulk.get_all(next(iter(asked))._transaction, list(asked.values()))
            for (rows, query), each in zip(asked.items(), found, strict=True):
                size, kind = len(query.key), rows._kind
                rows.known |= dict.fromkeys(query.wanted)
                rows.known |= {tuple(row[:size]): kind(*row) for row in each}

    def get(self, *key: str | int) -> RowT | None:
        try:
            return self.known[key]
        except KeyError:
            self.fetch([key])
            return self.known[key]
