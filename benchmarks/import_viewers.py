"""Time to import 50,000 viewers with the real program: `python -m benchmarks.import_viewers`."""

import csv
import random
import sys
import tempfile
import threading
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from openpyxl import Workbook

from tests.support import postgres
from tests.support.program import upcard
from upcard.store import communities, imports, wallets
from upcard.store.database import LOCK_WAIT_SECONDS, Unavailable
from upcard.store.upgrade import open_database

VIEWERS = 50_000
TARGET_SECONDS = 10
COMMUNITY = "twitch:1"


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


def keep_writing(database, done, waits):
    """Stands for `serve`, whose writes wait for the import's lock."""
    while not done.wait(0.05):
        start = time.perf_counter()
        with suppress(Unavailable), database.writing() as transaction:
            communities.lock_community(transaction, COMMUNITY)
        waits.append(time.perf_counter() - start)


def measure(url, file, balances):
    """Seconds in all, and the longest that another writer waited."""
    with closing(open_database(url)) as database:
        done, waits = threading.Event(), []
        writer = threading.Thread(target=keep_writing, args=(database, done, waits))
        writer.start()
        start = time.perf_counter()
        try:
            variables = {"UPCARD_DATABASE_URL": url, "FORCE_COLOR": 1}  # with the progress bar
            ran = upcard("import", file, "--community", COMMUNITY, env=variables)
        finally:
            seconds = time.perf_counter() - start
            done.set()
            writer.join()
        assert ran.returncode == 0, ran.stderr
        with database.reading() as transaction:
            stored = [member.chips for member in imports.roster(transaction, COMMUNITY)]
            assert sorted(stored) == sorted(balances)
            assert not wallets.mismatches(transaction)
    return seconds, max(waits)


def main():
    chance = random.Random(1)
    first, later = ([chance.randrange(10**6) for _ in range(VIEWERS)] for _ in range(2))
    misses = 0
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        with_ids = write_csv(folder / "currencies.csv", first)
        newer = write_csv(folder / "newer.csv", later)
        by_name = write_xlsx(folder / "Points.xlsx", first)
        kinds = {"SQLite": [f"sqlite:///{folder}/{n}.db" for n in range(2)]}
        if postgres.programs():
            server = stack.enter_context(postgres.Server())
            kinds["PostgreSQL"] = [server.new_database() for _ in range(2)]

        print(
            f"{f'{VIEWERS:,} viewers':40}{'seconds':>8}{'target':>8}{'lock held':>11}{'limit':>7}"
        )
        for kind, (one, other) in kinds.items():
            for name, url, file, balances in (
                ("CSV with ids", one, with_ids, first),
                ("CSV, every balance changed", one, newer, later),
                ("xlsx by name", other, by_name, first),
            ):
                seconds, held = measure(url, file, balances)
                missed = seconds > TARGET_SECONDS or held >= LOCK_WAIT_SECONDS
                misses += missed
                figures = f"{seconds:8.1f}{TARGET_SECONDS:8}{held:11.1f}{LOCK_WAIT_SECONDS:7}"
                print(f"{f'{kind}, {name}':40}{figures}{'  MISS' if missed else ''}", flush=True)
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
