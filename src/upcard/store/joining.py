"""Reads which places are one community, and which accounts are one player."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import not_, or_, select

from upcard.store import bulk
from upcard.store.changes import GameDataRow, Member
from upcard.store.database import Transaction
from upcard.store.schema import (
    channels,
    communities,
    members,
    notes,
    players,
    seats,
    tables,
)

SEVERAL = "*"  # as a member's home: they play in more than one of the joined places


def places_of(transaction: Transaction, community: str) -> Sequence[Any]:
    """Returns the id and title of the community's own place, and of each joined to it."""
    either = or_(communities.c.id == community, communities.c.joined_to == community)
    query = select(communities.c.id, communities.c.title).where(either)
    return transaction.rows(query.order_by(communities.c.id))


def has_game_in_play(transaction: Transaction, community: str) -> bool:
    """Tells whether a shared table is open in the community, or someone sits at their own."""
    its_channels = select(channels.c.id).where(channels.c.community == community)
    # Not by the channel's index, which would read a day of closed tables.
    open_here = (not_(tables.c.closed), tables.c.channel.concat("").in_(its_channels))
    shared = tables.c.slot.is_not(None) & tables.c.shared
    return any(
        transaction.row(select(tables.c.id).where(*open_here, taken).limit(1))
        for taken in (shared, tables.c.id.in_(select(seats.c.table_id)))
    )


def accounts_of(transaction: Transaction, player: str) -> list[str]:
    """Returns the player's accounts, with their own id first."""
    linked = select(players.c.id).where(players.c.linked_to == player).order_by(players.c.id)
    return [player, *(row[0] for row in transaction.rows(linked))]


def linked_accounts(transaction: Transaction) -> dict[str, list[str]]:
    """Returns every player's further accounts."""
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
    """Returns the player's membership of each community."""
    return memberships(transaction, members.c.player == player)


def game_data_of(transaction: Transaction, community: str, player: str) -> list[GameDataRow]:
    key = ("player", "community")
    return bulk.get_as(transaction, notes, GameDataRow, key, [(player, community)])
