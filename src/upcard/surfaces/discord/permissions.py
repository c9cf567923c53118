"""What the bot must be allowed to do."""

from collections.abc import Iterable

import discord

from upcard.phrases import Listing, listing, say

_IN_CHANNEL = ("view_channel", "send_messages", "attach_files")
_IN_THREAD = ("view_channel", "send_messages_in_threads", "attach_files")
EVERYWHERE = tuple(dict.fromkeys(_IN_CHANNEL + _IN_THREAD))
NEEDED = discord.Permissions(**dict.fromkeys(EVERYWHERE, True))


def lacking(held: discord.Permissions, needed: Iterable[str] = EVERYWHERE) -> list[str]:
    return [] if held.administrator else [name for name in needed if not getattr(held, name)]


def lacking_in(channel: object, held: discord.Permissions) -> list[str]:
    if isinstance(channel, discord.Thread):
        return lacking(held, _IN_THREAD)
    return lacking(held, _IN_CHANNEL) if isinstance(channel, discord.abc.GuildChannel) else []


def named(permissions: Iterable[str]) -> Listing:
    return listing(say(f"discord.permission.{name}") for name in permissions)
