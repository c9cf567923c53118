"""Draws pictures away from the event loop: on a thread, or for a crowd in another process."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from upcard.runtime import Runtime
from upcard.screen import Picture

# Fewer messages than this are not worth the trip, and a quiet bot never starts that process.
CROWD = 8
MOST_IN_A_BATCH = 24

_Job = list[tuple[Callable[[Any], bytes], Any]]  # one message's pictures


@dataclass(slots=True)
class _Batch:
    jobs: list[_Job] = field(default_factory=list)
    drawn: "asyncio.Task[list[list[bytes]]]" = field(init=False)


class Painter:
    """Pictures asked for in one turn of the event loop are drawn together."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._open: _Batch | None = None

    async def draw(self, pictures: Sequence[Picture]) -> list[bytes]:
        if not pictures:
            return []
        batch = self._open
        if batch is None or len(batch.jobs) >= MOST_IN_A_BATCH:
            batch = self._open = _Batch()
            batch.drawn = asyncio.create_task(self._draw(batch))
        place = len(batch.jobs)
        batch.jobs.append([(picture.draw, picture.subject) for picture in pictures])
        return (await batch.drawn)[place]

    async def _draw(self, batch: _Batch) -> list[list[bytes]]:
        if self._open is batch:
            self._open = None
        if len(batch.jobs) >= CROWD:
            with suppress(BrokenExecutor):
                return await self._runtime.compute(partial(_draw_all, batch.jobs))
        return await asyncio.to_thread(_draw_all, batch.jobs)


def _draw_all(jobs: list[_Job]) -> list[list[bytes]]:
    return [[draw(subject) for draw, subject in job] for job in jobs]
