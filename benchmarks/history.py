"""Whether commands slow down as history grows, from 100,000 stored results to 1,000,000.

One community of 10,000 players. Real rounds of each game are played, then copied in bulk.
"""

import asyncio
import random
import statistics
import time

from sqlalchemy import func, select, update

from benchmarks.support import Report, place, request, running
from upcard.store import bulk, schema

PLAYERS = 10_000
SIZES = (100_000, 1_000_000)
SET_SHARE = 10  # one result in ten is from a game of SET
REPEATS = 300
HERE = place(1)
MEASURES = {
    "An action": ("!blackjack 10", "!stand"),
    "ranking": ("!ranking",),
    "top": ("!top",),
    "showstats": ("!showstats",),
}


async def say(runtime, player, *lines):
    for line in lines:
        await runtime.submit(request(HERE, player, line))


def grow(transaction, size):
    rng, (rounds, results, members) = (
        random.Random(size),
        (schema.rounds, schema.results, schema.members),
    )
    samples = {
        game: transaction.row(select(rounds).where(rounds.c.game == game))._asdict()
        for game in ("blackjack", "set")
    }
    last = transaction.value(select(func.max(rounds.c.id)))
    missing = size - transaction.value(select(func.count()).select_from(results))
    for start in range(last + 1, last + 1 + missing, 50_000):
        batch = {rounds: [], results: [], schema.ledger: []}
        for number in range(start, min(start + 50_000, last + 1 + missing)):
            game = "blackjack" if number % SET_SHARE else "set"
            who = {"community": HERE.community, "player": f"discord:{rng.randrange(PLAYERS)}"}
            copied = {
                "id": number,
                "number": number if game == "set" else None,
                "awaits_study": None,
            }
            batch[rounds].append(samples[game] | copied | {"ended_at": number})
            batch[results].append(
                who | {"round_id": number, "position": 0, "game": game, "score": 0, "net_halves": 0}
            )
            batch[schema.ledger] += [
                who | {"amount": amount, "reason": "bet", "at": number} for amount in (-10, 10)
            ]
        for table, rows in batch.items():
            bulk.put(transaction, table, rows)
    for table in (members, schema.players):
        points = func.abs(func.random()) % (size // PLAYERS)
        transaction.run(update(table).values(win_points=points))


async def measure(runtime, lines):
    rng, times = random.Random(0), []
    for _ in range(REPEATS):
        started = time.perf_counter()
        await say(runtime, rng.randrange(PLAYERS), *lines)
        times.append((time.perf_counter() - started) / len(lines))
    return 1000 * statistics.median(times)


async def main(report):
    times = {name: [] for name in MEASURES}
    async with running(background=False) as runtime:
        await runtime.configure(HERE, {"chips": "on"})
        await asyncio.gather(*(say(runtime, player, "!chips") for player in range(PLAYERS)))
        await say(runtime, 0, "!blackjack 10", "!stand", "!newgame", "!set 1 2 3", "!cancel")
        for size in SIZES:
            await runtime.act(lambda transaction, size=size: grow(transaction, size))
            for name, lines in MEASURES.items():
                times[name].append(await measure(runtime, lines))
    for name, (small, large) in times.items():
        figure = f"{small:.2f} ms, then {large:.2f} ms: {large / small:.2f} times"
        report.line(name, figure, "2 times", large <= 2 * small)


if __name__ == "__main__":
    with Report() as report:
        asyncio.run(main(report))
