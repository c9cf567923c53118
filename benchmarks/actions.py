"""Stored actions a second through the runtime, and their latency. Takes a database URL, if any.

Players bet, hit below 17 and stand, so no action is a refusal. Grading runs in the background.
"""

import asyncio
import sys
import time

from benchmarks.support import Report, percentile, place, request, running

SERVERS = 50
PLAYERS = 200
SECONDS = 15
STEADY_RATE = 500


class Player:
    def __init__(self, runtime, number):
        self.runtime, self.number, self.line = runtime, number, "!blackjack 10"

    async def act(self):
        update = await self.runtime.submit(
            request(place(self.number % SERVERS), self.number, self.line)
        )
        assert not update.refused
        round = update.tables[0].state.in_play
        hand = round and round.seats[0].hand
        self.line = "!blackjack 10" if not hand else "!hit" if hand.points < 17 else "!stand"


async def flat_out(players, seconds):
    end = time.perf_counter() + seconds

    async def play(player):
        count = 0
        while time.perf_counter() < end:
            await player.act()
            count += 1
        return count

    started = time.perf_counter()
    return sum(await asyncio.gather(*map(play, players))) / (time.perf_counter() - started)


async def steady(players):
    """Each action is timed from when it was due, so that a stall counts against all it delays."""
    started, waits = time.perf_counter(), []

    async def play(first, player):
        for turn in range(first, STEADY_RATE * SECONDS, len(players)):
            due = started + turn / STEADY_RATE
            await asyncio.sleep(due - time.perf_counter())
            await player.act()
            waits.append(time.perf_counter() - due)

    await asyncio.gather(*(play(*numbered) for numbered in enumerate(players)))
    return waits


async def main(report, url):
    async with running(url) as runtime:
        for server in range(SERVERS):
            await runtime.configure(place(server), {"chips": "on", "startingChips": "1m"})
        players = [Player(runtime, number) for number in range(PLAYERS)]
        await flat_out(players, 1)
        waits = await steady(players)
        rate = await flat_out(players, SECONDS)
    median, slow = (1000 * percentile(waits, share) for share in (0.5, 0.99))
    # The targets are for SQLite.
    report.line(
        "Stored actions a second", f"{rate:,.0f}", "" if url else "1,000", url or rate >= 1000
    )
    report.line(
        f"Latency at {STEADY_RATE} a second",
        f"median {median:.1f} ms, p99 {slow:.1f} ms",
        "" if url else "p99 50 ms",
        url or slow <= 50,
    )


if __name__ == "__main__":
    with Report() as report:
        asyncio.run(main(report, sys.argv[1] if sys.argv[1:] else None))
