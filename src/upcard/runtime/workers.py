"""Runs work that would hold up play in other processes, which end when they are idle."""

import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from functools import partial
from importlib import import_module
from typing import Any, TypeVar

from upcard.engine import PastRound
from upcard.text.voice import host_lines, use_host_lines

T = TypeVar("T")

IDLE_SECONDS = 40  # longer than the pause between two rounds


class WorkerPool(Executor):
    """Runs work in processes that start when they are needed, and again if one dies or has ended.

    The coach has a second process, started on demand, so that no hint waits for a house edge.
    """

    def __init__(self, processes: int = 2, niceness: int = 10) -> None:
        spawn = multiprocessing.get_context("spawn")
        given = (niceness, host_lines())
        self._new_pool = partial(ProcessPoolExecutor, processes, spawn, _prepare, given)
        self._pool: ProcessPoolExecutor | None = None
        self._unfinished: set[Future[Any]] = set()
        self._used_at = 0.0

    def submit(self, work: Callable[..., T], /, *args: Any, **options: Any) -> Future[T]:
        self._pool = self._pool or self._new_pool()
        try:
            future = self._pool.submit(work, *args, **options)
        except BrokenExecutor:
            self._pool = self._new_pool()
            future = self._pool.submit(work, *args, **options)
        self._unfinished.add(future)
        future.add_done_callback(self._note_finished)
        return future

    def _note_finished(self, future: Future[Any]) -> None:
        self._used_at = time.monotonic()
        self._unfinished.discard(future)

    def expect_work(self) -> None:
        """Starts a process now, or keeps those that run, so that the next job does not wait."""
        self._used_at = time.monotonic()
        if self._pool is None:
            self.submit(int)

    def end_if_idle(self) -> bool:
        """Ends the processes, to free their memory, if they have had no work for a while."""
        is_idle = not self._unfinished and time.monotonic() - self._used_at >= IDLE_SECONDS
        if not (self._pool and is_idle):
            return False
        self._pool.shutdown(wait=False)
        self._pool = None
        return True

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = True) -> None:
        self._pool = self._pool or self._new_pool()  # which then refuses all further work
        self._pool.shutdown(wait, cancel_futures=cancel_futures)


def analyse_all(
    graders: Mapping[str, Callable[[PastRound], Sequence[Any]]], rounds: list[PastRound]
) -> list[Any]:
    """Returns each round's grades, or the name of the error that it raised."""
    grades: list[Any] = []
    for past in rounds:
        try:
            grades.append(list(graders[past.game](past)))
        except Exception as error:
            grades.append(type(error).__name__)
    return grades


def _prepare(niceness: int, translations: dict[str, dict[str, str]]) -> None:
    use_host_lines(translations)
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
