"""Does what goes on while nobody acts: deadlines, deliveries, talk, grading and pruning."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Sequence
from datetime import datetime, timedelta
from functools import partial
from typing import NamedTuple

from upcard.errors import Unavailable
from upcard.runtime import memory, metrics, system_actions
from upcard.runtime.batch import Task
from upcard.runtime.fresh_turns import ClockWatch
from upcard.runtime.messages import Place, Update
from upcard.runtime.runtime import Runtime
from upcard.runtime.services import Services
from upcard.store import communities, deadlines, log, tables
from upcard.store.database import Transaction
from upcard.store.schema import moment

logger = logging.getLogger(__name__)

# A table that nobody can reach must still end, or its stakes would be held for ever.
ABANDONED_AFTER = timedelta(minutes=5)
RETRY_BROKEN_SECONDS = 60
SWEEP_SECONDS = 50
FIRE_AT_ONCE = 64  # so that players' actions are not queued behind a whole burst


class Due(NamedTuple):
    at: datetime
    place: Place
    table: str | None = None
    timer: str | None = None  # with neither, it is the community's payday
    outlets: tuple[Place, ...] = ()  # all that show the table


def due_by(services: Services, transaction: Transaction, time: datetime) -> list[Due]:
    """Returns the deadlines and timers that are due by then, soonest first."""
    found, overdue = [], tables.due(transaction, time)
    holding = (each.held_tables for each in services.features if overdue)
    held = {table for find in holding if find for table in find(transaction, time)}
    for table, channel, home, deadline, group in overdue:
        if table in held:
            continue
        place = Place(home, channel)
        sharing = tables.outlets(transaction, group) if group else ()
        outlets = tuple(Place(row.home, row.id) for row in sharing) or (place,)
        found.append(Due(moment(deadline), place, table, outlets=outlets))
    found += [
        Due(moment(payday), Place(community, ""))
        for community, payday in communities.paydays_due(transaction, time)
    ]
    found += [
        Due(moment(row.due_at), Place(row.community, row.channel), timer=row.name)
        for row in communities.timers_due(transaction, time)
    ]
    return sorted(found, key=lambda due: due.at)


async def fire(
    runtime: Runtime, due: Due, reachable: Sequence[Place] | None = None
) -> Update | None:
    """Carries out one deadline or timer. By default, all its outlets count as reachable."""
    community, channel = due.place.community, due.place.channel
    runtime.talk.queue_speakers(community)
    if due.timer:
        fire = partial(system_actions.fire_timer, community, due.timer)
        return await runtime.run(Task(fire, channel, community))
    if due.table is None:
        await runtime.run(Task(partial(system_actions.fire_payday, community), None, community))
        return None
    ids = [place.channel for place in (due.outlets if reachable is None else reachable)]
    expire = partial(system_actions.expire, channel, due.table, reachable=ids)
    return await runtime.run(Task(expire, channel, table=due.table))


async def resume(runtime: Runtime, channel: str, table: str) -> Update | None:
    return await runtime.run(
        Task(partial(system_actions.resume, channel, table), channel, table=table)
    )


async def resume_channel(runtime: Runtime, channel: str) -> list[Update]:
    rows = await runtime.read(lambda transaction: tables.open_in(transaction, channel))
    return list(filter(None, [await resume(runtime, channel, row.id) for row in rows]))


class Deadlines:
    """Fires each deadline when it is due, unless its players could not have moved."""

    def __init__(self, runtime: Runtime, watch: ClockWatch | None = None) -> None:
        self._runtime = runtime
        self._watch = watch or ClockWatch()
        self._clock_unchecked = True  # it may have been set back, if only while we were down
        self._not_before: dict[Due, float] = {}
        self._firing: dict[Due, asyncio.Task[None]] = {}

    async def watch_clock(self) -> None:
        if self._watch.has_jumped():
            self._runtime.services.fresh_turns.give()
            self._clock_unchecked = True
            self._runtime.activity.note()

    async def fire_due(self) -> datetime | None:
        """Fires all that are due, and returns when the next one is, which may be in the past."""
        runtime = self._runtime
        await self.watch_clock()
        if self._clock_unchecked:
            soon = runtime.services.clock() + timedelta(seconds=2)
            ahead = await runtime.read(lambda t: tables.changed_after(t, soon))
            await asyncio.gather(*(resume(runtime, row.channel, row.id) for row in ahead))
            self._clock_unchecked = False
        # No pause while there is work: in a burst, more fall due as these fire.
        while waiting := await self._ready():
            for start in range(0, len(waiting), FIRE_AT_ONCE):
                await self.watch_clock()
                some = waiting[start : start + FIRE_AT_ONCE]
                self._firing |= {due: asyncio.create_task(self._fire(due, a)) for due, a in some}
                # Not for long: one locked community must not hold up the others' deadlines.
                await asyncio.wait([self._firing[due] for due, _ in some], timeout=1)
        return await runtime.read(deadlines.earliest)

    async def _ready(self) -> list[tuple[Due, list[Place]]]:
        """Returns what can fire now, each with the outlets that this process can reach."""
        runtime, now = self._runtime, self._runtime.services.clock()
        self._not_before = {d: t for d, t in self._not_before.items() if t > time.monotonic()}
        busy = self._firing.keys() | self._not_before.keys()
        due = [
            each
            for each in await runtime.read(lambda t: due_by(runtime.services, t, now))
            if each not in busy
        ]
        places = list({place for each in due for place in each.outlets})
        answers = await asyncio.gather(*map(runtime.feed.can_reach, places))
        ours = {place for place, reachable in zip(places, answers, strict=True) if reachable}
        ready = []
        for each in due:
            reachable = [place for place in each.outlets if place in ours]
            since = runtime.services.fresh_turns.after(each.at, each.place) or each.at
            if reachable or not each.table or now - since > ABANDONED_AFTER:
                ready.append((each, reachable))
        return ready

    async def _fire(self, due: Due, reachable: list[Place]) -> None:
        try:
            await fire(self._runtime, due, reachable)
            if len(due.outlets) > 1:  # it may be waiting for another outlet
                self._not_before[due] = time.monotonic() + 0.5
        except Unavailable:
            self._not_before[due] = time.monotonic() + 1
        except Exception:
            logger.exception("The deadline of %s failed.", due.table or due.timer)
            self._not_before[due] = time.monotonic() + RETRY_BROKEN_SECONDS
        finally:
            del self._firing[due]


async def run_jobs(runtime: Runtime) -> None:
    """Runs every job until it is cancelled. Those that use the database sleep while it is quiet."""
    memory.sweep_seldom()
    due, features = Deadlines(runtime), runtime.services.features
    repeat = runtime.activity.repeat
    await asyncio.gather(
        repeat(0.2, due.fire_due),
        repeat(0.1, partial(runtime.feed.store_marks, quiet_only=True)),
        repeat(1, runtime.feed.poll),
        repeat(1, runtime.talk.refresh),
        *(repeat(job.seconds, partial(job.run, runtime)) for f in features for job in f.jobs),
        repeat(5, runtime.analysis.grade_ours),
        repeat(15, partial(_prune, runtime)),
        _every(1, due.watch_clock),
        _every(2, runtime.talk.flush),
        _every(4, runtime.end_idle_workers),
        _every(SWEEP_SECONDS, memory.sweep),
    )


async def _every(seconds: float, job: Callable[[], Awaitable[None]]) -> None:
    """Repeats a job that finds its work in memory, where looking costs next to nothing."""
    while True:
        try:
            await job()
        except Exception:
            logger.exception("A background job failed; trying again.")
        await asyncio.sleep(seconds)


async def _prune(runtime: Runtime) -> None:
    while await runtime.act(lambda t: log.prune(t, runtime.services.clock())):
        pass
    metrics.OPEN_TABLES.set(await runtime.read(tables.count_open))
