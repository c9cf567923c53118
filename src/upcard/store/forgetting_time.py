"""Remembers when a player last used `forgetme`, so that it wipes no losing week and no limit."""

from datetime import datetime
from typing import Self

from sqlalchemy import delete, insert, literal, select

from upcard.engine.model import Mergeable
from upcard.store.changes import GameDataRow
from upcard.store.database import Transaction
from upcard.store.schema import members, notes

BOARD = "kept.forgotten"


class Forgotten(Mergeable):
    """When the player last used `forgetme`."""

    at: datetime

    def merged(self, other: Self) -> Self:
        return type(self)(at=max(self.at, other.at))


def is_since(row: GameDataRow | None, since: datetime) -> bool:
    """Tells whether a player's row on the board is from this time on."""
    return row is not None and Forgotten.from_json(row.data).at >= since


def record(transaction: Transaction, player: str, now: datetime) -> None:
    """Writes the time on the board, in each of the player's communities."""
    transaction.run(delete(notes).where(notes.c.player == player, notes.c.board == BOARD))
    values = (literal(BOARD), literal(Forgotten(at=now).to_json()))
    rows = select(members.c.player, members.c.community, *values).where(members.c.player == player)
    transaction.run(insert(notes).from_select(("player", "community", "board", "data"), rows))
