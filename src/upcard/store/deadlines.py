"""Finds the next moment at which anything stored falls due."""

from datetime import datetime

from sqlalchemy import func, select

from upcard.store.database import Transaction
from upcard.store.schema import communities, moment, tables, timers

_EARLIEST = select(
    *(
        select(func.min(column)).where(column.is_not(None)).scalar_subquery()
        for column in (tables.c.deadline, communities.c.payday, timers.c.due_at)
    )
)


def earliest(transaction: Transaction) -> datetime | None:
    """Returns the earliest of all tables' deadlines, paydays and timers, even if it has passed."""
    transaction.scan_by_index()
    found = [each for each in transaction.row(_EARLIEST) if each is not None]
    return moment(min(found)) if found else None
