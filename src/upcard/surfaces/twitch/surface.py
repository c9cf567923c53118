"""Twitch's part of `upcard serve`."""

import asyncio

from upcard.config import Config
from upcard.runtime import Runtime
from upcard.surfaces.status import Status


async def run(runtime: Runtime, config: Config, status: Status, stop: asyncio.Event) -> None:
    advice = "Run `upcard login twitch`: it shows how to sign in."
    status.set("off", "Not signed in.", advice)
    print(f"Twitch is off. {advice}", flush=True)
