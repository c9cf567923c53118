"""Times joining a one-player place to a large community, parting them, and `forgetme` there.

    python -m benchmarks.joining [MEMBERS [URL]]

A URL names an empty database, or one that `benchmarks.lived_in` has filled. It is changed.
"""

import asyncio
import sys
import tempfile
import time
from contextlib import asynccontextmanager
from uuid import uuid4

from msgspec.structs import replace
from sqlalchemy import select, text

from benchmarks import lived_in
from benchmarks.lived_in import DAY, HERE
from benchmarks.support import Report, running
from upcard.features.joining import previews
from upcard.features.joining.connect_command import join_as_host
from upcard.runtime.messages import Person, Place, Request
from upcard.store.schema import members, stamp, timers

LARGE = Place(HERE.community, HERE.channel, aliases=frozenset({"games"}))
SMALL = {
    "a Twitch channel": Place("twitch:7", "twitch:7"),
    "the room": Place("local", "local:main"),
}
CLOSED_TABLES, EVENTS_A_TABLE, LONGEST_WAIT = 100_000, 3, 0.25

_NUMBERS = """WITH RECURSIVE numbers(n) AS (
    SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < :rows
)"""
_TABLES = f"""{_NUMBERS}
INSERT INTO tables (id, channel, game, shared, closed, format, snapshot, stakes, said, updated_at)
SELECT 'old' || n, channel, game, false, true, format, snapshot, stakes, said, :now - n * :gap
FROM numbers, (SELECT * FROM tables WHERE game = 'blackjack' LIMIT 1) AS sample"""
_EVENTS = f"""{_NUMBERS}
INSERT INTO events (channel, sequence, table_id, step, phrases, handling, at)
SELECT channel, -n, table_id, step, phrases, handling, :now - n * :gap
FROM numbers, (SELECT * FROM events WHERE table_id IS NOT NULL LIMIT 1) AS sample"""


def typed(member, line):
    """Returns a member's request, with an id that no earlier run has used."""
    return replace(lived_in.typed(member, line), id=uuid4().hex)


async def say(runtime, where, account, line):
    person = Person(account, "someone", moderator=True)
    update = await runtime.submit(Request(uuid4().hex, where, person, line))
    assert not update.refused, update.replies


async def time_joining(report, runtime, name, small):
    owners = {small: small.community if ":" in small.community else "local:ana", LARGE: "discord:1"}
    await say(runtime, small, owners[small], "!chips")

    @asynccontextmanager
    async def timed(what):
        started = time.perf_counter()
        yield
        report.line(f"{what}, {name}", f"{1000 * (time.perf_counter() - started):.0f} ms")

    for side, first, second in (("small", small, LARGE), ("large", LARGE, small)):
        async with timed(f"connect's preview from the {side} side"):
            await previews.preview(runtime, first.channel, second.channel)
        async with timed(f"connect from the {side} side"):
            assert not (await join_as_host(runtime, first.channel, second.channel, None)).refused
        async with timed(f"disconnect's preview from the {side} side"):
            await say(runtime, first, owners[first], "!disconnect")
        async with timed(f"disconnect from the {side} side"):
            await say(runtime, first, owners[first], "!disconnect confirm")


async def add_a_day_of_tables(runtime):
    for line in ("!blackjack 10", "!decline", "!stand"):
        await runtime.submit(typed(1, line))
    now = stamp(runtime.services.clock())

    def fill(transaction):
        for statement, rows in (
            (_TABLES, CLOSED_TABLES),
            (_EVENTS, CLOSED_TABLES * EVENTS_A_TABLE),
        ):
            transaction.run(text(statement), rows=rows, now=now, gap=DAY * 9 // 10 // rows)
        transaction.run(text("ANALYZE" if not transaction.is_sqlite else "SELECT 1"))

    await runtime.act(fill)


async def time_forgetting(report, runtime):
    await runtime.submit(typed(2, "!chips"))
    clearing = select(timers).where(timers.c.name.startswith("forgetme/"))
    started, longest = time.perf_counter(), 0
    forgetting = asyncio.create_task(runtime.submit(typed(1, "!forgetme confirm")))
    while not forgetting.done() or await runtime.read(lambda t: t.row(clearing)):
        asked = time.perf_counter()
        await runtime.submit(typed(2, "!daily"))
        longest = max(longest, time.perf_counter() - asked)
        await asyncio.sleep(0.01)
    assert forgetting.result().replies[0].phrase.key == "forgotten"
    report.line("forgetme, until the last trace has gone", f"{time.perf_counter() - started:.1f} s")
    met = longest <= LONGEST_WAIT
    report.line("Longest wait of another player", f"{longest:.3f} s", f"{LONGEST_WAIT} s", met)


async def main(size, url):
    async with running(url, background=False) as runtime:
        filled = await runtime.read(lambda t: t.row(select(members).limit(1)))
    if not filled:
        await lived_in.build(url, size)
    with Report() as report:
        async with running(url, background=False) as runtime:
            for name, small in SMALL.items():
                await time_joining(report, runtime, name, small)
            await add_a_day_of_tables(runtime)
        async with running(url) as runtime:
            await time_forgetting(report, runtime)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        size = int(sys.argv[1]) if sys.argv[1:] else 50_000
        asyncio.run(main(size, sys.argv[2] if sys.argv[2:] else f"sqlite:///{folder}/large.db"))
