"""Finds a community's timers, and moves them."""

from datetime import datetime

from sqlalchemy import Executable, select, update

from upcard.store.changes import Timer
from upcard.store.database import Transaction
from upcard.store.schema import stamp, timers

SCHEDULED_POST = "schedule"  # the kind of timer that two features read


def timers_of(transaction: Transaction, community: str, kind: str) -> list[Timer]:
    """Returns the timers whose names start with `kind/`, the soonest first."""
    query = select(*(timers.c[name] for name in Timer.__struct_fields__)).where(
        timers.c.community == community, timers.c.name.startswith(f"{kind}/")
    )
    return [Timer(*row) for row in transaction.rows(query.order_by(timers.c.due_at))]


def move_timer(timer: Timer, due: datetime) -> Executable:
    """Returns the statement that changes when a timer is due, and leaves it in its channel."""
    this = timers.c.community == timer.community, timers.c.name == timer.name
    return update(timers).where(*this).values(due_at=stamp(due))
