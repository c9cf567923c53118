"""Sums the chips that a community has made and lost, by cause."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from sqlalchemy import func, select

from upcard.runtime.runtime import Runtime
from upcard.store import ledger_rows
from upcard.store.database import Transaction
from upcard.store.schema import ledger, stamp

# Each of these nearly cancels, so only its difference is shown. What is left of gifts and joined
# wallets has its other half in a place that has since been taken out.
_NETTED = dict.fromkeys(ledger_rows.HOUSE, "tables") | dict.fromkeys(
    (*ledger_rows.BETWEEN_WALLETS, "carried"), "parted"
)
_ONLY_MOVED = (*ledger_rows.BANK, *ledger_rows.OWN_CHIPS)


class Cause(NamedTuple):
    name: str  # a ledger's reason, "tables" or "parted"
    made: int
    lost: int


async def chips_by_cause(runtime: Runtime, community: str, days: int) -> list[Cause]:
    """Returns the causes of the last days, from what made the most to what lost the most."""
    since = runtime.services.clock() - timedelta(days=days)
    rows = await runtime.read(lambda t: _chips_by_reason(t, community, since))
    made, lost, netted = Counter[str](), Counter[str](), Counter[str]()
    for reason, adds, total in rows:
        if reason in _NETTED:
            netted[_NETTED[reason]] += round(total)
        elif reason not in _ONLY_MOVED:
            (made if adds else lost)[reason] += abs(round(total))
    for name, difference in netted.items():
        (made if difference > 0 else lost)[name] = abs(difference)
    causes = [Cause(name, made[name], lost[name]) for name in made + lost]
    return sorted(causes, key=lambda cause: cause.lost - cause.made)


def _chips_by_reason(transaction: Transaction, community: str, since: datetime) -> Sequence[Any]:
    """Returns each reason, whether it added, and its sum, as a float that cannot overflow."""
    row, adds = ledger.c, (ledger.c.amount > 0).label("adds")
    query = (
        select(row.reason, adds, func.sum(row.amount * 1.0))
        .where(row.id >= first_entry(transaction, stamp(since)), row.community == community)
        .where(row.at >= stamp(since))
        .group_by(row.reason, adds)
    )
    return transaction.rows(query)


def first_entry(transaction: Transaction, at: int) -> int:
    """Returns the id of the first ledger row from this time on.

    Ids rise with time, so halving finds it without an index that every bet would pay for.
    """
    low, high = 0, transaction.value(select(func.max(ledger.c.id))) or 0
    while low < high:
        middle = (low + high) // 2
        following = select(ledger.c.at).where(ledger.c.id >= middle).order_by(ledger.c.id).limit(1)
        low, high = (middle + 1, high) if transaction.value(following) < at else (low, middle)
    return low
