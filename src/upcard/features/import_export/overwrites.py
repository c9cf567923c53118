"""Counts the wallets that importing an export would overwrite, so that the host is asked first.

An edited file no longer shows which export it was. So a checksum is kept of each row of a place's
last few exports, and the file is taken for the one with which it shares the most rows.
"""

import json
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from upcard.features.import_export import places, sql
from upcard.features.import_export.roster import Listed, Roster
from upcard.features.import_export.runs import BATCH_ROWS
from upcard.features.import_export.source import Entry, ImportProblem, Points, Remarks
from upcard.store import meta
from upcard.store.database import Transaction
from upcard.text.phrases import Phrase, counted, say
from upcard.text.voice import Voice

EXPORTS_KEPT = 5
_FACT = "export.rows/"
_DIGITS = 8  # of a checksum


class _Export(NamedTuple):
    number: int  # rises with each export of the place
    fact: str  # the name that it is stored under
    rows: str  # their checksums, joined


class NeedsConfirming(ImportProblem):
    """The file would overwrite wallets, and the host has not agreed to that."""

    def __init__(self, warning: Phrase) -> None:
        super().__init__(say("import.overwrite.unconfirmed", warning=warning))
        self.args = (warning,)  # so that it can come from a worker process
        self.warning = warning

    def question(self) -> str:
        """Returns the prompt for a terminal."""
        return f"{Voice().say(self.warning)}\nImport it anyway? [y/N] "


@dataclass
class Overwrites:
    wallets: int = 0  # those here that differ from the file
    changed: int = 0  # those among them that are no longer as they were exported
    is_foreign: bool = False  # no such export was made here

    def add(self, more: "Overwrites") -> None:
        self.wallets += more.wallets
        self.changed += more.changed
        self.is_foreign |= more.is_foreign and more.wallets > 0

    def warning(self) -> Phrase | None:
        """Returns None where the file changes one edited wallet at most, and undoes no play."""
        if self.is_foreign:
            lost = counted("import.overwrite.foreign", self.wallets)
        elif self.changed:
            lost = counted("import.overwrite.changed", self.changed)
        else:
            return say("import.overwrite.edited", count=self.wallets) if self.wallets > 1 else None
        return say("import.overwrite.warning", lost=lost)


def memory_of_export(
    transaction: Transaction, place: str, entries: Sequence[Entry]
) -> dict[str, str]:
    """Returns the facts to store, by name, so that this export's rows are known again."""
    rows = "".join(sorted(map(_checksum, entries)))
    earlier = _exports_of(transaction, place)
    # Each export has a fact of its own, so that players wait for one to be written and not for all.
    same = (each.fact for each in earlier if each.rows == rows)
    free = (fact for fact in _facts(place) if all(each.fact != fact for each in earlier))
    fact = next(same, None) or next(free, None) or earlier[0].fact
    return {fact: f"{earlier[-1].number + 1 if earlier else 1} {rows}"}


def overwrites_in(transaction: Transaction, place: str, entries: Sequence[Entry]) -> Overwrites:
    in_file = set(map(_checksum, entries))
    known = (
        {rows[n : n + _DIGITS] for n in range(0, len(rows), _DIGITS)}
        for _, _, rows in _exports_of(transaction, place)
    )
    # Of two that fit as well, `max` takes the older, since which more has changed.
    exported = max(known, key=lambda rows: len(rows & in_file), default=set())
    stored = [now for row, now in as_stored(transaction, place, entries) if _differ(row, now)]
    changed = sum(_checksum(now) not in exported for now in stored)
    return Overwrites(len(stored), changed, is_foreign=not exported)


def as_stored(
    transaction: Transaction, place: str, entries: Sequence[Entry]
) -> Iterator[tuple[Entry, Entry]]:
    """Yields each row that is about a member, with the row that the member would have today."""
    to, listed = places.destination(transaction, place), Listed(entries)
    aside = sql.chips_aside(transaction, to.community)
    starting = places.settings_of(transaction, place).starting_chips
    for start in range(0, len(entries), BATCH_ROWS):
        batch = entries[start : start + BATCH_ROWS]
        roster = Roster(transaction, to, batch, listed)
        holders = roster.match(sql.Changes(), Remarks(), snapshot=True)
        for entry, holder in zip(batch, holders, strict=True):
            if holder.stored_as:
                chips = starting if holder.chips is None else holder.chips
                points = Points(holder.win_points or 0, holder.net_halves)
                kept = aside.get(holder.stored_as, 0)
                yield entry, entry._replace(chips=chips, points=points, aside=kept)


def _differ(row: Entry, now: Entry) -> bool:
    return row.all_chips != now.all_chips or row.points not in (None, now.points)


def _facts(place: str) -> list[str]:
    return [f"{_FACT}{slot}/{place}" for slot in range(EXPORTS_KEPT)]


def _exports_of(transaction: Transaction, place: str) -> list[_Export]:
    """Returns the exports that are remembered, the oldest first."""
    found = []
    for fact in _facts(place):
        if stored := meta.get(transaction, fact):
            number, _, rows = stored.partition(" ")
            found.append(_Export(int(number), fact, rows))
    return sorted(found)


def _checksum(entry: Entry) -> str:
    row = (entry.user_id or entry.key, entry.all_chips, *(entry.points or Points()))
    return f"{zlib.crc32(json.dumps(row).encode()):0{_DIGITS}x}"
