"""Follows one channel for all the pages of one kind that watch it."""

import asyncio
import logging
import time
from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from upcard.errors import Unavailable
from upcard.runtime.runtime import Runtime
from upcard.surfaces.web import frames
from upcard.surfaces.web.watcher import Watcher

logger = logging.getLogger(__name__)

REST_SECONDS = 0.03  # so that a burst of actions shares a frame
BUSY_AFTER = 10  # refreshes in a row that each found more waiting
BEAT_SECONDS = 15  # a page that hears nothing for longer knows that its connection is dead

W = TypeVar("W", bound=Watcher)


class Broadcast(ABC, Generic[W]):
    poll_seconds = 0.25  # between looks, while things are stored that may not concern this channel
    busy_rest_seconds = REST_SECONDS

    def __init__(self, runtime: Runtime, channel: str) -> None:
        self.runtime = runtime
        self.channel = channel
        self.watchers: set[W] = set()
        self.changed = asyncio.Event()
        self._beat_at = time.monotonic()
        self.task = asyncio.create_task(self._run())

    @abstractmethod
    async def refresh(self) -> None:
        """Brings every watcher up to date."""

    def tell(self, frame: bytes) -> None:
        for watcher in self.watchers:
            watcher.send(frame)

    async def _run(self) -> None:
        in_a_row = 0
        while True:
            self.changed.clear()
            activity: asyncio.Event | None = self.runtime.activity.upcoming()
            try:
                await self.refresh()
            except Unavailable:
                activity = None  # the runtime says so in the log, and the next poll tries again
            except Exception:
                logger.exception("Cannot show %s on the web; trying again.", self.channel)
                activity = None
                await asyncio.sleep(5)
            if time.monotonic() - self._beat_at >= BEAT_SECONDS:
                self._beat_at = time.monotonic()
                self.tell(frames.encode("beat"))
            await asyncio.sleep(self.busy_rest_seconds if in_a_row > BUSY_AFTER else REST_SECONDS)
            in_a_row = in_a_row + 1 if self.changed.is_set() else 0
            await _wait_for_any([self.changed], self.poll_seconds)
            if activity:
                until_beat = self._beat_at + BEAT_SECONDS - time.monotonic()
                await _wait_for_any([self.changed, activity], until_beat)


async def _wait_for_any(events: list[asyncio.Event], seconds: float) -> None:
    if not any(event.is_set() for event in events):
        waits = [asyncio.create_task(event.wait()) for event in events]
        try:
            await asyncio.wait(waits, timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for wait in waits:
                wait.cancel()
