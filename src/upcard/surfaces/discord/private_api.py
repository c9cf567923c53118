"""Holds every use of discord.py's undocumented parts. Read it when upgrading the library."""

import socket
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import discord
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from upcard.config import Config


def use_addresses(config: Config) -> None:
    Route.BASE = config.discord_api_url
    DiscordWebSocket.DEFAULT_GATEWAY = URL(config.discord_gateway_url)


async def servers_of(client: discord.Client, limit: int) -> list[Any]:
    """Returns the bot's servers with its permissions, which `Client.fetch_guilds` leaves out."""
    return await client.http.get_guilds(limit, with_counts=False)


async def shard_limits(client: discord.Client) -> tuple[int, int]:
    """Returns the shards that Discord recommends, and how many may identify at once."""
    count, _, limits = await client.http.get_bot_gateway()
    return count, limits["max_concurrency"]


def take_raw(client: discord.Client, event: str, take: Callable[[Any], None]) -> None:
    """Hands over the event's JSON, and builds none of the library's objects from it."""
    client._connection.parsers[event] = take


def shorten_reconnect_pauses(shard: discord.ShardInfo) -> None:
    """Caps the pauses at 16 seconds. They would grow to 17 minutes, long after Discord is back."""
    shard._parent._backoff._max = 4


def silent_seconds(shard: discord.ShardInfo) -> float:
    heart = shard._parent.ws._keep_alive
    return time.perf_counter() - heart._last_recv if heart else float("inf")


async def send_heartbeat(shard: discord.ShardInfo) -> None:
    gateway = shard._parent.ws
    if heart := gateway._keep_alive:
        with suppress(OSError, discord.ConnectionClosed):
            await gateway.send_heartbeat(heart.beat())


def drop_connection(shard: discord.ShardInfo) -> None:
    """Drops a socket, so that the library resumes. Its own `reconnect` would first wait 30 s."""
    if line := shard._parent.ws.socket.get_extra_info("socket"):
        with suppress(OSError):
            line.shutdown(socket.SHUT_RDWR)
