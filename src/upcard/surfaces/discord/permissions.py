"""Lists and names the permissions that the bot needs."""

from collections.abc import Iterable

import discord

from upcard.text.phrases import Listing, listing, say

_IN_CHANNEL = ("view_channel", "send_messages", "attach_files")
_IN_THREAD = ("view_channel", "send_messages_in_threads", "attach_files")
EVERYWHERE = tuple(dict.fromkeys(_IN_CHANNEL + _IN_THREAD))
NEEDED = discord.Permissions(**dict.fromkeys(EVERYWHERE, True))


def lacking(held: discord.Permissions, names: Iterable[str] = EVERYWHERE) -> list[str]:
    return [] if held.administrator else [name for name in names if not getattr(held, name)]


def needed(*, in_thread: bool) -> tuple[str, ...]:
    return _IN_THREAD if in_thread else _IN_CHANNEL


def named(permissions: Iterable[str]) -> Listing:
    return listing(say(f"discord.permission.{name}") for name in permissions)
