"""Runs loops side by side, and waits with a limit."""

import asyncio
import math
from collections.abc import Awaitable
from contextlib import suppress


async def until_one_ends(*jobs: Awaitable[object]) -> None:
    """Runs the jobs until one ends, cancels the rest, and raises that one's error unwrapped."""
    tasks = [asyncio.ensure_future(job) for job in jobs]
    try:
        ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    for task in ended:
        task.result()


async def wait_at_most(seconds: float, job: Awaitable[object]) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(None if seconds == math.inf else seconds):
            await job
