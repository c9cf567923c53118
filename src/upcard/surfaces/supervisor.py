"""Runs the chat surfaces, each of which can be stopped and started while the rest play on."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from aiohttp import web

from upcard.errors import UserError
from upcard.runtime.retries import doubling
from upcard.status import Problem, Status
from upcard.surfaces.tasks import wait_at_most
from upcard.text.phrases import say

logger = logging.getLogger(__name__)

# Before a surface that crashed is started again. The longest keeps a bot that crashes at every
# start well under the 1,000 sign-ins that Discord allows in a day.
FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS = 5, 600


@dataclass
class Supervised:
    run: Callable[[Status, asyncio.Event], Awaitable[None]]  # until the event is set
    # Whether this failure at the start ends the program, if no surface has connected.
    is_vital: Callable[[Problem], bool] = lambda _: False
    status: Status = field(default_factory=Status)
    stop: asyncio.Event = field(default_factory=asyncio.Event)
    task: asyncio.Task[None] | None = None
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)


class Supervisor:
    def __init__(
        self, surfaces: Mapping[str, Supervised], warnings: Iterable[logging.LogRecord] = ()
    ) -> None:
        self.warnings = warnings  # the latest that the process logged, oldest first
        self._surfaces = surfaces
        self.statuses = {name: surface.status for name, surface in surfaces.items()}
        self._ending = asyncio.Event()
        self._failure: Exception | None = None

    async def run(self, stop: asyncio.Event) -> None:
        """Runs every surface until `stop` is set. Raises what the dashboard cannot mend."""
        self._ending = stop
        for name in self._surfaces:
            self._start(name, first=True)
        try:
            await stop.wait()
        finally:
            stop.set()
            await asyncio.gather(*map(self._stop, self._surfaces.values()))
        if self._failure:
            raise self._failure

    @asynccontextmanager
    async def paused(self, name: str) -> AsyncIterator[None]:
        """Stops a surface, and afterwards starts it with whatever is saved by then."""
        surface = self._surfaces[name]
        async with surface.turn:
            try:
                await self._stop(surface)
                yield
            finally:
                if not self._ending.is_set():
                    self._start(name, first=False)

    def _start(self, name: str, *, first: bool) -> None:
        surface = self._surfaces[name]
        surface.stop = asyncio.Event()
        surface.task = asyncio.create_task(self._attend(name, surface.stop, surface.task, first))

    async def _stop(self, surface: Supervised) -> None:
        surface.stop.set()
        if surface.task:
            await asyncio.wait([surface.task])

    async def _attend(
        self, name: str, stop: asyncio.Event, last: asyncio.Task[None] | None, first: bool
    ) -> None:
        if last and not last.done():  # a pause was cancelled while it stopped
            await asyncio.wait([last])
        surface = self._surfaces[name]
        try:
            await _run_through_crashes(name, surface, stop)
        except UserError as error:
            problem = Problem.of(error)
            surface.status.set("failed", problem.text, problem.advice)
            await asyncio.sleep(0)  # lets the others say whether they are connecting
            if first and surface.is_vital(problem) and not self._any_may_play():
                self._end(error)
            else:
                logger.error("%s", problem)

    def _any_may_play(self) -> bool:
        return any(s.has_connected or s.state == "connecting" for s in self.statuses.values())

    def _end(self, failure: Exception) -> None:
        self._failure = failure
        self._ending.set()


async def _run_through_crashes(name: str, surface: Supervised, stop: asyncio.Event) -> None:
    """Runs a surface. After a bug ends it, tells the host and starts it again, ever less often."""
    crashes, task = 0, asyncio.current_task()
    while True:
        began = time.monotonic()
        try:
            return await surface.run(surface.status, stop)
        except UserError:
            raise
        except (Exception, asyncio.CancelledError) as error:
            if task and task.cancelling():  # otherwise it leaked from one of the surface's tasks
                raise
            # Only the error's kind goes on the dashboard, as its text could quote a token.
            title, kind = say(f"doctor.part.{name}"), type(error).__name__
            text = say("surface.crashed", surface=title, error=kind)
            problem = Problem(text, say("surface.crashed.cure"))
            surface.status.set("failed", problem.text, problem.advice)
            logger.exception("%s", problem)
        crashes = 1 if time.monotonic() - began > LONGEST_PAUSE_SECONDS else crashes + 1
        pause = doubling(FIRST_PAUSE_SECONDS, crashes, LONGEST_PAUSE_SECONDS)
        await wait_at_most(pause, stop.wait())
        if stop.is_set():
            return None


SUPERVISOR = web.AppKey("supervisor", Supervisor)
