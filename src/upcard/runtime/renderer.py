"""Lays out messages and draws pictures, away from the event loop and never behind the coach."""

import asyncio
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future
from contextlib import suppress
from typing import Any, TypeVar

from upcard.runtime.workers import WorkerPool

T = TypeVar("T")

Drawing = Callable[[], Any]

RENDERED_AT_ONCE = 32
BATCHES_SENT = 3  # so that the process has more to draw while its results are being read
BUSY_BATCH = 8  # drawings that wait together, from which a process is worth its memory


class Renderer:
    """Draws on a thread, and in a process of its own while there is much to draw.

    Drawings that arrive while others are being made go together as the next batch.
    """

    def __init__(self, *, own_process: bool) -> None:
        self._pool = WorkerPool(processes=1, niceness=0) if own_process else None
        self._first_batch: Future[Any] | None = None  # it warms the process up
        self._waiting: list[tuple[Drawing, asyncio.Future[Any]]] = []
        self._running: list[asyncio.Task[None]] = []

    def run(self, drawing: Callable[[], T]) -> asyncio.Future[T]:
        outcome: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((drawing, outcome))
        self._running = [task for task in self._running if not task.done()]
        if len(self._running) < BATCHES_SENT:
            self._running.append(asyncio.create_task(self._run_batches()))
        return outcome

    def end_if_idle(self) -> None:
        if self._pool and self._pool.end_if_idle():
            self._first_batch = None

    async def close(self) -> None:
        """Ends the process. Whatever is asked for afterwards is drawn on a thread."""
        pool, self._pool = self._pool, None
        if pool:
            await asyncio.to_thread(pool.shutdown, cancel_futures=False)

    async def _run_batches(self) -> None:
        while batch := self._waiting[:RENDERED_AT_ONCE]:
            del self._waiting[: len(batch)]
            try:
                outcomes = await self._run_batch([drawing for drawing, _ in batch])
            except Exception as error:
                outcomes = [error] * len(batch)
            for (_, future), outcome in zip(batch, outcomes, strict=True):
                if future.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    future.set_exception(outcome)
                else:
                    future.set_result(outcome)

    async def _run_batch(self, drawings: list[Drawing]) -> list[Any]:
        """Uses a thread until the process has drawn once, so that nobody waits for its start."""
        pool, first = self._pool, self._first_batch
        if pool and first is None and len(drawings) >= BUSY_BATCH:
            with suppress(OSError):  # no process can be started just now
                self._first_batch = pool.submit(_run_all, drawings)
        elif pool and first and first.done():
            with suppress(BrokenExecutor, OSError):
                return await asyncio.wrap_future(pool.submit(_run_all, drawings))
            if self._first_batch is first:
                self._first_batch = None
        return await asyncio.to_thread(_run_all, drawings)


def _run_all(drawings: list[Drawing]) -> list[Any]:
    outcomes = []
    for draw in drawings:
        try:
            outcomes.append(draw())
        except Exception as error:  # it is one table's, and must not fail the others
            outcomes.append(error)
    return outcomes
