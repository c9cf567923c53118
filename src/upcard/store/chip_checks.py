"""Checks that each kind of counterpart in the ledger adds up, for `upcard doctor`.

A wallet can equal its ledger and still hold chips that came from nowhere. These checks read the
whole database, as parted places each keep their own half of a gift.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from sqlalchemy import Column, ColumnElement, Select, case, func, or_, select

from upcard.store import ledger_rows
from upcard.store.database import Transaction
from upcard.store.opening_chips import IMPORT, START
from upcard.store.schema import ledger, members, transfers
from upcard.text.amounts import MAX_CHIPS

# What a transfer has put into its wallet. A payout leaves at once, less what then did not move.
_TRANSFERRED = case(
    (transfers.c.amount > 0, func.coalesce(transfers.c.moved, 0)),
    else_=-func.coalesce(transfers.c.moved, -transfers.c.amount),
)


class Imbalance(NamedTuple):
    """Counts chips that their source cannot account for: too many, or if negative too few."""

    kind: str  # gift, merged, carried, bank, aside, start, import, or a feature's own
    chips: int
    account: str = ""
    place: str = ""


class Counterpart(NamedTuple):
    """Says where a feature records the chips that it takes from wallets."""

    reasons: tuple[str, ...]  # in the ledger; the first is the `Imbalance`'s kind
    taken: Column[int]  # in a table that has a `community`


_COUNTERPARTS: list[Counterpart] = []


def declare_counterpart(counterpart: Counterpart) -> None:
    """Has a feature's table checked against the ledger. Its `sql.py` calls this."""
    _COUNTERPARTS.append(counterpart)


def imbalances(transaction: Transaction) -> list[Imbalance]:
    """Returns everything that does not add up. There should be nothing."""
    totals = (Imbalance(kind, chips) for kind, chips in unmatched(transaction).items() if chips)
    return [*totals, *_second_starts(transaction), *_wrong_imports(transaction)]


def unmatched(transaction: Transaction, community: str | None = None) -> dict[str, int]:
    """Returns the chips whose counterpart is not in this community, or in any, by kind."""

    def rows(query: Select[Any], column: ColumnElement[Any]) -> Any:
        return transaction.rows(query if community is None else query.where(column == community))

    def total(amount: ColumnElement[Any], column: ColumnElement[Any]) -> int:
        return int(rows(select(func.sum(amount)), column)[0][0] or 0)

    def of(*reasons: str) -> int:
        return sum(int(by_reason.get(reason, 0)) for reason in reasons)

    moved = [*ledger_rows.BETWEEN_WALLETS, *ledger_rows.BANK, *ledger_rows.OWN_CHIPS]
    moved += (reason for each in _COUNTERPARTS for reason in each.reasons)
    sums = select(ledger.c.reason, func.sum(ledger.c.amount)).where(ledger.c.reason.in_(moved))
    by_reason = dict(map(tuple, rows(sums.group_by(ledger.c.reason), ledger.c.community)))
    return {
        "gift": of("gift"),
        "merged": of("merged"),
        "carried": of("carried"),
        "bank": of(*ledger_rows.BANK) - total(_TRANSFERRED, transfers.c.community),
        "aside": of("aside", "asideBack") + total(members.c.aside, members.c.community),
    } | {
        reasons[0]: of(*reasons) + total(taken, taken.table.c.community)
        for reasons, taken in _COUNTERPARTS
    }


def _by_account(kind: str, *columns: ColumnElement[Any]) -> Select[Any]:
    whose = (ledger.c.account, ledger.c.source)
    theirs = (ledger.c.account.is_not(None), ledger.c.source.startswith(kind))
    return select(*whose, *columns).where(*theirs).group_by(*whose)


def _second_starts(transaction: Transaction) -> Iterator[Imbalance]:
    """Yields each account that has a place's starting chips twice, or gave back too many."""
    held, lot = func.sum(ledger.c.amount), func.max(ledger.c.amount)
    query = _by_account(START, held, lot).having(or_(held > lot, held < 0))
    for account, source, chips, most in transaction.rows(query):
        wrong = int(chips - most if chips > 0 else chips)
        yield Imbalance("start", wrong, account, source.removeprefix(START))


def _wrong_imports(transaction: Transaction) -> Iterator[Imbalance]:
    """Yields each account whose imports do not add up to its latest imported balance.

    A wallet that was empty or full is excused.
    """
    columns = (func.sum(ledger.c.amount).label("had"), func.max(ledger.c.id).label("latest"))
    totals = _by_account(IMPORT, *columns).subquery()
    over = totals.c.had - func.coalesce(ledger.c.due, 0)
    unexplained = or_(
        (over > 0) & (ledger.c.balance > 0), (over < 0) & (ledger.c.balance < MAX_CHIPS)
    )
    query = select(totals.c.account, totals.c.source, over).where(unexplained)
    for account, source, chips in transaction.rows(
        query.join_from(totals, ledger, ledger.c.id == totals.c.latest)
    ):
        yield Imbalance("import", int(chips), account, source.removeprefix(IMPORT))
