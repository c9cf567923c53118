"""Games in play: a snapshot and a deadline for each table, and who sits where."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import and_, bindparam, delete, func, insert, not_, select, update

from upcard.store.database import Transaction
from upcard.store.schema import channels, seats, stamp, tables


class TableRow(NamedTuple):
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


_BY_ID = select(tables).where(tables.c.id == bindparam("key"))
_BY_SLOT = select(tables).where(tables.c.slot == bindparam("slot"))
_SEAT = and_(
    seats.c.player == bindparam("player"),
    seats.c.channel == bindparam("channel"),
    seats.c.game == bindparam("game"),
)
_BY_SEAT = select(tables).join_from(seats, tables, seats.c.table_id == tables.c.id).where(_SEAT)
_SEATING = (
    select(tables)
    .join_from(seats, tables, seats.c.table_id == tables.c.id)
    .where(
        seats.c.player.in_(bindparam("players", expanding=True)),
        seats.c.channel == bindparam("channel"),
    )
)
_HERE = tables.c.channel == bindparam("channel")
_NEWEST = tables.c.updated_at.desc()
_LATEST_SHARED = (
    select(tables)
    .where(_HERE, tables.c.game == bindparam("game"), tables.c.shared)
    .order_by(tables.c.closed, _NEWEST, tables.c.deadline)
    .limit(1)
)
_OPEN = select(tables).where(_HERE, not_(tables.c.closed))
_LATEST = select(tables).where(_HERE).order_by(_NEWEST).limit(bindparam("limit"))
_DUE = (
    select(tables.c.id, tables.c.channel, channels.c.community, tables.c.deadline)
    .join_from(tables, channels, tables.c.channel == channels.c.id)
    .where(tables.c.deadline <= bindparam("now"))
    .order_by(tables.c.deadline, tables.c.updated_at)
)
_COUNT_OPEN = select(func.count()).where(tables.c.deadline.is_not(None))
_IS_SEATED = select(seats.c.table_id).where(seats.c.player == bindparam("player")).limit(1)
_INSERT = insert(tables)
_UPDATE = update(tables).where(tables.c.id == bindparam("key"))
_DELETE = delete(tables).where(tables.c.id == bindparam("key"))
_SIT = insert(seats)
_STAND_UP = delete(seats).where(_SEAT)
_CLEAR_SEATS = delete(seats).where(seats.c.table_id == bindparam("key"))


def _one(row: Any) -> TableRow | None:
    return TableRow(*row) if row else None


def by_id(transaction: Transaction, table_id: str) -> TableRow | None:
    return _one(transaction.row(_BY_ID, key=table_id))


def by_slot(transaction: Transaction, slot: str) -> TableRow | None:
    return _one(transaction.row(_BY_SLOT, slot=slot))


def by_seat(transaction: Transaction, channel: str, game: str, player: str) -> TableRow | None:
    return _one(transaction.row(_BY_SEAT, channel=channel, game=game, player=player))


def seating(transaction: Transaction, channel: str, players: list[str]) -> list[TableRow]:
    rows = transaction.rows(_SEATING, channel=channel, players=players) if players else ()
    return [TableRow(*row) for row in rows]


def latest_shared(transaction: Transaction, channel: str, game: str) -> TableRow | None:
    return _one(transaction.row(_LATEST_SHARED, channel=channel, game=game))


def open_in(transaction: Transaction, channel: str) -> list[TableRow]:
    return [TableRow(*row) for row in transaction.rows(_OPEN, channel=channel)]


def latest(transaction: Transaction, channel: str, limit: int) -> list[TableRow]:
    """The last few to change, open or closed."""
    return [TableRow(*row) for row in transaction.rows(_LATEST, channel=channel, limit=limit)]


def due(transaction: Transaction, now: datetime) -> Sequence[Any]:
    return transaction.rows(_DUE, now=stamp(now))


def count_open(transaction: Transaction) -> int:
    return int(transaction.value(_COUNT_OPEN))


def is_seated_anywhere(transaction: Transaction, player: str) -> bool:
    return transaction.row(_IS_SEATED, player=player) is not None


def add(transaction: Transaction, row: TableRow) -> None:
    transaction.run(_INSERT, **row._asdict())


def change(transaction: Transaction, before: TableRow, after: TableRow) -> None:
    # Naming an indexed column rewrites its index even when the value is the same.
    moved = (after.channel, after.slot) != (before.channel, before.slot)
    transaction.run(
        _UPDATE,
        key=after.id,
        closed=after.closed,
        format=after.format,
        snapshot=after.snapshot,
        stakes=after.stakes,
        said=after.said,
        deadline=after.deadline,
        updated_at=after.updated_at,
        **({"channel": after.channel, "slot": after.slot} if moved else {}),
    )


def set_message(transaction: Transaction, table_id: str, message: str | None) -> None:
    transaction.run(_UPDATE, key=table_id, message=message)


def reseat(
    transaction: Transaction, row: TableRow, leaving: Iterable[str], arriving: Iterable[str]
) -> None:
    for player in leaving:
        transaction.run(_STAND_UP, player=player, channel=row.channel, game=row.game)
    for player in arriving:
        transaction.run(_SIT, player=player, channel=row.channel, game=row.game, table_id=row.id)


def discard(transaction: Transaction, table_id: str) -> None:
    transaction.run(_CLEAR_SEATS, key=table_id)
    transaction.run(_DELETE, key=table_id)
