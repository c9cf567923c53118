"""Reads transfers between wallets and a bank, and makes the statements that change them."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from typing import Any, Literal, NamedTuple

from sqlalchemy import Executable, Select, Update, and_, case, func, insert, null, select, update

from upcard.store import bulk
from upcard.store.database import Transaction
from upcard.store.people import IN_GOOD_STANDING
from upcard.store.schema import IN_TOP, OUTSIDE_TOP, members, moment, stamp, transfers

# "waiting": no call has reached the bank. "calling": one may have. "unknown": left to a moderator.
# From a backup, and left to the host: "held" is a payout, "heldUnknown" any that may have moved.
State = Literal["waiting", "calling", "unknown", "held", "heldUnknown", "done"]
UNDER_WAY, HELD = ("waiting", "calling"), ("held", "heldUnknown")


class Transfer(NamedTuple):
    id: int
    community: str
    channel: str
    account: str
    amount: int  # into the wallet, or if negative out of it
    state: State
    at: int
    due_at: int | None
    table_id: str | None
    balance_before: int | None
    balance_after: int | None
    moved: int | None
    problem: str | None  # why the bank refused it


_UNSETTLED = transfers.c.moved.is_(None)


def adding(**columns: Any) -> Executable:
    return insert(transfers).values(state="waiting", **columns)


def changing(id: int, **columns: Any) -> Executable:
    return update(transfers).where(transfers.c.id == id).values(**columns)


def _found(transaction: Transaction, *which: Any, limit: int | None = None) -> list[Transfer]:
    columns = (transfers.c[name] for name in Transfer._fields)
    query = select(*columns).where(*which).order_by(transfers.c.due_at, transfers.c.id).limit(limit)
    return [Transfer(*row) for row in transaction.rows(query)]


def get(transaction: Transaction, id: int) -> Transfer | None:
    return next(iter(_found(transaction, transfers.c.id == id)), None)


def begun_at(transaction: Transaction, channel: str, account: str, at: int) -> Transfer | None:
    """Finds the transfer that an action stored at that time, even if it has ended since."""
    which = (transfers.c.channel == channel, transfers.c.account == account, transfers.c.at == at)
    id = transaction.value(
        select(transfers.c.id).where(*which).order_by(transfers.c.id.desc()).limit(1)
    )
    return None if id is None else get(transaction, id)


def is_unsettled(transaction: Transaction, community: str, accounts: Collection[str]) -> bool:
    return bool(unsettled(transaction, community, accounts=accounts, limit=1))


class Totals(NamedTuple):
    unconfirmed: int  # transfers
    leaving: int  # chips, in payouts that wait for their call
    held: int  # chips


def totals(transaction: Transaction, community: str) -> Totals:
    """Adds up the community's unsettled transfers."""
    state, amount = transfers.c.state, transfers.c.amount
    query = select(
        func.count().filter(state == "unknown"),
        func.sum(-amount).filter(state == "waiting", amount < 0),
        func.sum(func.abs(amount)).filter(state.in_(HELD)),
    ).where(_UNSETTLED, transfers.c.community == community)
    return Totals(*(int(each or 0) for each in transaction.row(query)))


def unsettled(
    transaction: Transaction,
    community: str,
    *,
    accounts: Collection[str] | None = None,
    state: State | None = None,
    limit: int | None = None,
) -> list[Transfer]:
    which = [transfers.c.community == community]
    if accounts is not None:
        which.append(transfers.c.account.in_(accounts))
    if state:
        which.append(transfers.c.state == state)
    return _found(transaction, _UNSETTLED, *which, limit=limit)


def held(transaction: Transaction, community: str, limit: int | None = None) -> list[Transfer]:
    """Returns what came from a backup and waits for the host."""
    here = transfers.c.community == community
    return _found(transaction, _UNSETTLED, here, transfers.c.state.in_(HELD), limit=limit)


def hold(
    transaction: Transaction,
    community: str,
    channel: str,
    wallets: Mapping[str, int],
    now: datetime,
) -> None:
    """Holds every unsettled transfer, and adds a held payout for each account in `wallets`."""
    moving = (transfers.c.community == community, _UNSETTLED, transfers.c.state.not_in(HELD))
    surely_unpaid = and_(transfers.c.state == "waiting", transfers.c.amount < 0)
    state = case((surely_unpaid, "held"), else_="heldUnknown")
    transaction.run(update(transfers).where(*moving).values(state=state, due_at=None))
    columns = ("community", "channel", "account", "amount", "state", "at")
    rows = [(community, channel, id, -chips, "held", stamp(now)) for id, chips in wallets.items()]
    bulk.insert(transaction, transfers, columns, rows)


def ending_hold(ids: Sequence[int], *, pay: bool) -> list[Executable]:
    """Ends the hold on these transfers. With `pay`, the caller returns the "held" ones' chips."""
    sure = transfers.c.state == "held"
    outcome: dict[str, Any] = (
        {"state": case((sure, "done"), else_="unknown"), "moved": case((sure, 0))}
        if pay
        else {
            "state": "done",
            "moved": case((transfers.c.amount < 0, -transfers.c.amount), else_=0),
        }
    )
    parts = (ids[start : start + 500] for start in range(0, len(ids), 500))
    return [update(transfers).where(transfers.c.id.in_(part)).values(**outcome) for part in parts]


def has_bought_in(transaction: Transaction, community: str, account: str) -> bool:
    theirs = (transfers.c.community == community, transfers.c.account == account)
    return bool(
        _found(transaction, *theirs, transfers.c.amount > 0, transfers.c.moved > 0, limit=1)
    )


def refused_since(transaction: Transaction, community: str, since: datetime) -> list[Transfer]:
    """Returns the payouts, begun since then, that the bank refused."""
    payouts = (transfers.c.community == community, transfers.c.amount < 0)
    lately = transfers.c.at >= stamp(since)
    return _found(transaction, *payouts, lately, transfers.c.problem.is_not(None))


def next_due(transaction: Transaction) -> dict[str, datetime]:
    """Returns when the worker must next look at each community that has a transfer under way."""
    query = select(transfers.c.community, func.min(transfers.c.due_at))
    rows = transaction.rows(query.where(transfers.c.due_at > 0).group_by(transfers.c.community))
    return {community: moment(due) for community, due in rows}


def due(transaction: Transaction, community: str, now: datetime, limit: int) -> list[Transfer]:
    here = transfers.c.community == community
    return _found(transaction, _UNSETTLED, here, transfers.c.due_at <= stamp(now), limit=limit)


def postponing_payouts(last: Transfer, until: datetime) -> list[Executable]:
    """Puts off all of the community's payouts, with `last` behind the others."""
    payouts, sooner = _payouts(last.community), stamp(until) - 1
    return [
        payouts.where(transfers.c.due_at < sooner).values(due_at=sooner),
        payouts.where(transfers.c.id == last.id).values(due_at=stamp(until)),
    ]


def hastening_payouts(community: str, now: datetime) -> Executable:
    return _payouts(community).values(due_at=stamp(now))


def _payouts(community: str) -> Update:
    waiting = (_UNSETTLED, transfers.c.state == "waiting", transfers.c.amount < 0)
    return update(transfers).where(transfers.c.community == community, *waiting)


def tables_waiting(transaction: Transaction, now: datetime) -> Collection[str]:
    """Returns the tables at which a player's move waits for a buy-in."""
    query = select(transfers.c.table_id).where(transfers.c.due_at > stamp(now))
    return {row[0] for row in transaction.rows(query.where(transfers.c.table_id.is_not(None)))}


def _with_chips(community: str, *columns: Any) -> list[Select[Any]]:
    """Returns a query for each of the two indexes that together hold every wallet."""
    theirs = select(*columns).where(members.c.community == community, members.c.chips > 0)
    return [theirs.where(IN_TOP), theirs.where(OUTSIDE_TOP)]


def holders(transaction: Transaction, community: str) -> dict[str, int]:
    """Returns the chips of everyone who has any."""
    queries = _with_chips(community, members.c.player, members.c.chips)
    return {player: chips for query in queries for player, chips in transaction.rows(query)}


def chips_in_wallets(transaction: Transaction, community: str) -> int:
    queries = _with_chips(community, func.sum(members.c.chips))
    return sum(int(transaction.value(query) or 0) for query in queries)


def recently_active(transaction: Transaction, community: str) -> list[str]:
    """Returns a few members, the last to have been active first."""
    active = (members.c.community == community, members.c.active_at.is_not(None), IN_GOOD_STANDING)
    query = select(members.c.player).where(*active).order_by(members.c.active_at.desc()).limit(20)
    return [row[0] for row in transaction.rows(query)]


def forgetting(account: str) -> Executable:
    """Takes the account out of its settled transfers. An unsettled one still needs it."""
    theirs = update(transfers).where(transfers.c.account == account, ~_UNSETTLED)
    return theirs.values(account="", balance_before=null(), balance_after=null())
