"""What the dashboard shows of a community's schedule and of its chips."""

from collections import Counter
from datetime import datetime, timedelta
from typing import NamedTuple

from upcard.runtime.builtins.returning import schedule
from upcard.runtime.builtins.returning.when import When
from upcard.runtime.runtime import Runtime
from upcard.store import progress
from upcard.store.schema import moment

# Stakes and payouts dwarf the rest and nearly cancel, so only their difference is shown.
_AT_THE_TABLE = ("bet", "double", "split", "insure", "payout", "refund")
_ONLY_MOVED = ("gift", "carried", "merged", "buyin", "cashout", "cashoutBack", "aside", "asideBack")


class Scheduled(NamedTuple):
    channel: str
    post: str
    when: When
    due: datetime


class Cause(NamedTuple):
    name: str  # a ledger's reason, or "tables"
    made: int
    lost: int


async def scheduled(runtime: Runtime, community: str) -> list[Scheduled]:
    timers = await runtime.read(lambda t: progress.timers_of(t, community, schedule.TIMER))
    return [
        Scheduled(t.channel, schedule.post_of(t), When.from_json(t.data), moment(t.due_at))
        for t in timers
    ]


async def chips_by_cause(runtime: Runtime, community: str, days: int) -> list[Cause]:
    """Whatever made the most comes first, and whatever lost the most last."""
    since = runtime.services.clock() - timedelta(days=days)
    rows = await runtime.read(lambda t: progress.chips_by_reason(t, community, since))
    made, lost, tables = Counter[str](), Counter[str](), 0
    for reason, adds, total in rows:
        if reason in _AT_THE_TABLE:
            tables += round(total)
        elif reason not in _ONLY_MOVED:
            (made if adds else lost)[reason] += abs(round(total))
    if tables:
        (made if tables > 0 else lost)["tables"] = abs(tables)
    causes = [Cause(name, made[name], lost[name]) for name in made + lost]
    return sorted(causes, key=lambda cause: cause.lost - cause.made)
