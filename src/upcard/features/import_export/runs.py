"""Each community's latest import: how far it has got, and what it changed for each member.

An import is written in batches, so that play never waits long. Each batch stores its members'
changes together with the count of rows done, so one that stops can be finished, or undone.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from typing import Literal, NamedTuple, TypeVar

from pydantic import BaseModel
from pydantic_core import to_json

from upcard.errors import Unavailable
from upcard.features.import_export import sql
from upcard.features.import_export.routing import ALL_OF_DISCORD
from upcard.store import audit, communities, meta
from upcard.store.database import Conflict, Database, Transaction
from upcard.store.schema import stamp

T = TypeVar("T")

BATCH_ROWS = 2000
ATTEMPTS = 3
_LATEST = "import.latest/"
# A writer that waits for SQLite's lock looks again after about a third of its wait so far, and at
# least this often. A shorter pause between batches could go unnoticed.
_SQLITE_PAUSE_SECONDS = 0.1
_POSTGRESQL_PAUSE_SECONDS = 0.03  # there play asks again in each batch, or every 5 ms


class Run(BaseModel):
    community: str
    number: int
    file: str
    at: datetime
    mark: str  # the fingerprint of its data
    repeated: bool  # that data was known before
    rows: int
    done: int = 0
    state: Literal["writing", "written", "undoing", "undone"] = "writing"
    after_row: int | None = None  # the ledger's last, before this import wrote any
    undone_to: int = 0  # the last of its ledger rows that has been taken back

    @property
    def undo_board(self) -> str:
        """Holds a `Change` for each member, scored with the run's number. As a note, it follows
        a waiting balance to whoever claims it, and a place into the community that it joins."""
        return f"import.undo/{self.community}"

    def save(self, transaction: Transaction) -> None:
        meta.put(transaction, _LATEST + self.community, self.model_dump_json())

    def audit(self, transaction: Transaction, action: str, now: datetime) -> None:
        real = communities.real_id(transaction, self.community)
        row = audit.AuditRow(real, stamp(now), audit.HOST, action, subject=self.file)
        audit.add(
            transaction, row._replace(new_value=str(self.done or self.rows), place=self.community)
        )


class Change(NamedTuple):
    """What an import added to one member, apart from chips, which the ledger records.

    It is stored as a list, so new fields go last.
    """

    was_member: bool
    was_ranked: bool = True
    was_ranked_globally: bool = True
    points: tuple[int, int] = (0, 0)
    global_points: tuple[int, int] = (0, 0)
    noted: bool = False  # whether these points also went into the record of imported points

    def store(self, changes: sql.Changes, run: Run, community: str, player: str) -> None:
        changes.note(player, community, run.undo_board, to_json(self).decode(), run.number)


def latest(transaction: Transaction, community: str) -> Run | None:
    stored = meta.get(transaction, _LATEST + community)
    return Run.model_validate_json(stored) if stored else None


def all_latest(transaction: Transaction) -> list[Run]:
    """Returns each community's latest import, the newest first."""
    stored = sql.facts_starting(transaction, _LATEST).values()
    return sorted(map(Run.model_validate_json, stored), key=lambda run: run.at, reverse=True)


def _lock(transaction: Transaction, place: str) -> None:
    real = communities.real_id(transaction, place)
    communities.lock_community(transaction, real)
    if communities.real_id(transaction, place) != real:  # joined or parted while we waited
        raise Conflict


def write_batch(database: Database, community: str, work: Callable[[Transaction], T]) -> T:
    """Does the work under the community's lock, then pauses for play to take its turn."""
    longest_pause = _SQLITE_PAUSE_SECONDS if database.file else _POSTGRESQL_PAUSE_SECONDS
    for _ in range(ATTEMPTS):
        with suppress(Conflict):
            with database.writing() as transaction:
                sql.lock(transaction)
                if community != ALL_OF_DISCORD:
                    _lock(transaction, community)
                locked_at = time.monotonic()
                outcome = work(transaction)
            time.sleep(min((time.monotonic() - locked_at) / 3, longest_pause))
            return outcome
    raise Unavailable("Other processes keep changing the same rows.")
