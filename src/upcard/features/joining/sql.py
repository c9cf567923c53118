"""Stores codes, and moves rows between communities. Each table's rules say how its rows move.

Every statement here is led by the side that moves, so that a small place is quick to join or part.
"""

import hashlib
import secrets
from collections.abc import Collection
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Executable, Select, delete, exists, func, insert, or_, select, update

from upcard.store import bulk, joining
from upcard.store.changes import Member
from upcard.store.core_rules import every_rule
from upcard.store.database import Transaction
from upcard.store.row_rules import Parting, Wallet
from upcard.store.schema import (
    BOT_OR_BLOCKED,
    HOME,
    IN_TOP,
    OUTSIDE_TOP,
    channels,
    codes,
    communities,
    in_community,
    members,
    notes,
    players,
    rounds,
    stamp,
    tables,
    timers,
    transfers,
)

_FIRST_COUNT = 1000


class Code(NamedTuple):
    """A code is stored from the moment it is given until both sides have confirmed."""

    kind: str  # "connect" or "link"
    account: str  # who asked for it
    channel: str
    digest: str
    expires_at: int
    other_account: str | None = None  # who typed it, which uses it up
    other_channel: str | None = None
    confirmed_by: str | None = None


def digest_of(code: str) -> str:
    return hashlib.sha256(code.encode()).hexdigest()


def saving(code: Code) -> list[Executable]:
    """Returns the statements that store a code, in place of the account's last of that kind."""
    return [dropping(code), insert(codes).values(code._asdict())]


def dropping(code: Code) -> Executable:
    return delete(codes).where(codes.c.kind == code.kind, codes.c.account == code.account)


def _codes(transaction: Transaction, kind: str, now: datetime, *which: Any) -> list[Code]:
    valid = select(codes).where(codes.c.kind == kind, codes.c.expires_at > stamp(now), *which)
    query = valid.order_by(codes.c.expires_at.desc()).with_for_update()
    return [Code(*row) for row in transaction.rows(query)]


def unused_code(transaction: Transaction, kind: str, typed: str, now: datetime) -> Code | None:
    unused = (codes.c.digest == digest_of(typed), codes.c.other_account.is_(None))
    return next(iter(_codes(transaction, kind, now, *unused)), None)


def code_awaiting(transaction: Transaction, kind: str, account: str, now: datetime) -> Code | None:
    """Returns the latest code that has been typed, with this account on either side."""
    party = or_(codes.c.account == account, codes.c.other_account == account)
    typed = codes.c.other_account.is_not(None)
    return next(iter(_codes(transaction, kind, now, party, typed)), None)


def count_players(transaction: Transaction, community: str, limit: int | None = None) -> int:
    """Counts the members who are neither bots nor mere talkers, or at least `limit` of them."""
    blocked = (BOT_OR_BLOCKED, members.c.talker.is_(None), members.c.bot.is_(None))
    here = select(members.c.player).where(members.c.community == community).limit(limit)
    # In two parts, each of which has an index.
    parts = (here.where(IN_TOP), here.where(*blocked))
    return sum(transaction.value(select(func.count()).select_from(p.subquery())) for p in parts)


def has_more_players(transaction: Transaction, community: str, than: str) -> bool:
    """Compares two communities, counting little further than the smaller one's players."""
    limit = _FIRST_COUNT
    while True:
        ours, theirs = (count_players(transaction, each, limit) for each in (community, than))
        if min(ours, theirs) < limit:
            return ours > theirs
        limit *= 8


def members_of_both(transaction: Transaction, source: str, target: str) -> list[Member]:
    """Returns the source's members who are members of the target too."""
    twin = members.alias()
    also = exists().where(twin.c.player == members.c.player, twin.c.community == target)
    return joining.memberships(transaction, members.c.community == source, also)


def members_among(transaction: Transaction, community: str, ids: Collection[str]) -> list[Member]:
    keys = [(player, community) for player in ids]
    return bulk.get_as(transaction, members, Member, ("player", "community"), keys)


def members_with_accounts_on(
    transaction: Transaction, community: str, platforms: Collection[str]
) -> list[Member]:
    """Returns the members who have an account on one of these platforms."""
    player = func.coalesce(players.c.linked_to, players.c.id)
    theirs = members.c.player.in_(select(player).where(players.c.platform.in_(platforms)))
    return joining.memberships(transaction, theirs, members.c.community.concat("") == community)


def holders_and_chips(transaction: Transaction, community: str, *, aside: bool) -> tuple[int, int]:
    """Returns how many members have chips, and how many they have. `aside` counts those too."""
    held = func.coalesce(members.c.chips, 0) + func.coalesce(members.c.aside, 0)
    chips = held if aside else members.c.chips
    query = select(func.count(), func.sum(chips)).where(members.c.community == community, chips > 0)
    parts = [transaction.row(query.where(indexed)) for indexed in (IN_TOP, OUTSIDE_TOP)]
    return sum(holders for holders, _ in parts), sum(int(total or 0) for _, total in parts)


def with_game_data_in_both(transaction: Transaction, source: str, target: str) -> list[str]:
    """Returns the players who have game data in both, and "" for the communities' own boards."""
    twin = notes.alias()
    also = exists().where(twin.c.player == notes.c.player, twin.c.community == target)
    query = select(notes.c.player).where(in_community(notes, source), also)
    return sorted({row[0] for row in transaction.rows(query)})


def rounds_played_in(
    transaction: Transaction, community: str, places: Collection[str], game: str
) -> list[str]:
    """Returns the data of a game's rounds in places that are joined to the community."""
    there = (rounds.c.place.in_(places), rounds.c.community == community)
    query = select(rounds.c.data).where(*there, rounds.c.game.concat("") == game)
    return [row[0] for row in transaction.rows(query)]


def named_by_timers(transaction: Transaction, community: str) -> set[str]:
    """Returns what follows the slash in each of the community's timers, such as a player."""
    names = transaction.rows(select(timers.c.name).where(timers.c.community == community))
    return {row[0].partition("/")[2] for row in names}


def move_wallet_rows(transaction: Transaction, source: Wallet, target: Wallet) -> None:
    for rule in every_rule():
        rule.move_wallet(transaction, source, target)


def link(transaction: Transaction, source: str, target: str) -> None:
    """Makes a player's accounts play as another player. Their wallets must have moved already."""
    for rule in every_rule():
        rule.link(transaction, source, target)
    theirs = or_(players.c.id == source, players.c.linked_to == source)
    transaction.run(update(players).where(theirs).values(linked_to=target))


def unlink(transaction: Transaction, accounts: Collection[str]) -> None:
    transaction.run(update(players).where(players.c.id.in_(accounts)).values(linked_to=None))


def move_in(transaction: Transaction, source: str, target: str) -> None:
    """Makes a community part of another. Members and game data of both must be merged already."""
    homeless = (members.c.community == source, members.c.home.is_(None))
    transaction.run(update(members).where(*homeless).values(home=source))
    _drop_community_tables(transaction, select(channels.c.id).filter_by(community=source))
    for rule in every_rule():
        rule.connect(transaction, source, target)
    both = update(channels).where(channels.c.community.in_([source, target]))
    transaction.run(both.values(community=target, home=HOME.element))
    following = or_(communities.c.id == source, communities.c.joined_to == source)
    transaction.run(update(communities).where(following).values(joined_to=target))


def move_out(transaction: Transaction, parting: Parting) -> None:
    """Makes joined places a community of their own, with their channels, records and people."""
    new = parting.new_community
    _drop_community_tables(transaction, parting.channels)
    for rule in every_rule():
        rule.disconnect(transaction, parting)
    # They may go on sharing tables with each other, but not with those that they leave.
    theirs = channels.c.id.in_(parting.channels)
    groups = select(channels.c.shares).where(theirs, channels.c.shares.is_not(None)).distinct()
    for (group,) in transaction.rows(groups):
        sharing = update(channels).where(theirs, channels.c.shares == group)
        transaction.run(sharing.values(shares=secrets.token_hex(8)))
    transaction.run(update(channels).where(theirs).values(community=new))
    following = update(communities).where(communities.c.id.in_(parting.places))
    transaction.run(following.values(joined_to=func.nullif(new, communities.c.id)))
    for community in (parting.community, new):
        _tidy(transaction, community)


def _drop_community_tables(transaction: Transaction, where: Select[tuple[str]]) -> None:
    """Deletes the games' own timers, which name a community. The next play makes them again."""
    theirs = (tables.c.slot.like("community/%"), tables.c.channel.in_(where))
    transaction.run(delete(tables).where(*theirs))


def _tidy(transaction: Transaction, community: str) -> None:
    """Clears the marks of being joined from a place that is alone, and a channel that is."""
    here = channels.c.community == community
    if len(joining.places_of(transaction, community)) == 1:
        transaction.run(update(channels).where(here).values(home=None))
        for away in (members.c.home < community, members.c.home > community):
            theirs = update(members).where(members.c.community == community, away)
            transaction.run(theirs.values(home=None))
    lone = select(channels.c.shares).where(here)
    lone = lone.group_by(channels.c.shares).having(func.count() == 1)
    transaction.run(update(channels).where(here, channels.c.shares.in_(lone)).values(shares=None))


def move_transfers(transaction: Transaction, source: str, target: str) -> None:
    theirs = in_community(transfers, source)
    transaction.run(update(transfers).where(theirs).values(community=target))


def share_tables(transaction: Transaction, ids: Collection[str], group: str) -> None:
    """Makes these channels share their tables, with any that already share with one of them."""
    groups = select(channels.c.shares).where(channels.c.id.in_(ids))
    sharing = or_(channels.c.id.in_(ids), channels.c.shares.in_(groups))
    transaction.run(update(channels).where(sharing).values(shares=group))
