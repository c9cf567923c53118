"""Reads the audit, and notes which of its lines have been posted."""

from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Column, ColumnElement, and_, exists, func, or_, select, update

from upcard.store.audit import HOST, AuditRow
from upcard.store.database import Transaction
from upcard.store.schema import audit, members, players, stamp
from upcard.store.searching import any_holds


class Filter(NamedTuple):
    """Chooses lines of the audit. A field that is left empty lets everything through."""

    actor: str = ""  # part of a name
    host_too: bool = False  # `actor` is also part of what the host is called
    action: str = ""
    target: str = ""  # part of a name
    since: datetime | None = None
    until: datetime | None = None


_ROWS = select(*(audit.c[name] for name in AuditRow._fields))


def latest(transaction: Transaction, community: str, limit: int) -> list[AuditRow]:
    query = _ROWS.where(audit.c.community == community).order_by(audit.c.id.desc()).limit(limit)
    return [AuditRow(*row) for row in transaction.rows(query)]


def matching(
    transaction: Transaction, community: str, wanted: Filter, before: int | None, limit: int
) -> list[tuple[int, AuditRow]]:
    """Returns lines with their ids, the newest first, of those with an id below `before`."""
    row, query = audit.c, _ROWS.add_columns(audit.c.id).where(audit.c.community == community)
    if wanted.actor:
        named = _is_called(row.actor, wanted.actor)
        query = query.where(or_(named, row.actor == HOST) if wanted.host_too else named)
    if wanted.target:
        query = query.where(_is_called(row.target, wanted.target))
    if wanted.action:
        query = query.where(row.action == wanted.action)
    if wanted.since:
        query = query.where(row.at >= stamp(wanted.since))
    if wanted.until:
        query = query.where(row.at < stamp(wanted.until))
    if before:
        query = query.where(row.id < before)
    rows = transaction.rows(query.order_by(row.id.desc()).limit(limit))
    return [(each.id, AuditRow(*each[:-1])) for each in rows]


def _is_called(column: Column[Any], part: str) -> ColumnElement[bool]:
    """Returns the condition that a player has this text in an account's name or their nickname."""
    player = func.coalesce(players.c.linked_to, players.c.id)
    here = and_(members.c.player == player, members.c.community == audit.c.community)
    nicknamed = exists().where(here, any_holds(part, members.c.nickname_key))
    return exists().where(
        or_(players.c.id == column, players.c.linked_to == column),
        or_(any_holds(part, players.c.name_key), nicknamed.correlate(players, audit)),
    )


def communities_with_unposted(transaction: Transaction) -> list[str]:
    query = select(audit.c.community).where(audit.c.unposted.is_not(None)).distinct()
    return [row[0] for row in transaction.rows(query)]


def take_unposted(transaction: Transaction, community: str, limit: int) -> list[AuditRow]:
    """Returns the oldest lines that have not been posted, and marks them as posted."""
    waiting = (audit.c.unposted.is_not(None), audit.c.community == community)
    query = _ROWS.add_columns(audit.c.id).where(*waiting).order_by(audit.c.id).limit(limit)
    rows = transaction.rows(query)
    taken = audit.c.id.in_([row.id for row in rows])
    transaction.run(update(audit).where(taken).values(unposted=None))
    return [AuditRow(*row[:-1]) for row in rows]
