"""Stores each channel's numbered events and the ids of requests seen, and prunes old rows."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from sqlalchemy import bindparam, delete, func, select, tuple_, update

from upcard.store.database import Transaction
from upcard.store.schema import HOME, channels, codes, events, requests, stamp, tables

KEEP_REQUESTS = timedelta(hours=1)
KEEP_EVENTS = timedelta(minutes=10)
KEEP_CLOSED_TABLES = timedelta(days=1)  # how long `Play again` works
KEEP_UNDELIVERED = timedelta(days=7)  # after this long, nobody serves the channel any more
PRUNE_AT_ONCE = 500  # of each kind, so that pruning never holds up play for long


class Entry(NamedTuple):
    """Holds all that one action said in one channel."""

    channel: str
    sequence: int
    table_id: str | None
    step: int
    phrases: str
    handling: str
    at: int


_AFTER = (
    select(events)
    .where(
        events.c.channel == bindparam("channel"),
        events.c.sequence > bindparam("after"),
        events.c.sequence <= bindparam("through"),
    )
    .order_by(events.c.sequence)
)
_UNDELIVERED = select(channels.c.id, HOME, channels.c.last_event, channels.c.delivered).where(
    channels.c.last_event > channels.c.delivered
)
_REQUEST_KEY = (requests.c.channel, requests.c.id)
_EVENT_KEY = (events.c.channel, events.c.sequence)
_OLD_REQUESTS = select(*_REQUEST_KEY).where(requests.c.at < bindparam("before"))
_OLD_EVENTS = (
    select(*_EVENT_KEY)
    .join_from(events, channels, events.c.channel == channels.c.id)
    .where(events.c.at < bindparam("before"), events.c.sequence <= channels.c.delivered)
)
_UNDELIVERED_EVENTS = select(*_EVENT_KEY).where(events.c.at < bindparam("before"))
_OLD_TABLES = select(tables.c.id).where(
    tables.c.deadline.is_(None), tables.c.updated_at < bindparam("before"), tables.c.closed
)
_DELIVERED_TABLES = _OLD_TABLES.join_from(
    tables, channels, tables.c.channel == channels.c.id
).where(channels.c.delivered >= channels.c.last_event)
# A value, not an EXISTS, for which PostgreSQL may read the whole log.
_LAST_EVENT_AT = (
    select(events.c.at)
    .where(events.c.channel == channels.c.id, events.c.sequence == channels.c.last_event)
    .scalar_subquery()
)
_ABANDONED = (
    update(channels)
    .where(
        channels.c.last_event > channels.c.delivered,
        func.coalesce(_LAST_EVENT_AT, 0) < bindparam("before"),
    )
    .values(delivered=channels.c.last_event)
)
_PRUNINGS = [
    (delete(table).where(key.in_(old.limit(PRUNE_AT_ONCE).correlate(None))), age)
    for table, key, old, age in (
        (requests, tuple_(*_REQUEST_KEY), _OLD_REQUESTS, KEEP_REQUESTS),
        (events, tuple_(*_EVENT_KEY), _OLD_EVENTS, KEEP_EVENTS),
        (events, tuple_(*_EVENT_KEY), _UNDELIVERED_EVENTS, KEEP_UNDELIVERED),
        (tables, tables.c.id, _DELIVERED_TABLES, KEEP_CLOSED_TABLES),
        (tables, tables.c.id, _OLD_TABLES, KEEP_UNDELIVERED),
    )
]


def between(transaction: Transaction, channel: str, after: int, through: int) -> list[Entry]:
    rows = transaction.rows(_AFTER, channel=channel, after=after, through=through)
    return [Entry(*row) for row in rows]


def undelivered(transaction: Transaction) -> Sequence[Any]:
    return transaction.rows(_UNDELIVERED)


def prune(transaction: Transaction, now: datetime) -> bool:
    """Deletes some rows that are no longer needed. Returns True if there may be more."""
    transaction.run(_ABANDONED, before=stamp(now - KEEP_UNDELIVERED))
    transaction.run(delete(codes).where(codes.c.expires_at < stamp(now)))
    counts = [transaction.run(pruning, before=stamp(now - age)) for pruning, age in _PRUNINGS]
    return PRUNE_AT_ONCE in counts
