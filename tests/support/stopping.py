"""Stops a chat surface at every moment of making its connection."""

import asyncio


async def stop_at_each_turn(bot, lead_up, connections_made):
    """Each time a turn of the event loop later, until a connection is made. Returns the turns."""
    turns, through = 0, False
    while not through:
        await lead_up()
        before = connections_made()
        for _ in range(turns):
            await asyncio.sleep(0)
        through = connections_made() > before
        async with asyncio.timeout(30):  # cancels it once more, so that a failure leaves no hang
            await bot.disconnect()
        turns += 1
    return turns


async def next_change(value):
    """Sooner than `until` would see it."""
    before = value()
    async with asyncio.timeout(30):
        while value() == before:
            await asyncio.sleep(0)
