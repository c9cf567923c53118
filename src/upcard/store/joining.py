"""Moves rows between communities, and keeps the codes that join places and link accounts."""

import hashlib
from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Select, Table, delete, exists, func, not_, or_, select, update

from upcard.store import bulk
from upcard.store.changes import GameDataRow, Member
from upcard.store.database import Transaction
from upcard.store.schema import (
    audit,
    channels,
    codes,
    communities,
    ledger,
    members,
    notes,
    players,
    results,
    rounds,
    seats,
    stamp,
    tables,
    timers,
    transfers,
)

SEVERAL = "*"  # as a member's home: they play in more than one of the joined places


class Code(NamedTuple):
    """From the moment it is given until both sides have confirmed."""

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


def save_code(transaction: Transaction, code: Code) -> None:
    """It replaces the account's last one of that kind."""
    bulk.insert(transaction, codes, Code._fields, [code], replacing=Code._fields[2:])


def drop_code(transaction: Transaction, code: Code) -> None:
    bulk.delete(transaction, codes, [code[:2]])


def _codes(transaction: Transaction, kind: str, now: datetime, *which: Any) -> list[Code]:
    valid = select(codes).where(codes.c.kind == kind, codes.c.expires_at > stamp(now), *which)
    query = valid.order_by(codes.c.expires_at.desc()).with_for_update()
    return [Code(*row) for row in transaction.rows(query)]


def unused_code(transaction: Transaction, kind: str, typed: str, now: datetime) -> Code | None:
    unused = (codes.c.digest == digest_of(typed), codes.c.other_account.is_(None))
    return next(iter(_codes(transaction, kind, now, *unused)), None)


def code_awaiting(transaction: Transaction, kind: str, account: str, now: datetime) -> Code | None:
    """The latest one that has been typed, with this account on either side."""
    party = or_(codes.c.account == account, codes.c.other_account == account)
    typed = codes.c.other_account.is_not(None)
    return next(iter(_codes(transaction, kind, now, party, typed)), None)


def places_of(transaction: Transaction, community: str) -> Sequence[Any]:
    """The id and title of the community's own place, and of each that is joined to it."""
    either = or_(communities.c.id == community, communities.c.joined_to == community)
    query = select(communities.c.id, communities.c.title).where(either)
    return transaction.rows(query.order_by(communities.c.id))


def _channels_in(community: str) -> Select[tuple[str]]:
    return select(channels.c.id).where(channels.c.community == community)


def has_game_in_play(transaction: Transaction, community: str) -> bool:
    taken = or_(tables.c.shared, tables.c.id.in_(select(seats.c.table_id)))
    open_here = (not_(tables.c.closed), tables.c.channel.in_(_channels_in(community)))
    return transaction.row(select(tables.c.id).where(*open_here, taken).limit(1)) is not None


def count_players(transaction: Transaction, community: str) -> int:
    playing = (members.c.talker.is_(None), members.c.bot.is_(None))
    query = select(func.count()).where(members.c.community == community, *playing)
    return int(transaction.value(query))


def accounts_of(transaction: Transaction, player: str) -> list[str]:
    """The player's own id first."""
    linked = select(players.c.id).where(players.c.linked_to == player).order_by(players.c.id)
    return [player, *(row[0] for row in transaction.rows(linked))]


def linked_accounts(transaction: Transaction) -> dict[str, list[str]]:
    """Every player's further accounts."""
    found: dict[str, list[str]] = {}
    query = select(players.c.linked_to, players.c.id).where(players.c.linked_to.is_not(None))
    for player, account in transaction.rows(query):
        found.setdefault(player, []).append(account)
    return found


def memberships(transaction: Transaction, *which: Any) -> list[Member]:
    query = select(*(members.c[name] for name in Member.__struct_fields__)).where(*which)
    return [Member(*row) for row in transaction.rows(query)]


def members_of(transaction: Transaction, community: str) -> list[Member]:
    return memberships(transaction, members.c.community == community)


def everywhere(transaction: Transaction, player: str) -> list[Member]:
    return memberships(transaction, members.c.player == player)


def game_data_of(transaction: Transaction, community: str, player: str) -> list[GameDataRow]:
    key = ("player", "community")
    return bulk.get_as(transaction, notes, GameDataRow, key, [(player, community)])


def with_game_data_in_both(transaction: Transaction, source: str, target: str) -> list[str]:
    """Players, and "" for the communities' own boards."""
    first, second = (select(notes.c.player).filter_by(community=id) for id in (source, target))
    return sorted(row[0] for row in transaction.rows(first.intersect(second)))


def rounds_played_in(transaction: Transaction, community: str, place: str, game: str) -> list[str]:
    """Returns the data of a game's rounds in one of the community's places."""
    there = func.coalesce(rounds.c.place, community) == place
    query = select(rounds.c.data).where(
        rounds.c.community == community, rounds.c.game == game, there
    )
    return [row[0] for row in transaction.rows(query)]


def move_everything(transaction: Transaction, source: str, target: str) -> None:
    """No player, and no board of the communities' own, may be in both."""
    for community in (source, target):
        alone = ~exists().where(communities.c.joined_to == community)
        homeless = (members.c.community == community, members.c.home.is_(None), alone)
        transaction.run(update(members).where(*homeless).values(home=community))
    # A game's own timer names its community, and is made again when someone next plays.
    of_the_community = (
        tables.c.slot.like("community/%"),
        tables.c.channel.in_(_channels_in(source)),
    )
    transaction.run(delete(tables).where(*of_the_community))
    kept = timers.alias()
    twin = exists().where(kept.c.community == target, kept.c.name == timers.c.name)
    transaction.run(delete(timers).where(timers.c.community == source, twin))
    at_home = func.coalesce(channels.c.home, channels.c.community)
    both = channels.c.community.in_([source, target])
    transaction.run(update(channels).where(both).values(home=at_home))
    for table in (rounds, audit):
        moved = {"community": target, "place": func.coalesce(table.c.place, source)}
        transaction.run(update(table).where(table.c.community == source).values(moved))
    for table in (channels, members, ledger, results, notes, timers, transfers):
        transaction.run(update(table).where(table.c.community == source).values(community=target))
    following = or_(communities.c.id == source, communities.c.joined_to == source)
    transaction.run(update(communities).where(following).values(joined_to=target))
    transaction.run(update(communities).where(communities.c.id == target).values(joined_to=None))


def move_out(
    transaction: Transaction, community: str, place: str, leaving: Collection[str]
) -> None:
    """Makes a joined place a community again, with its channels, records and these players."""
    its_own = (channels.c.community == community, channels.c.home == place)
    its_channels = select(channels.c.id).where(*its_own)
    transaction.run(
        delete(tables).where(tables.c.slot.like("community/%"), tables.c.channel.in_(its_channels))
    )
    transaction.run(
        update(timers)
        .where(timers.c.community == community, timers.c.channel.in_(its_channels))
        .values(community=place)
    )
    transaction.run(
        update(channels).where(*its_own).values(community=place, home=None, shares=None)
    )
    for table in (rounds, audit):
        there = (table.c.community == community, table.c.place == place)
        transaction.run(update(table).where(*there).values(community=place, place=None))
    ordered = sorted(leaving)
    for start in range(0, len(ordered), 500):
        for table in (members, ledger, results, notes):
            _move_players(transaction, table, community, place, ordered[start : start + 500])
    transaction.run(update(members).where(members.c.community == place).values(home=None))
    transaction.run(update(communities).where(communities.c.id == place).values(joined_to=None))
    if len(places_of(transaction, community)) == 1:
        for table in (channels, members):
            transaction.run(update(table).where(table.c.community == community).values(home=None))
    lone = select(channels.c.shares).where(channels.c.community == community)
    lone = lone.group_by(channels.c.shares).having(func.count() == 1)
    transaction.run(update(channels).where(channels.c.shares.in_(lone)).values(shares=None))


def _move_players(
    transaction: Transaction, table: Table, source: str, target: str, ids: Sequence[str]
) -> None:
    theirs = (table.c.player.in_(ids), table.c.community == source)
    transaction.run(update(table).where(*theirs).values(community=target))


def move_transfers(transaction: Transaction, source: str, target: str) -> None:
    theirs = transfers.c.community == source
    transaction.run(update(transfers).where(theirs).values(community=target))


def share_tables(transaction: Transaction, ids: Collection[str], group: str) -> None:
    """These channels, and any that already share with one of them."""
    groups = select(channels.c.shares).where(channels.c.id.in_(ids))
    sharing = or_(channels.c.id.in_(ids), channels.c.shares.in_(groups))
    transaction.run(update(channels).where(sharing).values(shares=group))


def link(transaction: Transaction, accounts: Collection[str], player: str | None) -> None:
    transaction.run(update(players).where(players.c.id.in_(accounts)).values(linked_to=player))
