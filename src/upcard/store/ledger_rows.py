"""Writes the ledger. No other module adds a row to it.

Every row has a counterpart, which its reason names: the house, another player, a payout, a
moderator, an account's starting chips or import, or an account at the bank. `chip_checks.py` holds
each kind of counterpart to what must be true of it.
"""

from collections.abc import Collection
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, case, insert, literal, null, select, update

from upcard.store import bulk
from upcard.store.audit import FORGOTTEN
from upcard.store.database import Transaction
from upcard.store.schema import ledger, members, stamp

# Reasons, by counterpart.
HOUSE = ("bet", "double", "split", "insure", "payout", "refund")
BETWEEN_WALLETS = ("gift", "merged")
BANK = ("buyin", "cashout", "cashoutBack")
OWN_CHIPS = ("carried", "aside", "asideBack")  # the same player's, before and after


class LedgerRow(NamedTuple):
    community: str
    player: str | None
    amount: int
    reason: str
    at: int
    balance: int
    actor: str | None = None
    other: str | None = None
    round_key: int | None = None
    source: str | None = None
    account: str | None = None
    due: int | None = None


def add(transaction: Transaction, rows: Collection[LedgerRow]) -> None:
    """Appends these rows. The caller changes the wallets in the same transaction."""
    bulk.insert(transaction, ledger, LedgerRow._fields, rows)


def change_wallets(
    transaction: Transaction,
    whose: ColumnElement[bool],
    amount: ColumnElement[int],
    reason: str,
    now: datetime,
    **columns: Any,
) -> None:
    """Adds an amount to many wallets in two statements, and sets further columns of theirs."""
    after = members.c.chips + amount
    _add_for_members(
        transaction, whose & (amount != 0), members.c.player, amount, after, reason, now
    )
    transaction.run(update(members).where(whose).values(chips=after, **columns))


def anonymise(transaction: Transaction, player: str, now: datetime) -> None:
    """Makes a player's rows nobody's, and carries each balance across in a pair of new rows.

    Rows of starting chips and imports keep their account, so that neither can be had twice.
    """
    own = case((ledger.c.actor == player, FORGOTTEN), else_=ledger.c.actor)
    transaction.run(update(ledger).where(ledger.c.player == player).values(player=None, actor=own))
    chips = members.c.chips
    theirs = (members.c.player == player) & (chips > 0)
    _add_for_members(transaction, theirs, null(), -chips, literal(0), "carried", now)
    _add_for_members(transaction, theirs, members.c.player, chips, chips, "carried", now)


def _add_for_members(
    transaction: Transaction,
    whose: ColumnElement[bool],
    owner: ColumnElement[Any],
    amount: ColumnElement[int],
    balance: ColumnElement[int],
    reason: str,
    now: datetime,
) -> None:
    why = (literal(reason), literal(stamp(now)))
    rows = select(members.c.community, owner, amount, *why, balance).where(whose)
    transaction.run(insert(ledger).from_select(LedgerRow._fields[:6], rows))
