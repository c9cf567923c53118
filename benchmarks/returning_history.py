"""Whether `profile` and `ranking week` slow down with ten times the history.

10,000 players with 20,000 stored results and 5 past weeks' boards, then 200,000 and 50. The
results are copied in as an upgrade would leave them, so each profile counts its player's own.
"""

import asyncio
import random
import statistics
import time
from datetime import date

from sqlalchemy import Integer, cast, delete, func, update

from benchmarks.history import HERE, PLAYERS, grow, say
from benchmarks.support import Report, running
from upcard.engine.local_time import monday_of
from upcard.features.champions.week import WEEK
from upcard.store import bulk, schema
from upcard.store.changes import GameDataRow

SIZES = (20_000, 200_000)
RESULTS_A_WEEK = 4_000
PLAYERS_A_WEEK = 2_000
MEASURES = {"profile": ("!profile",), "ranking week": ("!ranking week",)}


def add_weeks(transaction, monday: date, count):
    transaction.run(
        delete(schema.notes).where(schema.notes.c.board.regexp_match("^(week|progress)/"))
    )
    # A place costs a count of those ahead, so both sizes get the same spread of Win Points.
    spread = cast(func.substr(schema.members.c.player, len("discord:") + 1), Integer) % 1000
    transaction.run(update(schema.members).values(win_points=spread))
    for ago in range(count + 1):
        rng, board = random.Random(ago), f"week/blackjack/{monday - ago * WEEK}"
        scores = {n: rng.randrange(-40, 40) for n in rng.sample(range(PLAYERS), PLAYERS_A_WEEK)}
        rows = [
            (f"discord:{n}", HERE.community, board, score, f'{{"score":{score}}}')
            for n, score in scores.items()
        ]
        bulk.insert(transaction, schema.notes, GameDataRow.__struct_fields__, rows)


async def measure(runtime, lines):
    """The median processor time, in milliseconds, for the same players at each call."""
    times = []
    for player in random.Random(0).sample(range(PLAYERS), 100):
        started = time.process_time()
        await say(runtime, player, *lines)
        times.append(time.process_time() - started)
    return 1000 * statistics.median(times)


async def main(report):
    times = {name: [] for name in MEASURES}
    async with running(background=False) as runtime:
        now = runtime.services.clock()
        await runtime.configure(HERE, {"chips": "on"})
        await asyncio.gather(*(say(runtime, player, "!chips") for player in range(PLAYERS)))
        await say(runtime, 0, "!blackjack 10", "!stand", "!newgame", "!set 1 2 3", "!cancel")
        for size in SIZES:
            await runtime.act(lambda t, size=size: grow(t, size))
            weeks = size // RESULTS_A_WEEK
            await runtime.act(
                lambda t, weeks=weeks: add_weeks(t, monday_of(now, now.tzinfo), weeks)
            )
            for name, lines in MEASURES.items():
                times[name].append(await measure(runtime, lines))
    for name, (small, large) in times.items():
        figure = f"{small:.2f} ms, then {large:.2f} ms: {large / small:.2f} times"
        report.line(name, figure, "2 times", large <= 2 * small)


if __name__ == "__main__":
    with Report() as report:
        asyncio.run(main(report))
