"""Games in play: a snapshot and a deadline for each table, and who sits where."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import (
    Executable,
    and_,
    bindparam,
    case,
    delete,
    func,
    insert,
    not_,
    or_,
    select,
    update,
)

from upcard.store import bulk
from upcard.store.bulk import KeyedRow
from upcard.store.database import Transaction
from upcard.store.schema import HOME, channels, damaged_tables, seats, stamp, tables


class TableRow(KeyedRow, frozen=True):
    id: str
    channel: str
    game: str
    slot: str | None
    shared: bool
    closed: bool
    format: int
    snapshot: str
    stakes: str
    said: str
    deadline: int | None
    updated_at: int
    message: str | None
    sequence: int
    round_key: int | None


_BY_ID = select(tables).where(tables.c.id == bindparam("key"))
_SEATING = (
    select(tables)
    .join_from(seats, tables, seats.c.table_id == tables.c.id)
    .where(
        seats.c.player.in_(bindparam("players", expanding=True)),
        seats.c.channel == bindparam("channel"),
    )
)
_HERE = tables.c.channel == bindparam("channel")
_NEWEST = tables.c.sequence.desc()
_LATEST_SHARED = (
    select(tables)
    .where(_HERE, tables.c.game == bindparam("game"), tables.c.shared)
    .order_by(tables.c.closed, _NEWEST)
    .limit(1)
)
_OPEN = select(tables).where(_HERE, not_(tables.c.closed))
_LATEST = select(tables).where(_HERE).order_by(_NEWEST).limit(bindparam("limit"))
_SHARES = case((tables.c.shared, channels.c.shares))
# An outer join, or PostgreSQL may start from the channels and read all their closed tables.
_TIMED = select(tables.c.id, tables.c.channel, HOME, tables.c.deadline, _SHARES).outerjoin_from(
    tables, channels, tables.c.channel == channels.c.id
)
_DUE = _TIMED.where(tables.c.deadline <= bindparam("now")).order_by(
    tables.c.deadline, tables.c.channel, tables.c.sequence
)
_AHEAD = _TIMED.where(tables.c.deadline.is_not(None), tables.c.updated_at > bindparam("now"))
_COUNT_OPEN = select(func.count()).where(tables.c.deadline.is_not(None))
_IS_SEATED = select(seats.c.table_id).where(seats.c.player == bindparam("player")).limit(1)
_UPDATE = update(tables).where(tables.c.id == bindparam("key"))


def _one(row: Any) -> TableRow | None:
    return TableRow(*row) if row else None


def with_players(transaction: Transaction, channel: str, players: list[str]) -> list[TableRow]:
    rows = transaction.rows(_SEATING, channel=channel, players=players) if players else ()
    return [TableRow(*row) for row in rows]


def seated_at(transaction: Transaction, community: str, player: str) -> list[TableRow]:
    query = (
        select(tables)
        .join_from(seats, tables, seats.c.table_id == tables.c.id)
        .join(channels, channels.c.id == tables.c.channel)
        .where(seats.c.player == player, channels.c.community == community)
    )
    return [TableRow(*row) for row in transaction.rows(query)]


def latest_shared(transaction: Transaction, channel: str, game: str) -> TableRow | None:
    return _one(transaction.row(_LATEST_SHARED, channel=channel, game=game))


def open_in(transaction: Transaction, channel: str) -> list[TableRow]:
    return [TableRow(*row) for row in transaction.rows(_OPEN, channel=channel)]


def latest(transaction: Transaction, channel: str, limit: int) -> list[TableRow]:
    """Returns the channel's tables that changed last, open or closed."""
    return [TableRow(*row) for row in transaction.rows(_LATEST, channel=channel, limit=limit)]


def latest_shared_in(
    transaction: Transaction, after: Mapping[str, int], limit: int
) -> list[TableRow]:
    """Returns the latest shared tables of these outlets that changed after each one's number."""
    recent = (and_(tables.c.channel == id, tables.c.sequence > n) for id, n in after.items())
    query = select(tables).where(or_(*recent), tables.c.shared)
    newest = query.order_by(tables.c.updated_at.desc()).limit(limit)
    return [TableRow(*row) for row in transaction.rows(newest)]


def due(transaction: Transaction, now: datetime) -> Sequence[Any]:
    transaction.scan_by_index()
    return transaction.rows(_DUE, now=stamp(now))


def changed_after(transaction: Transaction, now: datetime) -> Sequence[Any]:
    """Returns the open tables that were changed in the future, as the clock was set back."""
    return transaction.rows(_AHEAD, now=stamp(now))


def count_open(transaction: Transaction) -> int:
    transaction.scan_by_index()
    return int(transaction.value(_COUNT_OPEN))


def is_seated_anywhere(transaction: Transaction, player: str) -> bool:
    return transaction.row(_IS_SEATED, player=player) is not None


def slot_key(slot: str, game: str, where: str) -> str:
    return f"{slot}/{game}/{where}"


def open_shared(
    transaction: Transaction, communities: Collection[str], games: Collection[str]
) -> list[TableRow]:
    """Returns the open shared tables of these communities.

    They are found by their slots, as a channel also holds a day's closed tables.
    """
    where = select(func.coalesce(channels.c.shares, channels.c.id)).where(
        channels.c.community.in_(communities)
    )
    slots = {(slot_key("shared", game, id),) for (id,) in transaction.rows(where) for game in games}
    return bulk.get_as(transaction, tables, TableRow, ("slot",), slots)


def outlets(transaction: Transaction, group: str) -> Sequence[Any]:
    """Returns the id and home of each channel that shares these tables."""
    query = select(channels.c.id, HOME).where(channels.c.shares == group).order_by(channels.c.id)
    return transaction.rows(query)


def message_in(row: TableRow, channel: str) -> str | None:
    """Returns the id of the message that shows the table in this channel, if there is one.

    The column holds the id in the table's own channel, then `channel=id` for each other outlet.
    """
    return _messages(row).get(channel)


def _messages(row: TableRow) -> dict[str, str]:
    parts = (each.rpartition("=") for each in (row.message or "").split())
    return {channel or row.channel: id for channel, _, id in parts}


def set_message(
    transaction: Transaction, table_id: str, message: str | None, channel: str | None
) -> str | None:
    """Returns what the column now holds."""
    if (row := _one(transaction.row(_BY_ID.with_for_update(), key=table_id))) is None:
        return None
    known = _messages(row) | {channel or row.channel: message or ""}
    parts = (id if c == row.channel else f"{c}={id}" for c, id in known.items() if id)
    transaction.run(_UPDATE, key=table_id, message=(stored := " ".join(parts) or None))
    return stored


def set_aside_statements(row: TableRow, now: datetime) -> list[Executable]:
    """Returns the statements that keep a copy of a damaged table, and free its seats."""
    kept = {
        name: getattr(row, name) for name in ("channel", "game", "format", "snapshot", "stakes")
    }
    freed = delete(seats).where(seats.c.table_id == row.id)
    return [insert(damaged_tables).values(**kept, at=stamp(now)), freed]
