"""What the dashboard shows of a community's schedule and of its chips."""

from collections import Counter
from datetime import datetime, timedelta
from typing import NamedTuple

from upcard.features.profiles import sql
from upcard.features.schedules import schedule
from upcard.features.schedules.when import When
from upcard.runtime.runtime import Runtime
from upcard.store import ledger_rows
from upcard.store.schema import moment

# Each of these nearly cancels, so only its difference is shown. What is left of gifts and joined
# wallets has its other half in a place that has since been taken out.
_NETTED = dict.fromkeys(ledger_rows.HOUSE, "tables") | dict.fromkeys(
    (*ledger_rows.BETWEEN_WALLETS, "carried"), "parted"
)
_ONLY_MOVED = (*ledger_rows.BANK, *ledger_rows.OWN_CHIPS)


class Scheduled(NamedTuple):
    channel: str
    post: str
    when: When
    due: datetime


class Cause(NamedTuple):
    name: str  # a ledger's reason, "tables" or "parted"
    made: int
    lost: int


async def scheduled(runtime: Runtime, community: str) -> list[Scheduled]:
    timers = await runtime.read(lambda t: sql.timers_of(t, community, schedule.TIMER))
    return [
        Scheduled(t.channel, schedule.post_of(t), When.from_json(t.data), moment(t.due_at))
        for t in timers
    ]


async def chips_by_cause(runtime: Runtime, community: str, days: int) -> list[Cause]:
    """Whatever made the most comes first, and whatever lost the most last."""
    since = runtime.services.clock() - timedelta(days=days)
    rows = await runtime.read(lambda t: sql.chips_by_reason(t, community, since))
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
