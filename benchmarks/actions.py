"""Stored actions a second through the runtime, and the waits at half of that rate.

Players bet, hit below 17 and stand, so no action is a refusal. Grading runs in the background, and
every action is synced to disk before it is answered.

It runs on SQLite and on a throwaway PostgreSQL server; name one to run only that.
"""

import asyncio
import statistics
import sys
import time
from contextlib import contextmanager

import psycopg
from sqlalchemy import text

from benchmarks.support import Report, percentile, place, request, running
from tests.support import postgres

SERVERS = 50
PLAYERS = 200
WARM_UP_SECONDS = 4  # the coach works out its house edge meanwhile
SECONDS = 6
STEADY_SECONDS = 10
LOG_FILES = 32  # of PostgreSQL's, at 16 MB each: more than a run fills
UNGRADED = text("SELECT 1.0 * count(awaits_study) / count(*) FROM rounds")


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


async def steady(players, rate):
    """Each action is timed from when it was due, so that a stall counts against all it delays."""
    started, waits = time.perf_counter(), []

    async def play(first, player):
        for turn in range(first, rate * STEADY_SECONDS, len(players)):
            due = started + turn / rate
            await asyncio.sleep(due - time.perf_counter())
            await player.act()
            waits.append(time.perf_counter() - due)

    await asyncio.gather(*(play(*numbered) for numbered in enumerate(players)))
    return waits


async def measure(report, kind, url):
    async with running(url) as runtime:
        for server in range(SERVERS):
            await runtime.configure(place(server), {"chips": "on", "startingChips": "1m"})
        players = [Player(runtime, number) for number in range(PLAYERS)]
        await flat_out(players, WARM_UP_SECONDS)
        rates = [await flat_out(players, 1) for _ in range(SECONDS)]
        ungraded = await runtime.read(lambda transaction: transaction.value(UNGRADED))
        await runtime.analysis.grade_ours()
        rate = statistics.median(rates)
        waits = await steady(players, round(rate / 2))

    each = ", ".join(f"{rate:,.0f}" for rate in rates)
    report.line(f"Stored actions a second, {kind}", f"{rate:,.0f} ({each})")
    report.line("Rounds not yet graded", f"{ungraded:.0%}")
    median, slow = percentile(waits, 0.5), percentile(waits, 0.99)
    figure = f"median {1000 * median:.0f} ms, p99 {1000 * slow:.0f} ms"
    target = ("p99 50 ms", slow <= 0.05) if kind == "sqlite" else ()
    report.line("Waits at half that rate", figure, *target)


@contextmanager
def new_database(kind):
    if kind == "sqlite":
        yield None
        return
    with postgres.Server() as server:
        url = server.new_database()
        # A server in use has old log files to write over. A new one stalls 0.1 s to make each.
        with psycopg.connect(url, autocommit=True) as connection:
            connection.execute(f"ALTER SYSTEM SET min_wal_size = '{16 * LOG_FILES}MB'")
            connection.execute("SELECT pg_reload_conf()")
            for _ in range(LOG_FILES):
                connection.execute("SELECT pg_logical_emit_message(true, '', ''), pg_switch_wal()")
            connection.execute("CHECKPOINT")
        yield url


if __name__ == "__main__":
    with Report() as report:
        for kind in sys.argv[1:] or ("sqlite", "postgresql"):
            with new_database(kind) as url:
                asyncio.run(measure(report, kind, url))
