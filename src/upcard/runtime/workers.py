"""Other processes for work that would hold up play: one for pictures, and two for the coach."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import suppress
from importlib import import_module
from typing import Any, TypeVar

from upcard.engine import PastRound

T = TypeVar("T")

Job = Callable[[], Any]

RENDERED_AT_ONCE = 16
BATCHES_SENT = 3  # so that the process has more to draw while its results are being read


class _Processes(Executor):
    """Started when first needed, and again if one dies."""

    def __init__(self, count: int, niceness: int) -> None:
        self._options = (count, multiprocessing.get_context("spawn"), _prepare, (niceness,))
        self._pool = ProcessPoolExecutor(*self._options)

    def submit(self, work: Callable[..., T], /, *args: Any, **options: Any) -> Future[T]:
        try:
            return self._pool.submit(work, *args, **options)
        except BrokenExecutor:
            self._pool = ProcessPoolExecutor(*self._options)
            return self._pool.submit(work, *args, **options)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = True) -> None:
        self._pool.shutdown(wait, cancel_futures=cancel_futures)


class WorkerPool(_Processes):
    """The coach's. Its second process starts on demand: a hint need not wait for a house edge."""

    def __init__(self) -> None:
        super().__init__(2, niceness=10)
        self.pictures = _Processes(1, niceness=0)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = True) -> None:
        self.pictures.shutdown(wait, cancel_futures=cancel_futures)
        super().shutdown(wait, cancel_futures=cancel_futures)


class RenderBatcher:
    """Jobs that arrive while others are being drawn go together as the next batch."""

    def __init__(self, process: Executor | None) -> None:
        self._process = process
        self._warming: Future[Any] | None = None
        self._waiting: list[tuple[Job, asyncio.Future[Any]]] = []
        self._running: list[asyncio.Task[None]] = []

    def run(self, job: Callable[[], T]) -> asyncio.Future[T]:
        outcome: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((job, outcome))
        self._running = [task for task in self._running if not task.done()]
        if len(self._running) < BATCHES_SENT:
            self._running.append(asyncio.create_task(self._run_batches()))
        return outcome

    async def _run_batches(self) -> None:
        while batch := self._waiting[:RENDERED_AT_ONCE]:
            del self._waiting[: len(batch)]
            try:
                outcomes = await self._run_batch([job for job, _ in batch])
            except Exception as error:
                outcomes = [error] * len(batch)
            for (_, future), outcome in zip(batch, outcomes, strict=True):
                if future.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    future.set_exception(outcome)
                else:
                    future.set_result(outcome)

    async def _run_batch(self, jobs: list[Job]) -> list[Any]:
        """On a thread until the process has started and drawn once, so that nobody waits for it."""
        if self._process and self._warming is None:
            self._warming = self._process.submit(_run_all, jobs)
        elif self._process and self._warming and self._warming.done():
            with suppress(BrokenExecutor):
                return await asyncio.wrap_future(self._process.submit(_run_all, jobs))
            self._warming = None
        return await asyncio.to_thread(_run_all, jobs)


def _run_all(jobs: list[Job]) -> list[Any]:
    outcomes = []
    for job in jobs:
        try:
            outcomes.append(job())
        except Exception as error:  # it is one table's, and must not fail the others
            outcomes.append(error)
    return outcomes


def analyse_all(
    graders: Mapping[str, Callable[[PastRound], Sequence[Any]]], rounds: list[PastRound]
) -> list[Any]:
    """Each round's grades, or the name of the error that it raised."""
    grades: list[Any] = []
    for past in rounds:
        try:
            grades.append(list(graders[past.game](past)))
        except Exception as error:
            grades.append(type(error).__name__)
    return grades


def _prepare(niceness: int) -> None:
    # A console's signals reach the whole process group; the parent decides when this one ends.
    for name in ("SIGINT", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # our arrays are too small to gain by more
    for module in ("upcard.games.registry", "numpy"):  # so that the first job does not wait
        import_module(module)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
