"""Stored actions a second through the runtime, against the first release in the same run.

Players bet, hit below 17 and stand, so no action is a refusal. Grading runs in the background, and
every action is synced to disk before it is answered. In a turn, each version has a fresh process
and a fresh database. Each plays a second at a time, while the other is frozen with its workers, so
that a change in the machine's speed meets both. Today's code then catches up with its grading, and
goes on for 30 seconds at half of the rate that it has just reached, for the waits. Each figure is
the median of the turns.

It runs on SQLite and on a throwaway PostgreSQL server; name one to run only that.
"""

import asyncio
import os
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import psycopg

from benchmarks.support import Report, place, request
from tests.support import postgres

SERVERS = 50
PLAYERS = 200
SECONDS = 8
STEADY_SECONDS = 30  # so that the system's periodic flush of its disk cache falls in every turn
TURNS = 5
LOG_FILES = 32  # of PostgreSQL's, at 16 MB each: more than a turn fills
RELEASE = "38cad38"
TARGETS = {"sqlite": 1.6, "postgresql": 3}
ROOT = Path(__file__).parent.parent
UNGRADED = "SELECT 1.0 * count(awaits_study) / count(*) FROM rounds"

# Each version runs this with its own copy of this module.
MEASURE = f"""
import asyncio, sys
from sqlalchemy import text
from benchmarks.actions import PLAYERS, SERVERS, Player, flat_out, steady
from benchmarks.support import percentile, place, running

async def main():
    async with running(sys.argv[1] or None) as runtime:
        for server in range(SERVERS):
            await runtime.configure(place(server), dict(chips="on", startingChips="1m"))
        players = [Player(runtime, number) for number in range(PLAYERS)]
        while asked := (await asyncio.to_thread(sys.stdin.readline)).split():
            if asked[0] == "play":
                print(await flat_out(players, int(asked[1])), flush=True)
            elif asked[0] == "ungraded":
                with runtime.database.reading() as transaction:
                    print(transaction.value(text("{UNGRADED}")), flush=True)
            else:
                await runtime.analysis.grade_ours()
                waits = await steady(players, int(asked[1]))
                print(percentile(waits, 0.5), percentile(waits, 0.99), flush=True)

asyncio.run(main())
"""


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


@contextmanager
def running_version(checkout, url):
    """Yields a function that asks this version something. Between questions it is frozen."""
    variables = {**os.environ, "PYTHONPATH": str(checkout / "src")}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    command = [sys.executable, "-c", MEASURE, url]

    def ask(*question):
        os.killpg(process.pid, signal.SIGCONT)
        print(*question, file=process.stdin, flush=True)
        answer = [*map(float, process.stdout.readline().split())]
        os.killpg(process.pid, signal.SIGSTOP)
        return answer

    with subprocess.Popen(
        command, cwd=checkout, env=variables, process_group=0, **pipes
    ) as process:
        try:
            ask("play", 6)  # the coach works out its house edge meanwhile
            yield ask
        finally:
            os.killpg(process.pid, signal.SIGCONT)


def take_turn(kind, release):
    """For each version its rate and the share of rounds ungraded, then today's two waits."""
    with two_databases(kind) as urls, running_version(ROOT, urls[1]) as new:
        with running_version(release, urls[0]) as old:
            seconds = [old("play", 1) + new("play", 1) for _ in range(SECONDS)]
            before, now = map(statistics.mean, zip(*seconds, strict=True))
            figures = [before, *old("ungraded"), now, *new("ungraded")]
        # The release has ended: frozen in a transaction, it kept PostgreSQL from pruning our rows.
        return [*figures, *new("steady", round(now / 2))]


def compare(report, kind, release):
    turns = [take_turn(kind, release) for _ in range(TURNS)]
    _, behind_before, now, behind, median, slow = map(statistics.median, zip(*turns, strict=True))
    gain = statistics.median(new / old for old, _, new, *_ in turns)
    each_turn = ", ".join(f"{new:,.0f} against {old:,.0f}" for old, _, new, *_ in turns)
    report.line(
        f"Stored actions a second, {kind}",
        f"{now:,.0f}, {gain:.2f} times {RELEASE}'s ({each_turn})",
        f"{TARGETS[kind]} times",
        gain >= TARGETS[kind],
    )
    report.line("Rounds not yet graded", f"{behind:.0%}, against {behind_before:.0%}")
    each_turn = ", ".join(f"{1000 * turn[-1]:.0f}" for turn in turns)
    figure = f"median {1000 * median:.0f} ms, p99 {1000 * slow:.0f} ms ({each_turn})"
    report.line("Waits at half that rate", figure, "p99 50 ms", slow <= 0.05)


@contextmanager
def two_databases(kind):
    """A server for each turn, so that no turn's database is vacuumed during the next."""
    if kind == "sqlite":
        yield "", ""
        return
    with postgres.Server() as server:
        urls = server.new_database(), server.new_database()
        # A server in use has old log files to write over. A new one stalls 0.1 s to make each.
        with psycopg.connect(urls[0], autocommit=True) as connection:
            connection.execute(f"ALTER SYSTEM SET min_wal_size = '{16 * LOG_FILES}MB'")
            connection.execute("SELECT pg_reload_conf()")
            for _ in range(LOG_FILES):
                connection.execute("SELECT pg_logical_emit_message(true, '', ''), pg_switch_wal()")
            connection.execute("CHECKPOINT")
        yield urls


if __name__ == "__main__":
    kinds = sys.argv[1:] or TARGETS
    with Report() as report, tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        for kind in TARGETS:
            if kind in kinds:
                compare(report, kind, Path(folder))
