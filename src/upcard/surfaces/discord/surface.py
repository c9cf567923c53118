"""Discord's part of `upcard serve`."""

import asyncio

from upcard.config import Config
from upcard.runtime import Runtime
from upcard.surfaces.discord.credentials import HOW_TO_GET_ONE, find_token
from upcard.surfaces.status import Status


async def run(
    runtime: Runtime,
    config: Config,
    status: Status,
    stop: asyncio.Event,
    shard_ids: list[int] | None,
    shard_count: int | None,
) -> None:
    token = find_token(config)
    if token is None:
        status.set("off", "No token yet.", HOW_TO_GET_ONE)
        print(f"Discord is off. {HOW_TO_GET_ONE}", flush=True)
        return
