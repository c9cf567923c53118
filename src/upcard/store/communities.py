"""Stores communities and their channels. Whoever changes a community locks its row first."""

import hashlib
import json
import secrets
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import ARRAY, Text, any_, bindparam, func, or_, select, update

from upcard.engine.settings import BANK, BankLink
from upcard.store import bulk
from upcard.store.database import Transaction
from upcard.store.schema import channels, communities, stamp, timers


@dataclass(slots=True)
class ChannelRow:
    """A channel's row together with its community's."""

    id: str
    community: str
    title: str | None
    overlay_token: str
    last_event: int
    delivered: int
    lines_heard: int
    community_title: str | None
    settings: str
    messages: str
    live: bool
    payday: int | None


_JOINED = select(
    channels.c.id,
    channels.c.community,
    channels.c.title,
    channels.c.overlay_token,
    channels.c.last_event,
    channels.c.delivered,
    channels.c.lines_heard,
    communities.c.title.label("community_title"),
    communities.c.settings,
    communities.c.messages,
    communities.c.live,
    communities.c.payday,
).join_from(communities, channels, channels.c.community == communities.c.id)
_CHANNEL = _JOINED.where(channels.c.id == bindparam("key"))
_BY_TOKEN = _JOINED.where(channels.c.overlay_digest == bindparam("digest"))
_OF_COMMUNITY = _JOINED.where(channels.c.community == bindparam("key")).order_by(
    channels.c.active_at.desc(), channels.c.id
)
_COMMUNITY = select(communities).where(communities.c.id == bindparam("key"))
_LOCK_COMMUNITY = _COMMUNITY.with_for_update()
_ALL = select(communities).order_by(communities.c.id)
_LOCK_FREE = (
    select(communities)
    .where(communities.c.id == any_(bindparam("ids", type_=ARRAY(Text))))
    .order_by(communities.c.id)
    .with_for_update(skip_locked=True)
)
_SETTINGS = select(
    communities.c.id,
    communities.c.settings,
    communities.c.settings_version,
    communities.c.joined_to,
)
_VERSION = communities.c.settings_version
_UPDATE_COMMUNITY = update(communities).where(communities.c.id == bindparam("key"))
_UPDATE_CHANNEL = update(channels).where(channels.c.id == bindparam("key"))
_TIMERS = select(timers).where(timers.c.due_at <= bindparam("now"))
_PAYDAYS = (
    select(communities.c.id, communities.c.payday)
    .where(communities.c.payday <= bindparam("now"))
    .order_by(communities.c.payday)
)


def channel(transaction: Transaction, channel_id: str) -> ChannelRow | None:
    row = transaction.row(_CHANNEL, key=channel_id)
    return ChannelRow(*row) if row else None


def channel_by_overlay(transaction: Transaction, token: str) -> ChannelRow | None:
    row = transaction.row(_BY_TOKEN, digest=_digest(token))
    return ChannelRow(*row) if row else None


def channels_of(transaction: Transaction, community: str) -> list[ChannelRow]:
    """Returns a community's channels, the most recently active first."""
    return [ChannelRow(*row) for row in transaction.rows(_OF_COMMUNITY, key=community)]


def a_channel_of_each(transaction: Transaction, ids: Collection[str]) -> dict[str, str]:
    wanted = [(each,) for each in ids]
    return dict(bulk.get(transaction, channels, ("community", "id"), ("community",), wanted))


def community(transaction: Transaction, community_id: str) -> Any:
    return transaction.row(_COMMUNITY, key=community_id)


def banks(transaction: Transaction) -> dict[str, BankLink]:
    """Returns the bank of each community that has one."""
    likely = (communities.c.joined_to.is_(None), communities.c.settings.contains(f'"{BANK}"'))
    query = select(communities.c.id, communities.c.settings).where(*likely)
    found = {}
    for id, settings in transaction.rows(query.order_by(communities.c.id)):
        with suppress(ValueError):  # settings that cannot be read count as the defaults
            if link := BankLink.among(json.loads(settings)):
                found[id] = link
    return found


def bank_of(transaction: Transaction, community_id: str) -> BankLink | None:
    row = community(transaction, community_id)
    return BankLink.among(json.loads(row.settings)) if row else None


def everyone(transaction: Transaction) -> Sequence[Any]:
    return transaction.rows(_ALL)


def add_missing(transaction: Transaction, ids: Collection[str]) -> set[str]:
    """Returns those that were missing."""
    # Looking first, as an insert would wait for whoever has changed the row and not committed.
    found = bulk.get(transaction, communities, ("id",), ("id",), [(each,) for each in ids])
    rows = [(each, "{}", "{}", True) for each in sorted({*ids} - {row[0] for row in found})]
    bulk.insert(
        transaction, communities, ("id", "settings", "messages", "live"), rows, keeping=True
    )
    return {row[0] for row in rows}


def lock_free(transaction: Transaction, ids: Collection[str]) -> Sequence[Any]:
    """Locks and returns the communities that no other transaction holds, on PostgreSQL."""
    return transaction.rows(_LOCK_FREE, ids=list(ids)) if ids else ()


def lock_community(transaction: Transaction, community_id: str) -> Any:
    """Waits for a community's lock and returns its row, which is made if it is new."""
    row = transaction.row(_LOCK_COMMUNITY, key=community_id)
    if row is None:
        add_missing(transaction, [community_id])
        row = transaction.row(_LOCK_COMMUNITY, key=community_id)
    return row


def settings_since(transaction: Transaction, version: int | None) -> Sequence[Any]:
    """Returns the settings changed since that version, or with None all that ever were."""
    chosen = (
        or_(communities.c.settings != "{}", _VERSION.is_not(None))
        if version is None
        else version < _VERSION
    )
    return transaction.rows(_SETTINGS.where(chosen))


def next_settings_version(transaction: Transaction) -> int:
    return (transaction.value(select(func.max(_VERSION)).where(_VERSION.is_not(None))) or 0) + 1


def update_community(transaction: Transaction, community_id: str, **columns: Any) -> None:
    transaction.run(_UPDATE_COMMUNITY, key=community_id, **columns)


def update_channel(transaction: Transaction, channel_id: str, **columns: Any) -> None:
    transaction.run(_UPDATE_CHANNEL, key=channel_id, **columns)


def replace_overlay_token(transaction: Transaction, channel_id: str) -> None:
    update_channel(transaction, channel_id, **new_overlay())


def paydays_due(transaction: Transaction, now: datetime) -> Sequence[Any]:
    return transaction.rows(_PAYDAYS, now=stamp(now))


def timers_due(transaction: Transaction, now: datetime) -> Sequence[Any]:
    return transaction.rows(_TIMERS, now=stamp(now))


def real_id(transaction: Transaction, community_id: str) -> str:
    """Returns the community that a place is part of: its own, unless it has been joined."""
    row = community(transaction, community_id)
    return str(row.joined_to) if row and row.joined_to else community_id


def new_overlay() -> dict[str, str]:
    token = secrets.token_urlsafe(24)
    return {"overlay_token": token, "overlay_digest": _digest(token)}


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
