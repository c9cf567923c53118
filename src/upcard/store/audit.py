"""Records what moderators and hosts did. Only `forgetme` changes a row once it is added."""

from typing import NamedTuple

from upcard.store import bulk
from upcard.store.database import Transaction
from upcard.store.schema import audit

# In place of a player's id, here and in the ledger.
HOST, FORGOTTEN = "host", ""
PROGRAM = "program/"  # then its kind, a slash and its name. It is worded by `program.<kind>`.


class AuditRow(NamedTuple):
    community: str
    at: int
    actor: str
    action: str  # its line is the word `audit.<action>`
    target: str | None = None  # the player concerned
    subject: str | None = None  # the setting, reply, game or file
    old_value: str | None = None
    new_value: str | None = None
    unposted: bool | None = True  # until `logChannel` has been looked at for it
    place: str | None = None  # where it happened, unless that is the community's own place


def add(transaction: Transaction, row: AuditRow) -> None:
    """Records a change made outside the runtime's actions, in that change's own transaction."""
    bulk.insert(transaction, audit, AuditRow._fields, [row])
