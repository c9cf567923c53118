"""Builds the statements that moderation's steps write."""

from sqlalchemy import Executable, delete, or_, select

from upcard.store.schema import players, room_bans


def lift_room_bans(community: str, player: str) -> Executable:
    """Returns the statement that lets each of this player's accounts back into a room."""
    theirs = or_(players.c.id == player, players.c.linked_to == player)
    banned = room_bans.c.player.in_(select(players.c.id).where(theirs))
    return delete(room_bans).where(room_bans.c.community == community, banned)
