"""Remembers when a player last used `forgetme`, so that it cannot wipe a losing week."""

from datetime import datetime

from sqlalchemy import delete, insert, literal, select

from upcard.store.database import Transaction
from upcard.store.schema import members, notes

BOARD = "kept.forgotten"


def record(transaction: Transaction, player: str, now: datetime) -> None:
    """Writes `{"at": …}` on the board, in each of the player's communities."""
    transaction.run(delete(notes).where(notes.c.player == player, notes.c.board == BOARD))
    values = (literal(BOARD), literal(f'{{"at":"{now.isoformat()}"}}'))
    rows = select(members.c.player, members.c.community, *values).where(members.c.player == player)
    transaction.run(insert(notes).from_select(("player", "community", "board", "data"), rows))
