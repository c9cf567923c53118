"""Holds what one connection to Discord works with, and the tasks that it has started."""

import asyncio
import logging
from collections.abc import Coroutine
from dataclasses import dataclass, field
from typing import Any

from upcard.runtime.runtime import Runtime
from upcard.surfaces.discord.failures import FAILURES
from upcard.surfaces.discord.outbound.rest import Rest
from upcard.surfaces.discord.timing import Timing

logger = logging.getLogger(__name__)


@dataclass
class Session:
    runtime: Runtime
    rest: Rest
    timing: Timing
    _tasks: set[asyncio.Task[Any]] = field(default_factory=set)
    _closed: bool = False

    def start(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        """Starts a task. Unlike in a TaskGroup, a failure is logged and leaves the rest running."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._ended)
        if self._closed:  # a timer can outlive the connection
            task.cancel()
        return task

    async def wait(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks)

    async def aclose(self) -> None:
        self._closed = True
        for task in self._tasks:
            task.cancel()
        await self.wait()
        await self.rest.close()

    def _ended(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, FAILURES):  # `Rest` has logged those
            logger.error("Discord: an event or update could not be handled.", exc_info=error)
