"""Reads the ledger: why each balance changed, and who gave to whom."""

from collections.abc import Collection
from datetime import datetime
from itertools import product
from typing import Any, NamedTuple

from sqlalchemy import bindparam, func, select

from upcard.store.audit import FORGOTTEN
from upcard.store.database import Transaction
from upcard.store.joining import accounts_of
from upcard.store.schema import ledger, members, players, rounds, stamp


class Change(NamedTuple):
    id: int
    amount: int
    reason: str
    at: int
    actor: str | None
    other: str | None
    round: int | None  # its id, once it is over
    balance: int  # after it


class Gift(NamedTuple):
    giver: str
    chips: int
    at: int


class Gifts(NamedTuple):
    """Sums up all that one account gave another."""

    receiver: str
    giver: str
    chips: int
    gifts: int
    first_at: int


def latest(
    transaction: Transaction, community: str, player: str, limit: int, before: int | None = None
) -> list[Change]:
    """Returns a wallet's changes, the newest first, of those with an id below `before`.

    Balances are worked back from the wallet: old rows hold none, and where two wallets were joined
    each row holds only its own.
    """
    row = ledger.c
    round_id = select(rounds.c.id).where(rounds.c.round_key == row.round_key).scalar_subquery()
    query = select(row.id, row.amount, row.reason, row.at, row.actor, row.other, round_id)
    wallet = select(members.c.chips).where(
        members.c.player == player, members.c.community == community
    )
    balance = transaction.value(wallet) or 0
    found: list[Any] = []
    # An account at a time, so that the index gives the order.
    for account in accounts_of(transaction, player):
        theirs = [row.player == account, row.community == community]
        if before:
            since = select(func.sum(row.amount)).where(*theirs, row.id >= before)
            balance -= int(transaction.value(since) or 0)
            theirs.append(row.id < before)
        found += transaction.rows(
            query.where(*theirs, row.amount != 0).order_by(row.id.desc()).limit(limit)
        )
    changes = []
    for each in sorted(found, key=lambda each: -each.id)[:limit]:
        changes.append(Change._make((*each, balance)))
        balance -= each.amount
    return changes


def gifts_since(transaction: Transaction, community: str, since: datetime) -> list[Gifts]:
    row = ledger.c
    query = (
        select(row.player, row.other, func.sum(row.amount), func.count(), func.min(row.at))
        .where(row.other.is_not(None), row.community == community, row.at > stamp(since))
        .where(row.reason == "gift", row.amount > 0)
        .group_by(row.other, row.player)
    )
    rows = transaction.rows(query)
    return [Gifts(to, giver, int(chips), *rest) for to, giver, chips, *rest in rows if to]


def opened_at(
    transaction: Transaction, community: str, accounts: Collection[str]
) -> dict[str, int]:
    """Returns when each first had chips here. Those with an imported balance are left out."""
    earlier = ledger.alias()
    first = select(func.min(earlier.c.id)).where(
        earlier.c.player == players.c.id, earlier.c.community == community
    )
    ids = bindparam("ids", expanding=True, type_=players.c.id.type)
    first_rows = (
        select(players.c.id, ledger.c.at, ledger.c.reason)
        .join_from(players, ledger, ledger.c.id == first.correlate(players).scalar_subquery())
        .where(players.c.id.in_(ids))
    )
    # Starting chips and imports keep their account through `link` and `forgetme`.
    openings = (
        select(func.coalesce(players.c.linked_to, players.c.id), ledger.c.at, ledger.c.reason)
        .join_from(players, ledger, ledger.c.account == players.c.id)
        .where(players.c.id.in_(ids) | players.c.linked_to.in_(ids))
        .where(ledger.c.community.concat("") == community)
    )
    wanted, opened, imported = sorted(accounts), dict[str, int](), set[str]()
    for start, query in product(range(0, len(wanted), 500), (first_rows, openings)):
        for player, at, reason in transaction.rows(query, ids=wanted[start : start + 500]):
            if reason == "import":
                imported.add(player)
            elif reason != "carried":
                opened[player] = min(at, opened.get(player, at))
    return {player: at for player, at in opened.items() if player not in imported}


def gifts_to(transaction: Transaction, community: str, player: str, since: datetime) -> list[Gift]:
    """Returns what a player has been given since then."""
    row = ledger.c
    gifts = (row.other.is_not(None), row.community == community, row.at > stamp(since))
    # The concatenation keeps the planner off the player's whole ledger.
    theirs = (row.player.concat("") == player, row.reason == "gift", row.amount > 0)
    query = select(row.other, row.amount, row.at).where(*gifts, *theirs)
    return [Gift._make(each) for each in transaction.rows(query)]


def gifts_to_forgotten(transaction: Transaction, community: str, since: datetime) -> list[Gift]:
    """Returns, from the givers' rows, what was given to anyone who has since been forgotten."""
    row = ledger.c
    query = (
        select(func.coalesce(row.player, FORGOTTEN), -row.amount, row.at)
        .where(row.other.is_not(None), row.community == community, row.at > stamp(since))
        .where(row.other == FORGOTTEN, row.reason == "gift", row.amount < 0)
    )
    return [Gift._make(each) for each in transaction.rows(query)]
