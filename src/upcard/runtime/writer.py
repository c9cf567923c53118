"""Runs all actions on one thread: it loads a batch, decides each, writes them all and commits."""

import asyncio
import logging
import queue
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import compress
from typing import Any, NamedTuple, TypeVar

from upcard.errors import Unavailable, Unconfirmed
from upcard.runtime.batch import Batch, Task
from upcard.runtime.services import Services
from upcard.store.database import Conflict, Database

logger = logging.getLogger(__name__)

T = TypeVar("T")

MAX_BATCH = 256
ATTEMPTS = 5
LOCKED_PAUSE_SECONDS = 0.005


@dataclass(slots=True)
class _Job:
    task: Task[Any]
    future: asyncio.Future[Any]
    queued_at: float
    in_doubt: bool = False  # the connection was lost during a commit that held it


class _Failed(NamedTuple):
    error: Exception


_LOCKED = object()  # the outcome of a job whose community another process holds


class Writer:
    """Runs tasks in batches. One may run twice, so it must change nothing but its `Batch`."""

    def __init__(
        self, database: Database, services: Services, on_commit: Callable[[], None]
    ) -> None:
        self._on_commit = on_commit  # called in the event loop
        self._database = database
        self._services = services
        self._jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._loop = asyncio.get_running_loop()
        self._closed = False
        self.last_requests = 0  # how many players' actions the last batch held
        self.failure: tuple[float, Unavailable] | None = None  # of the last commit, and when
        self._thread = threading.Thread(target=self._work, name="writer", daemon=True)
        self._thread.start()

    def run(self, task: Task[T]) -> asyncio.Future[T]:
        """Queues a task. Its future resolves after the commit, in its channel's order.

        A task whose future is cancelled in time does not run.
        """
        if self._closed:
            raise Unavailable("upcard is stopping.")
        future: asyncio.Future[T] = self._loop.create_future()
        self._jobs.put(_Job(task, future, time.monotonic()))
        return future

    async def close(self) -> None:
        """Finishes the jobs in hand."""
        self._closed = True
        self._jobs.put(None)
        await asyncio.to_thread(self._thread.join)

    def _work(self) -> None:
        put_back: list[_Job] = []
        stopping = False
        while put_back or not stopping:
            taken = []
            with suppress(queue.Empty):
                taken.append(self._jobs.get(timeout=LOCKED_PAUSE_SECONDS if put_back else None))
                while len(taken) < MAX_BATCH:
                    taken.append(self._jobs.get_nowait())
            stopping |= None in taken
            jobs = [job for job in (*put_back, *taken) if job and not job.future.cancelled()]
            self.last_requests = sum(bool(job.task.request) for job in jobs)
            outcomes = list(map(self._unless_too_late, jobs, self._commit(jobs) if jobs else ()))
            put_back = [job for job, each in zip(jobs, outcomes, strict=True) if each is _LOCKED]
            if len(put_back) < len(jobs):
                self._loop.call_soon_threadsafe(_resolve, jobs, outcomes)
                self._loop.call_soon_threadsafe(self._on_commit)

    def _unless_too_late(self, job: _Job, outcome: Any) -> Any:
        if outcome is not _LOCKED or time.monotonic() - job.queued_at < self._database.lock_wait:
            return outcome
        channel = job.task.channel
        self._services.fresh_turns.give(lambda place: place.channel == channel)
        return _Failed(Unavailable(f"Another program keeps {channel or 'a community'} locked."))

    def _commit(self, jobs: list[_Job], attempts: int = ATTEMPTS) -> list[Any]:
        committing: list[_Job] = []
        try:
            with self._database.writing() as transaction:
                batch = Batch(transaction, self._services)
                ready = batch.load([job.task for job in jobs])
                outcomes = [
                    _decide(job.task, batch) if can_run else _LOCKED
                    for job, can_run in zip(jobs, ready, strict=True)
                ]
                batch.finish()
                committing = list(compress(jobs, ready))
        except Unavailable as error:
            for job in committing:
                job.in_doubt |= error.disconnected
            if self.failure is None and not error.disconnected:
                logger.warning("%s", error)
            self.failure = (time.monotonic(), error)
            self._services.fresh_turns.give()
            # A connection left over from before a restart fails once. If the commit did go
            # through, request ids keep the second run from acting again.
            if error.disconnected and attempts > 1:
                return self._commit(jobs, 1)
            return [_Failed(error)] * len(jobs)
        except Conflict:
            if attempts > 1:
                return self._commit(jobs, attempts - 1)
            return [_Failed(Unavailable("Other processes keep changing these rows."))] * len(jobs)
        except Exception as error:
            # A bug in one action spoilt the transaction. Alone, the others still get through.
            if len(jobs) > 1:
                return [self._commit([job])[0] for job in jobs]
            return [_Failed(error)]
        self.failure = None
        return outcomes


def _decide(task: Task[Any], batch: Batch) -> Any:
    """Runs one task. If it fails after changing anything, the whole batch is rolled back."""
    before = batch.changes_made
    try:
        return task.decide(batch)
    except Exception as error:
        if batch.is_spoilt_by(error, before):
            raise
        return _Failed(error)


def _resolve(jobs: list[_Job], outcomes: list[Any]) -> None:
    for job, outcome in zip(jobs, outcomes, strict=True):
        if job.future.cancelled() or outcome is _LOCKED:
            continue
        if not isinstance(outcome, _Failed):
            job.future.set_result(outcome)
        elif job.in_doubt and isinstance(outcome.error, Unavailable):
            job.future.set_exception(Unconfirmed(str(outcome.error)))
        else:
            job.future.set_exception(outcome.error)
