"""Lets background work sleep until something has been stored, or its time has come."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import datetime
from functools import partial

from upcard.errors import Unavailable
from upcard.store.commit_watch import CommitWatch
from upcard.store.database import Database

logger = logging.getLogger(__name__)

LONGEST_SLEEP_SECONDS = 60  # for work that falls due by age alone, such as pruning
CLOCK_CHECK_SECONDS = 0.5  # a timer counts seconds, and would miss a clock that is set forward
RETRY_BROKEN_SECONDS = 5


class Activity:
    """Counts the moments at which there may be new work.

    The writer's commits count at once. Any other commit, by any process, counts within a second.
    """

    def __init__(self, database: Database, clock: Callable[[], datetime]) -> None:
        self._database = database
        self._clock = clock
        self._watch: CommitWatch | None = None
        self._is_closed = False
        self._next = asyncio.Event()

    def note(self) -> None:
        """Wakes all that sleep. Call it for new work that is held only in memory."""
        happened, self._next = self._next, asyncio.Event()
        happened.set()

    def upcoming(self) -> asyncio.Event:
        """Returns an event that the next activity sets. Take it before looking for work."""
        if self._watch is None and not self._is_closed:
            note = partial(asyncio.get_running_loop().call_soon_threadsafe, self.note)
            self._watch = CommitWatch(self._database, note)
        return self._next

    async def repeat(self, seconds: float, work: Callable[[], Awaitable[datetime | None]]) -> None:
        """Runs `work` now and after each activity, `seconds` apart at least, until cancelled.

        `work` may return a time at which it must run even if nothing happens. It is also run once
        a minute, and again when it has failed.
        """
        complaint = None
        while True:
            upcoming = self.upcoming()
            try:
                due, complaint = await work(), None
            except Unavailable as error:
                if str(error) != complaint:
                    logger.warning("%s; trying again.", complaint := str(error))
                await asyncio.sleep(seconds)
            except Exception:
                logger.exception("A background job failed; trying again.")
                await asyncio.sleep(RETRY_BROKEN_SECONDS + seconds)
            else:
                await asyncio.sleep(seconds)
                await self._sleep(upcoming, due)

    async def _sleep(self, upcoming: asyncio.Event, due: datetime | None) -> None:
        end = time.monotonic() + LONGEST_SLEEP_SECONDS
        while not upcoming.is_set():
            left = end - time.monotonic()
            if due:
                left = min(left, CLOCK_CHECK_SECONDS, (due - self._clock()).total_seconds())
            if left <= 0:
                return
            with suppress(TimeoutError):
                async with asyncio.timeout(left):
                    await upcoming.wait()

    async def close(self) -> None:
        self._is_closed = True
        if self._watch:
            await asyncio.to_thread(self._watch.close)
