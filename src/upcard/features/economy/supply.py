"""Works out how a community's chips have grown, and what prices its players can afford."""

from datetime import timedelta
from typing import Literal, NamedTuple

from sqlalchemy import func, select

from upcard.features.economy.causes import first_entry
from upcard.runtime.runtime import Runtime
from upcard.store import ledger_rows
from upcard.store.database import Transaction
from upcard.store.schema import IN_TOP, ledger, members, stamp

STEPS = 48
_NOTABLE = 0.1  # a change, as a share of what is held now
# These chips come with their owners, so they make nobody richer.
_BROUGHT = ("start", "startBack", "startReplaced", "import", "undoImport", "aside", "asideBack")


class Supply(NamedTuple):
    totals: list[int]  # in all wallets, at even steps up to now
    trend: Literal["rising", "steady", "falling", "newcomers"]
    prices: list[int]  # small, middling and large; none while nobody has chips


async def supply_of(runtime: Runtime, community: str, days: int) -> Supply:
    now = runtime.services.clock()
    since = stamp(now - timedelta(days=days))
    return await runtime.read(lambda t: _supply(t, community, since, stamp(now)))


def _supply(transaction: Transaction, community: str, since: int, until: int) -> Supply:
    row, wallets = ledger.c, members.c.community == community
    step = ((row.at - since) // ((until - since) // STEPS + 1)).label("step")
    query = (
        select(step, row.reason, func.sum(row.amount * 1.0))
        .where(row.id >= first_entry(transaction, since), row.community == community)
        .where(row.at >= since)
        .group_by(step, row.reason)
    )
    changes, made = [0] * STEPS, 0
    for number, reason, total in transaction.rows(query):
        changes[min(number, STEPS - 1)] += round(total)
        made += 0 if reason in (*_BROUGHT, *ledger_rows.BANK) else round(total)
    held = round(transaction.value(select(func.sum(members.c.chips * 1.0)).where(wallets)) or 0)
    totals = [max(held - sum(changes[number:]), 0) for number in range(STEPS + 1)]

    prices, notable = _prices(transaction, community), held * _NOTABLE
    if held - totals[0] > notable:
        return Supply(totals, "rising" if made > notable else "newcomers", prices)
    return Supply(totals, "falling" if totals[0] - held > notable else "steady", prices)


def _prices(transaction: Transaction, community: str) -> list[int]:
    """Returns round prices that three quarters, half and a tenth of those with chips can pay."""
    theirs = (members.c.community == community, IN_TOP, members.c.chips > 0)
    count = transaction.value(select(func.count()).where(*theirs))
    richest = select(members.c.chips).where(*theirs).order_by(members.c.chips.desc()).limit(1)
    # Each is a part of what such a player holds, so that a purchase leaves chips to play with.
    tiers = ((0.75, 10), (0.5, 2), (0.1, 1)) if count else ()
    held = ((transaction.value(richest.offset(int(count * at))), part) for at, part in tiers)
    return [_rounded_down(max(chips // part, 1)) for chips, part in held]


def _rounded_down(chips: int) -> int:
    return int(str(chips)[:2].ljust(len(str(chips)), "0"))
