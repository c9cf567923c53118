"""Runs loops side by side."""

import asyncio
from collections.abc import Awaitable


async def until_one_ends(*jobs: Awaitable[object]) -> None:
    """Then cancels the rest. Unlike a task group, it raises that job's error unwrapped."""
    tasks = [asyncio.ensure_future(job) for job in jobs]
    try:
        ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    for task in ended:
        task.result()
