"""Discord's channels and users, as the runtime's places and people."""

import discord

from upcard.platforms import bare_id
from upcard.runtime import Person, Place

_DIRECT = "dm-"


def place_of(channel_id: int, channel: object, guild: discord.Guild | None) -> Place:
    if guild is None:
        return Place(f"discord:{_DIRECT}{channel_id}", f"discord:{channel_id}")
    title, aliases = None, {str(channel_id)}
    if isinstance(channel, discord.abc.GuildChannel | discord.Thread):
        title = channel.name
        aliases.add(title.lower())
    if isinstance(channel, discord.Thread):
        aliases.add(str(channel.parent_id))
        if channel.parent:
            aliases.add(channel.parent.name.lower())
    community = f"discord:{guild.id}"
    return Place(community, f"discord:{channel_id}", guild.name, title, frozenset(aliases))


def person_of(user: discord.User | discord.Member, *, moderator: bool) -> Person:
    held = user.roles if isinstance(user, discord.Member) else []
    roles = frozenset(alias for role in held for alias in (str(role.id), role.name.lower()))
    return Person(f"discord:{user.id}", user.name, user.display_name, moderator, roles)


def server_of(place: Place) -> int | None:
    """None for a direct message."""
    community = bare_id(place.community)
    return int(community) if community.isdecimal() else None


def shard_of(place: Place, shard_count: int) -> int:
    return ((server_of(place) or 0) >> 22) % shard_count
