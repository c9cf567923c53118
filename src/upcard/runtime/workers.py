"""Processes for work that would hold up play: the coach's two, and how every worker starts."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from functools import partial
from importlib import import_module
from typing import Any, TypeVar

from upcard.engine import PastRound

T = TypeVar("T")


class WorkerPool(Executor):
    """Started when first needed, and again if a process dies.

    The second process starts on demand: a hint need not wait for a house edge.
    """

    def __init__(self) -> None:
        self._options = (2, multiprocessing.get_context("spawn"), partial(prepare_worker, 10))
        self._pool = ProcessPoolExecutor(*self._options)

    def submit(self, work: Callable[..., T], /, *args: Any, **options: Any) -> Future[T]:
        try:
            return self._pool.submit(work, *args, **options)
        except BrokenExecutor:
            self._pool = ProcessPoolExecutor(*self._options)
            return self._pool.submit(work, *args, **options)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = True) -> None:
        self._pool.shutdown(wait, cancel_futures=cancel_futures)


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


def prepare_worker(niceness: int) -> None:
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
