"""Runs Discord's part of `upcard serve`."""

import asyncio

from upcard.config import Config
from upcard.runtime.runtime import Runtime
from upcard.status import Status, english
from upcard.surfaces.discord.setup.credentials import HOW_TO_GET_ONE, find_token
from upcard.surfaces.discord.timing import Timing
from upcard.text.phrases import say


async def run(
    runtime: Runtime,
    config: Config,
    status: Status,
    stop: asyncio.Event,
    shard_ids: list[int] | None,
    shard_count: int | None,
    timing: Timing | None = None,
) -> None:
    """Plays until `stop` is set. It may then be called again."""
    token = find_token(config)
    if token is None:
        status.set("off", say("discord.status.noToken"), HOW_TO_GET_ONE)
        print(english("Discord is off.", HOW_TO_GET_ONE), flush=True)
        return
    status.set("connecting")

    # Only now, as discord.py is slow to load.
    from upcard.surfaces.discord.connection import Connection

    shards = shard_ids, shard_count
    await Connection(runtime, config, status, token, *shards, timing or Timing()).run(stop)
    status.set("off", say("discord.status.stopped"))
