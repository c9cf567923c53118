"""Times the strategy chart, first and once computed: python -m benchmarks.chart

It goes through the runtime with worker processes, as `upcard serve` does, and also times the moves
of someone who plays while the chart is being computed.
"""

import asyncio
import sys
import tempfile
import time
from contextlib import closing
from statistics import median
from uuid import uuid4

from upcard.features.registry import FEATURES
from upcard.runtime.messages import Person, Place, Request, Update
from upcard.runtime.runtime import Runtime
from upcard.runtime.workers import WorkerPool
from upcard.store.upgrade import open_database

TARGET_MS = 1000
PLACE = Place("local", "local:main")
RULES = (
    {"decks": "6"},
    {"decks": "1", "allowSurrender": "off"},
    {"decks": "8", "allowSurrender": "on", "dealerHitsSoft17": "on"},
)


async def timed(runtime: Runtime, name: str, line: str) -> tuple[float, Update]:
    start = time.perf_counter()
    update = await runtime.submit(Request(uuid4().hex, PLACE, Person(f"local:{name}", name), line))
    return 1000 * (time.perf_counter() - start), update


async def chart_with_picture(runtime: Runtime) -> float:
    start = time.perf_counter()
    _, update = await timed(runtime, "ana", "!chart")
    await asyncio.to_thread(update.replies[0].screen.blocks[0].png)
    return 1000 * (time.perf_counter() - start)


async def measure(runtime: Runtime, rules: dict[str, str]) -> bool:
    await runtime.configure(PLACE, {**rules, "chips": "off"})
    first, moves = asyncio.create_task(timed(runtime, "ana", "!chart 16 10")), []
    while not first.done():
        moves += [(await timed(runtime, "bo", line))[0] for line in ("!blackjack", "!stand")]
        await asyncio.sleep(0.02)
    again = [await chart_with_picture(runtime) for _ in range(10)]
    await timed(runtime, "ana", "!drill")
    answers = [(await timed(runtime, "ana", "!hit"))[0] for _ in range(10)]
    print(
        f"{rules}: first {first.result()[0]:.0f} ms, moves meanwhile {median(moves):.1f} ms"
        f" (slowest {max(moves):.0f}); then {median(again):.0f} ms with its picture (slowest"
        f" {max(again):.0f}, target {TARGET_MS}); a drill's answer {median(answers):.1f} ms"
    )
    return max(again) < TARGET_MS


async def main() -> int:
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(open_database(f"sqlite:///{folder}/chart.db")) as database,
        WorkerPool() as workers,
    ):
        async with Runtime(database, FEATURES, executor=workers) as runtime:
            return 0 if all([await measure(runtime, rules) for rules in RULES]) else 1


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
