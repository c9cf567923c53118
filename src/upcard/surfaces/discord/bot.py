"""Routes the gateway's events, and tells the runtime where players can be heard."""

import asyncio
import logging
import time
from collections import defaultdict
from functools import partial
from typing import NamedTuple

import discord

from upcard.engine.platforms import DISCORD, platform_of
from upcard.runtime.messages import Place
from upcard.status import Problem, Status
from upcard.surfaces.discord import private_api, welcome
from upcard.surfaces.discord.inbound import interactions, text_commands
from upcard.surfaces.discord.inbound.requests import Inbox, server_of
from upcard.surfaces.discord.outbound.outbox import Outbox
from upcard.surfaces.discord.session import Session
from upcard.surfaces.tasks import wait_at_most
from upcard.text.phrases import say

logger = logging.getLogger(__name__)


class Shards(NamedTuple):
    total: int
    own: list[int]
    concurrency: int = 1  # how many may identify at once


class Bot(discord.AutoShardedClient):
    def __init__(
        self, session: Session, status: Status, shards: Shards, *, reads_messages: bool
    ) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True, messages=True, message_content=reads_messages),
            shard_count=shards.total,
            shard_ids=shards.own,
            max_messages=None,
            member_cache_flags=discord.MemberCacheFlags.none(),
            chunk_guilds_at_startup=False,
            guild_ready_timeout=0.1,  # nothing here waits for the list of servers
        )
        self.outbox = Outbox(session)
        self._session, self._runtime = session, session.runtime
        self._status = status
        self._shards = shards
        self._inbox = Inbox(self, session, self.outbox)
        self._online: set[int] = set()
        self._servers_away: set[int] = set()
        self._probing: dict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._identify_at: dict[int, float] = defaultdict(float)
        private_api.take_raw(self, "INTERACTION_CREATE", partial(interactions.take, self._inbox))
        private_api.take_raw(self, "MESSAGE_CREATE", partial(text_commands.take, self._inbox))
        private_api.take_raw(self, "MESSAGE_UPDATE", lambda _: None)  # each click comes back as one

    async def stay_connected(self) -> None:
        """Runs the gateway until cancelled, which is repeated as a connecting shard swallows it."""
        connection = asyncio.create_task(self.connect())
        try:
            await asyncio.shield(connection)
        finally:
            while connection.cancel():
                await asyncio.wait([connection], timeout=0.05)

    async def finish(self) -> None:
        """Refuses new requests and ends the rest. The next start delivers what is left."""
        self._inbox.stopping = True
        await wait_at_most(self._session.timing.finish, self._session.wait())

    def serves(self, place: Place) -> bool:
        return platform_of(place.community) is DISCORD and self._shard_of(place) in self._shards.own

    async def reachable(self, place: Place) -> bool:
        """Says whether a click there would arrive. A silent connection is probed first."""
        id, silence = self._shard_of(place), self._session.timing.silence
        if self._inbox.stopping or server_of(place) in self._servers_away:
            return False
        async with self._probing[id]:
            shard = self.get_shard(id)
            if shard is None or id not in self._online:
                return False
            if private_api.silent_seconds(shard) > silence:
                await private_api.send_heartbeat(shard)
            give_up_at = time.monotonic() + 2 * silence
            while private_api.silent_seconds(shard) > silence:
                if time.monotonic() > give_up_at:
                    logger.warning("%s", Problem(say("discord.status.silent")))
                    private_api.drop_connection(shard)
                    await self.on_shard_disconnect(id)
                    return False
                await asyncio.sleep(0.02)
        return True

    def _shard_of(self, place: Place) -> int:
        return (server_of(place) >> 22) % self._shards.total

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        bucket, now = (shard_id or 0) % self._shards.concurrency, time.monotonic()
        turn = max(now, self._identify_at[bucket])
        self._identify_at[bucket] = turn + self._session.timing.identify_gap * 1.05
        await asyncio.sleep(turn - now)

    async def on_shard_connect(self, id: int) -> None:
        self._runtime.give_fresh_turns(
            lambda place: self.serves(place) and self._shard_of(place) == id
        )
        self._online.add(id)
        if len(self._online) == len(self._shards.own):
            if not self._status.has_connected:
                print(f"Discord: connected as {self.user}.", flush=True)
            self._status.set("connected", say("discord.status.signedIn", name=str(self.user)))

    on_shard_resumed = on_shard_connect

    async def on_shard_disconnect(self, id: int) -> None:
        if shard := self.get_shard(id):
            private_api.shorten_reconnect_pauses(shard)
        if id in self._online and not self.is_closed():
            self._online.remove(id)
            self._status.set("connecting", say("discord.status.reconnecting", shard=id))

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self._session.start(welcome.greet(self._session, self.outbox, guild))

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self._servers_away.add(guild.id)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        if guild.id in self._servers_away:
            self._servers_away.remove(guild.id)
            self._runtime.give_fresh_turns(lambda place: place.community == f"discord:{guild.id}")

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._restore(f"discord:{event.channel_id}", {event.message_id})

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self._restore(f"discord:{event.channel_id}", event.message_ids)

    async def on_guild_channel_update(
        self, _: object, changed: discord.abc.GuildChannel | discord.Role
    ) -> None:
        """Tries the channel again, as the bot may have been given a permission that it lacked."""
        for channel in self.outbox.stuck_channels(f"discord:{changed.guild.id}"):
            self._restore(channel, set())

    on_guild_role_update = on_guild_channel_update

    def _restore(self, channel: str, deleted: set[int]) -> None:
        self._session.start(self.outbox.restore(channel, set(map(str, deleted))))

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        """Reports a deleted channel, which `channels` may list by id or by a unique name."""
        names = {channel.name.lower()} - {other.name.lower() for other in channel.guild.channels}
        ids = f"discord:{channel.guild.id}", f"discord:{channel.id}"
        place = Place(*ids, aliases=frozenset({str(channel.id), *names}))
        self._session.start(self._runtime.channel_deleted(place))

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        place = Place(f"discord:{event.guild_id}", f"discord:{event.thread_id}")
        self._session.start(self._runtime.channel_deleted(place))
