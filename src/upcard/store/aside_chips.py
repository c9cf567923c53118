"""Sets aside the chips from before a bank, which can be neither bet nor paid to it."""

from datetime import datetime
from typing import Any

from sqlalchemy import BigInteger, case, func, literal

from upcard.store import ledger_rows
from upcard.store.database import Transaction
from upcard.store.schema import members
from upcard.text.amounts import MAX_CHIPS


def put_aside(transaction: Transaction, community: str, now: datetime) -> None:
    """Empties every wallet into a part that can be neither bet nor paid out."""
    _move(transaction, community, members.c.chips, -1, "aside", now)


def bring_back(transaction: Transaction, community: str, now: datetime) -> None:
    """Returns to each wallet as much of what is aside as it has room for."""
    room = literal(MAX_CHIPS, BigInteger) - members.c.chips
    chips = case((room < members.c.aside, room), else_=members.c.aside)
    _move(transaction, community, chips, 1, "asideBack", now)


def _move(
    transaction: Transaction, community: str, chips: Any, sign: int, reason: str, now: datetime
) -> None:
    whose, amount = (members.c.community == community) & (chips > 0), chips * sign
    aside = func.coalesce(members.c.aside, 0) - amount
    ledger_rows.change_wallets(transaction, whose, amount, reason, now, aside=aside)
