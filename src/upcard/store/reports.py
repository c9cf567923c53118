"""Reads what the web pages show of a community. No query reads all of its results."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import bindparam, func, select, union_all

from upcard.engine.platforms import DISCORD, ROOM
from upcard.store.database import Transaction
from upcard.store.schema import (
    BOT_OR_BLOCKED,
    HOME,
    IN_TOP,
    OUTSIDE_TOP,
    channels,
    communities,
    facts,
    members,
    players,
    rounds,
    stamp,
)
from upcard.store.searching import any_holds
from upcard.text.cleaning import name_key


class MemberRow(NamedTuple):
    player: str
    account: str  # the one in use, which is another only for a linked player
    name: str | None  # None once forgotten
    nickname: str | None
    chips: int | None
    bot: bool | None
    blocked_until: int | None
    aside: int | None


class ChannelRow(NamedTuple):
    id: str
    title: str | None
    overlay_token: str
    place: str
    place_title: str | None
    community: str
    shares: str | None


_HERE = members.c.community == bindparam("community")
_IN_USE = players.c.id == func.coalesce(members.c.account, members.c.player)
_MEMBER_ROWS = (
    select(members.c.player, players.c.id, players.c.name)
    .add_columns(members.c.nickname, members.c.chips, members.c.bot, members.c.blocked_until)
    .add_columns(members.c.aside)
    .join_from(members, players, _IN_USE)
    .where(_HERE)
)
_COUNT = select(func.count()).where(_HERE)
# Everyone less the bots, as each of those is counted in an index alone.
_MEMBERS = select(
    _COUNT.scalar_subquery()
    - _COUNT.where(BOT_OR_BLOCKED, members.c.bot.is_not(None)).scalar_subquery()
)
_CHANNELS = (
    select(channels.c.id, channels.c.title, channels.c.overlay_token, HOME, communities.c.title)
    .add_columns(channels.c.community, channels.c.shares)
    .join_from(channels, communities, communities.c.id == HOME)
    .order_by(channels.c.active_at.desc(), channels.c.id)
)
_ROUNDS = select(func.count()).where(
    rounds.c.community == bindparam("community"),
    rounds.c.game == bindparam("game"),
    rounds.c.ended_at >= bindparam("start"),
    rounds.c.ended_at < bindparam("end"),
)
_IS_PLAYERS_ROOM = communities.c.id.startswith(f"{ROOM.name}:")
_CAN_BE_JOINED = (~_IS_PLAYERS_ROOM, ~communities.c.id.startswith(f"{DISCORD.name}:dm-"))
_LIVELIEST = (
    select(communities.c.id)
    .join_from(communities, channels, channels.c.community == communities.c.id, isouter=True)
    .where(communities.c.joined_to.is_(None))
    .group_by(communities.c.id)
    .order_by(
        _IS_PLAYERS_ROOM, func.max(channels.c.active_at).desc().nulls_last(), communities.c.id
    )
)


def member(transaction: Transaction, community: str, player: str) -> MemberRow | None:
    row = transaction.row(_MEMBER_ROWS.where(members.c.player == player), community=community)
    return MemberRow(*row) if row else None


def balances(
    transaction: Transaction, community: str, search: str, skip: int, limit: int
) -> list[MemberRow]:
    """Returns members, the richest first. A search by name also finds those with no wallet."""
    if part := name_key(search):
        account, nicknamed = players.alias(), members.alias()
        found = [
            select(func.coalesce(account.c.linked_to, account.c.id)).where(
                any_holds(part, account.c.name_key)
            ),
            select(nicknamed.c.player).where(
                nicknamed.c.community == community,
                nicknamed.c.nickname_key.is_not(None),
                any_holds(part, nicknamed.c.nickname_key),
            ),
        ]
    else:
        wallets = select(members.c.player).where(_HERE, members.c.chips.is_not(None))
        first = wallets.order_by(members.c.chips.desc(), members.c.player.desc())
        halves = (first.where(half).limit(skip + limit) for half in (IN_TOP, OUTSIDE_TOP))
        found = [select(half.subquery()) for half in halves]
    query = (
        _MEMBER_ROWS.where(members.c.player.in_(union_all(*found)))
        .order_by(members.c.chips.desc().nulls_last(), members.c.player.desc())
        .offset(skip)
        .limit(limit)
    )
    return [MemberRow(*row) for row in transaction.rows(query, community=community)]


def blocked(transaction: Transaction, community: str) -> list[MemberRow]:
    query = _MEMBER_ROWS.where(BOT_OR_BLOCKED, members.c.blocked_until.is_not(None))
    query = query.order_by(members.c.blocked_until, players.c.name_key)
    return [MemberRow(*row) for row in transaction.rows(query, community=community)]


def channels_of(transaction: Transaction, community: str) -> list[ChannelRow]:
    """Returns the community's channels, the most recently active first."""
    query = _CHANNELS.where(channels.c.community == community)
    return [ChannelRow(*row) for row in transaction.rows(query)]


def channels_to_join(
    transaction: Transaction, community: str, search: str, limit: int
) -> list[ChannelRow]:
    """Returns other communities' channels, except players' rooms and direct messages."""
    query = _CHANNELS.where(*_CAN_BE_JOINED, channels.c.community != community)
    if search:
        query = query.where(any_holds(search, HOME, communities.c.title, channels.c.title))
    return [ChannelRow(*row) for row in transaction.rows(query.limit(limit))]


def can_be_joined(transaction: Transaction, channel: str) -> bool:
    return transaction.row(_CHANNELS.where(*_CAN_BE_JOINED, channels.c.id == channel)) is not None


def member_count(transaction: Transaction, community: str) -> int:
    return int(transaction.value(_MEMBERS, community=community))


def any_round(transaction: Transaction) -> bool:
    return transaction.value(select(rounds.c.id).limit(1)) is not None


def any_import(transaction: Transaction) -> bool:
    marks = select(facts.c.name).where(facts.c.name.startswith("import/"))
    return transaction.value(marks.limit(1)) is not None


def rounds_by_day(
    transaction: Transaction, community: str, game: str, days: Sequence[datetime]
) -> list[int]:
    """Returns the number of rounds that ended on each of these days."""
    # Counting each day's stretch of the index is several times quicker than grouping.
    return [
        transaction.value(
            _ROUNDS,
            community=community,
            game=game,
            start=stamp(day),
            end=stamp(day + timedelta(days=1)),
        )
        for day in days
    ]


def liveliest(transaction: Transaction, search: str, limit: int) -> list[str]:
    """Returns communities' ids, the most recently played in first, players' rooms last."""
    query = _LIVELIEST
    if search:
        place = communities.alias()
        found = select(func.coalesce(place.c.joined_to, place.c.id))
        found = found.where(any_holds(search, place.c.id, place.c.title))
        query = query.where(communities.c.id.in_(found))
    return [row[0] for row in transaction.rows(query.limit(limit))]
