"""Reads wallets and their places in `top`, and pays those who chatted."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import BigInteger, and_, bindparam, case, func, literal, or_, select

from upcard.store import ledger_rows
from upcard.store.database import Transaction
from upcard.store.people import IN_GOOD_STANDING
from upcard.store.schema import CHATTED, IN_TOP, ledger, members
from upcard.text.amounts import MAX_CHIPS

_WALLET = and_(members.c.player == bindparam("who"), members.c.community == bindparam("place"))
_BALANCE = select(members.c.chips).where(_WALLET)
_RANKED = and_(members.c.community == bindparam("community"), IN_TOP)
_RICHEST = (
    select(members.c.player, members.c.chips)
    .where(_RANKED, members.c.chips.is_not(None))
    .order_by(members.c.chips.desc(), members.c.player.desc())
    .limit(bindparam("limit"))
)
_RICHER = select(func.count()).where(_RANKED, members.c.chips > bindparam("chips"))
_LEDGER_TOTAL = (
    select(func.coalesce(func.sum(ledger.c.amount), 0))
    .where(ledger.c.player == members.c.player, ledger.c.community == members.c.community)
    .scalar_subquery()
)
_MISMATCHES = select(
    members.c.community, members.c.player, members.c.chips, _LEDGER_TOTAL.label("ledger")
).where(or_(func.coalesce(members.c.chips, 0) != _LEDGER_TOTAL, members.c.chips < 0))


def balance(transaction: Transaction, community: str, player: str) -> int | None:
    """Returns a player's chips, or None until their wallet is opened."""
    chips: int | None = transaction.value(_BALANCE, who=player, place=community)
    return chips


def richest(transaction: Transaction, community: str, limit: int) -> Sequence[Any]:
    """Returns the first rows of `top`: each player and their chips."""
    return transaction.rows(_RICHEST, community=community, limit=limit)


def place(transaction: Transaction, community: str, chips: int) -> int:
    """Returns the place in `top` of a wallet with these chips. Equal wallets share one."""
    return int(transaction.value(_RICHER, community=community, chips=chips)) + 1


def pay_chatters(transaction: Transaction, community: str, amount: int, now: datetime) -> None:
    """Pays everyone who has chatted since the last time, in two statements however many."""
    chatters = and_(members.c.community == community, CHATTED, IN_GOOD_STANDING)
    room = MAX_CHIPS - members.c.chips
    paid = case((room < amount, room), else_=literal(amount, BigInteger))
    ledger_rows.change_wallets(transaction, chatters, paid, "chat", now, chatted=False)


def staked(transaction: Transaction, community: str, round_key: int) -> list[tuple[str, int]]:
    """Returns what each player has put into a round that is not over, from the whole ledger."""
    total = func.sum(ledger.c.amount)
    theirs = and_(ledger.c.community == community, ledger.c.round_key == round_key)
    query = select(ledger.c.player, total).where(theirs).group_by(ledger.c.player).having(total < 0)
    return [(player, -int(chips)) for player, chips in transaction.rows(query) if player]


def mismatches(transaction: Transaction) -> Sequence[Any]:
    """Returns the wallets that do not equal their ledgers. There should be none."""
    return transaction.rows(_MISMATCHES)
