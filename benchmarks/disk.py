"""What a round of blackjack and an imported viewer take in an SQLite file.

python -m benchmarks.disk [ROUNDS]
"""

import asyncio
import sys
import tempfile
from datetime import timedelta
from functools import partial
from pathlib import Path

from sqlalchemy import func, select, text

from benchmarks.support import Report, place, request, running
from upcard.features.import_export.file_import import import_file
from upcard.store import log, schema

PLAYERS = 100
VIEWERS = 10_000


def bytes_in_use(transaction):
    pages, free, size = (
        transaction.value(text(f"PRAGMA {name}"))
        for name in ("page_count", "freelist_count", "page_size")
    )
    return (pages - free) * size


async def play(runtime, player, rounds):
    for _ in range(rounds):
        for line in ("!blackjack 10", "!hit", "!stand"):
            await runtime.submit(request(place(1), player, line))


async def settled_size(runtime):
    """Once the rounds are graded, and all that will be pruned has been."""
    await runtime.analysis.catch_up(place(1).community)
    await runtime.feed.store_marks()
    later = runtime.services.clock() + timedelta(days=2)
    while await runtime.act(partial(log.prune, now=later)):
        pass
    return await runtime.read(bytes_in_use)


async def main(rounds=2000):
    with Report() as report, tempfile.TemporaryDirectory() as folder:
        url = f"sqlite:///{folder}/disk.db"
        async with running(url, background=False) as runtime:
            await runtime.configure(place(1), {"chips": "on"})
            await asyncio.gather(*(play(runtime, n, 1) for n in range(PLAYERS)))
            before = await settled_size(runtime)
            await asyncio.gather(*(play(runtime, n, rounds // PLAYERS) for n in range(PLAYERS)))
            count = select(func.count()).select_from(schema.rounds)
            played = await runtime.read(lambda transaction: transaction.value(count)) - PLAYERS
            fresh, kept = await runtime.read(bytes_in_use), await settled_size(runtime)
            for when, size in (("just played", fresh), ("for good", kept)):
                report.line(
                    f"A round ({played:,}), {when}", f"{(size - before) / played:,.0f} bytes"
                )

            file = Path(folder) / "viewers.csv"
            file.write_text("".join(f"viewer_{n},{n * 7}\n" for n in range(VIEWERS)))
            import_file(url, file, "twitch:1")
            added = await runtime.read(bytes_in_use) - kept
            report.line("A viewer imported by name", f"{added / VIEWERS:,.0f} bytes")


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
