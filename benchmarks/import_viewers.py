"""Time for the real program to import 50,000 viewers, and how long commands wait meanwhile.

python -m benchmarks.import_viewers [VIEWERS [SQLite|PostgreSQL]]
"""

import asyncio
import csv
import os
import random
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from uuid import uuid4

from openpyxl import Workbook

from benchmarks.support import Report, running
from tests.support import postgres
from tests.support.program import upcard
from upcard.errors import Unavailable
from upcard.features.import_export import sql
from upcard.runtime.messages import Person, Place, Request
from upcard.store import wallets

TARGET_SECONDS = 10
TARGET_WAIT_SECONDS = 1
COMMUNITY = "twitch:1"
CHANNEL = Place(COMMUNITY, COMMUNITY)
PLAYER = Person("twitch:7", "player")


def write_csv(file, balances):
    with file.open("w", newline="") as opened:
        rows = ((10**8 + n, f"Viewer_{n}", chips) for n, chips in enumerate(balances))
        csv.writer(opened).writerows([("ID", "Username", "Points"), *rows])
    return file


def write_xlsx(file, balances):
    book = Workbook()
    book.active.title = "Points"
    book.active.append(("Name", "Rank", "Points", "Hours"))
    for n, chips in enumerate(balances):
        book.active.append((f"viewer_{n}", "Regular", chips, n % 500))
    book.save(file)
    return file


def children_cpu():
    times = os.times()
    return times.children_user + times.children_system


async def measure(url, file, balances):
    """Seconds in all and of CPU, and the wait of each command there (None if refused)."""
    async with running(url) as runtime:
        variables = {"UPCARD_DATABASE_URL": url, "FORCE_COLOR": 1}  # with the progress bar
        start, cpu, waits = time.perf_counter(), children_cpu(), []
        program = asyncio.create_task(
            asyncio.to_thread(upcard, "import", file, "--community", COMMUNITY, env=variables)
        )
        while not program.done():
            asked = time.perf_counter()
            try:
                await runtime.submit(Request(uuid4().hex, CHANNEL, PLAYER, "!daily"))
                waits.append(time.perf_counter() - asked)
            except Unavailable:
                waits.append(None)
            await asyncio.wait([program], timeout=0.05)
        seconds, cpu = time.perf_counter() - start, children_cpu() - cpu
        assert program.result().returncode == 0, program.result().stderr
        members = await runtime.read(lambda transaction: sql.roster(transaction, COMMUNITY))
        assert sorted(m.chips for m in members if m.player != PLAYER.id) == sorted(balances)
        assert not await runtime.read(wallets.mismatches)
    return seconds, cpu, waits


def main(viewers=50_000, only=None):
    viewers = int(viewers)
    chance = random.Random(1)
    first, later = ([chance.randrange(10**6) for _ in range(viewers)] for _ in range(2))
    with Report() as report, ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        with_ids = write_csv(folder / "currencies.csv", first)
        newer = write_csv(folder / "newer.csv", later)
        by_name = write_xlsx(folder / "Points.xlsx", first)
        kinds = {}
        if only != "PostgreSQL":
            kinds["SQLite"] = [f"sqlite:///{folder}/{n}.db" for n in range(2)]
        if only != "SQLite" and postgres.programs():
            server = stack.enter_context(postgres.Server())
            kinds["PostgreSQL"] = [server.new_database() for _ in range(2)]

        for kind, (one, other) in kinds.items():
            for name, url, file, balances in (
                ("CSV with ids", one, with_ids, first),
                ("CSV again, every balance changed", one, newer, later),
                ("xlsx by name", other, by_name, first),
                ("CSV with the ids of those names", other, newer, later),
            ):
                seconds, cpu, waits = asyncio.run(measure(url, file, balances))
                longest, refused = max(filter(None, waits)), waits.count(None)
                for what, figure, limit in (
                    (f"{viewers:,} viewers, {kind}, {name}", seconds, TARGET_SECONDS),
                    ("  a command's longest wait", longest, TARGET_WAIT_SECONDS),
                ):
                    report.line(what, f"{figure:.2f} s", f"under {limit} s", figure < limit)
                report.line("  the import's own CPU", f"{cpu:.1f} s")
                report.line("  refused", f"{refused} of {len(waits)}", "none", not refused)


if __name__ == "__main__":
    main(*sys.argv[1:])
