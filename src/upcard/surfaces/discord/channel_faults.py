"""Says why the bot could not use a channel for the log, for scheduled posts or for games."""

from collections.abc import Iterable, Sequence

import discord
from discord.abc import GuildChannel

from upcard.runtime.messages import ChannelPurpose
from upcard.surfaces.discord import permissions
from upcard.text.cleaning import clean_name
from upcard.text.phrases import Mention, Phrase, say

AnyChannel = GuildChannel | discord.Thread


def called(word: str, channels: Iterable[AnyChannel]) -> list[AnyChannel]:
    """Returns the channels with this id or lower-case name. A category gives way to the rest."""
    found = [each for each in channels if word in (str(each.id), each.name.lower())]
    return [each for each in found if not isinstance(each, discord.CategoryChannel)] or found


def fault_in(
    named: Sequence[AnyChannel],
    purpose: ChannelPurpose,
    me: discord.Member,
    channels: Sequence[AnyChannel],
) -> Phrase | None:
    """Returns the fault and its cure, unless one of these channels will do.

    `channels` is the server's, among which a thread's parent is found.
    """
    faults = [_fault(each, purpose, me, channels) for each in named]
    return faults[0] if faults and all(faults) else None


def _fault(
    channel: AnyChannel, purpose: ChannelPurpose, me: discord.Member, channels: Sequence[AnyChannel]
) -> Phrase | None:
    if isinstance(channel, discord.CategoryChannel):
        return say("channel.category", channel=clean_name(channel.name))
    if isinstance(channel, discord.ForumChannel) and purpose != "games":
        return say("channel.forum", channel=_mention(channel))

    # A thread has no permissions of its own.
    in_thread = isinstance(channel, discord.Thread)
    holder_id = channel.parent_id if isinstance(channel, discord.Thread) else channel.id
    holder = next((each for each in channels if each.id == holder_id), None)
    if not isinstance(holder, GuildChannel):
        return None
    # The subclasses would also list all that is useless without one that is missing.
    held = GuildChannel.permissions_for(holder, me)
    if isinstance(channel, discord.Thread) and channel.locked and not held.manage_threads:
        return say("channel.locked", channel=_mention(channel))

    in_thread |= isinstance(channel, discord.ForumChannel)
    lacking = permissions.lacking(held, permissions.needed(in_thread=in_thread))
    if purpose == "log":  # it shows no pictures
        lacking = [name for name in lacking if name != "attach_files"]
    elif purpose == "games" and not permissions.lacking(held, permissions.needed(in_thread=True)):
        lacking = [] if isinstance(holder, discord.TextChannel) else lacking  # its threads will do
    if not lacking:
        return None
    names, where = permissions.named(lacking), _mention(holder)
    return say("channel.closed", channel=_mention(channel), permissions=names, where=where)


def _mention(channel: AnyChannel) -> Mention:
    return Mention(channel.mention, f"#{clean_name(channel.name)}")
