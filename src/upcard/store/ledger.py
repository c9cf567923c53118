"""Reads from the ledger where a player's chips have gone."""

from collections.abc import Collection

from sqlalchemy import case, func, or_, select

from upcard.store.database import Transaction
from upcard.store.ledger_rows import BANK, BETWEEN_WALLETS
from upcard.store.schema import ledger


def given_away(
    transaction: Transaction, players: Collection[str], after_row: int
) -> list[tuple[str, str | None, int]]:
    """Returns where these players' chips have gone since that row, apart from play.

    Each item is a reason, the receiver if there is one, and the chips. The largest comes first.
    """
    row, total = ledger.c, func.sum(ledger.c.amount)
    gone = or_(row.reason.in_(BANK), row.reason.in_(BETWEEN_WALLETS) & (row.amount < 0))
    kind = case((row.reason.in_(BANK), "cashout"), else_=row.reason).label("kind")
    query = select(kind, row.other, total).where(row.player.in_(players), row.id > after_row, gone)
    found = transaction.rows(query.group_by(kind, row.other).having(total < 0).order_by(total))
    return [(reason, other, -int(chips)) for reason, other, chips in found if other not in players]
