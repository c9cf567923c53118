"""Does the slow work that a game asks for, once for all the commands that wait for it."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

from upcard.engine.slow_work import SlowWork
from upcard.runtime.messages import Answer


class WorkedOut(NamedTuple):
    number: int
    result: object


class SlowWorker:
    """Answers a step's `slow_work`, as one of `Runtime.answerers`."""

    def __init__(self, compute: Callable[[Callable[[], object]], Awaitable[object]]) -> None:
        self._compute = compute
        self._under_way: dict[SlowWork, asyncio.Future[object]] = {}

    async def ask(self, work: SlowWork, last: Answer | None) -> WorkedOut:
        if (future := self._under_way.get(work)) is None:
            future = asyncio.ensure_future(self._compute(partial(work.function, work.subject)))
            self._under_way[work] = future
            future.add_done_callback(lambda _: self._under_way.pop(work))
        # One asker who leaves must not cancel the work for the rest.
        return WorkedOut(last.number + 1 if last else 1, await asyncio.shield(future))
