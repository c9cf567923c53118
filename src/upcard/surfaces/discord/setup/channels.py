"""Asks Discord whether the bot can post in the channels that communities have named."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import discord

from upcard.config import Config
from upcard.features.moderation.channel_uses import ChannelUse
from upcard.surfaces.discord.channel_faults import AnyChannel, called, fault_in
from upcard.surfaces.discord.setup import application
from upcard.text.cleaning import excerpt
from upcard.text.phrases import Phrase, say

SERVERS_CHECKED = 50  # each takes three calls or more


class _Server(NamedTuple):
    me: discord.Member
    channels: list[AnyChannel]


async def find_faults(
    config: Config, token: str, uses: Sequence[ChannelUse]
) -> list[tuple[ChannelUse, Phrase]]:
    """Returns each use that would not work, with the fault and its cure."""
    ids = list(dict.fromkeys(id for use in uses for id in use.servers))[:SERVERS_CHECKED]
    servers: dict[int, _Server] = {}
    async with application.signed_in(config, token) as (client, _):
        for id in ids:
            with suppress(discord.NotFound, discord.Forbidden):  # the bot has left it
                wanted = {use.channel for use in uses if id in use.servers}
                servers[id] = await _read_server(client, id, wanted)
    return [(use, fault) for use in uses if (fault := _fault_of(use, servers))]


async def _read_server(client: discord.Client, id: int, wanted: set[str]) -> _Server:
    assert client.user
    guild = await client.fetch_guild(id, with_counts=False)
    me = await guild.fetch_member(client.user.id)
    channels: list[AnyChannel] = list(await guild.fetch_channels())
    if not all(called(word, channels) for word in wanted):
        channels += await guild.active_threads()
    for word in wanted:
        if word.isdecimal() and len(word) <= 20 and not called(word, channels):
            with suppress(discord.NotFound, discord.Forbidden, discord.InvalidData):
                channels.append(await guild.fetch_channel(int(word)))  # an archived thread
    return _Server(me, channels)


def _fault_of(use: ChannelUse, servers: dict[int, _Server]) -> Phrase | None:
    if not (use.servers and all(id in servers for id in use.servers)):
        return None
    faults = [
        fault_in(named, use.purpose, me, channels)
        for me, channels in (servers[id] for id in use.servers)
        if (named := called(use.channel, channels))
    ]
    if not faults:
        return say("channel.missing", channel=f"#{use.title or excerpt(use.channel)}")
    return faults[0] if all(faults) else None
