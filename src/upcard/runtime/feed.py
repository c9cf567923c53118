"""Hands each channel's log to the surface that delivers it, in order and once."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from typing import Any

from upcard.engine.platforms import platform_of
from upcard.runtime import views
from upcard.runtime.batch import Batch, Task
from upcard.runtime.messages import Place, Update
from upcard.runtime.services import Services
from upcard.runtime.writer import Writer
from upcard.store import log
from upcard.store.changes import Changes
from upcard.store.schema import stamp

Listener = Callable[[Update], None]
Serves = Callable[[Place], bool]
Reachable = Callable[[Place], Awaitable[bool]]


@dataclass(eq=False)
class Follower:
    serves: Serves
    listener: Listener | None
    reachable: Reachable | None
    handed: dict[str, int] = field(default_factory=dict)  # how far, in each channel


class Feed:
    """Reads the log through the writer, so that it never sees an action before its asker does."""

    def __init__(
        self, services: Services, writer: Writer, read: Callable[[Any], Awaitable[Any]]
    ) -> None:
        self._writer = writer
        self._read = read
        self._clock = services.clock
        self.followers: list[Follower] = []
        self.watchers: list[Listener] = []
        self._delivered = services.delivered
        self._busy: set[str] = set()  # their actions have stored their marks, since we last did
        self._watched: set[str] = set()

    def follower(self, place: Place) -> Follower | None:
        return next((each for each in self.followers if each.serves(place)), None)

    async def can_reach(self, place: Place) -> bool:
        """Tells whether this process serves the place, and its players could move just now."""
        follower = self.follower(place)
        return follower is not None and (not follower.reachable or await follower.reachable(place))

    def _deliverer(self, place: Place) -> Follower | None:
        follower = self.follower(place) if platform_of(place.channel).tracks_delivery else None
        return follower if follower and follower.listener else None

    async def publish(self, update: Update) -> None:
        if update.sequence == update.after:
            return
        self._busy.add(update.place.channel)
        for watcher in self.watchers:
            watcher(update)
        if follower := self._deliverer(update.place):
            channel = update.place.channel
            if update.after not in (follower.handed.get(channel), update.delivered):
                await self._catch_up(channel, update.after, follower)
            self._hand(update, follower)

    async def poll(self) -> datetime | None:
        """Hands over what an earlier run, or another process, stored and nobody has delivered.

        Returns the present time while any is left, as a surface may take its channel on unasked.
        """
        behind, undelivered = [], await self._read(log.undelivered)
        for channel, community, last_event, _ in undelivered:
            follower = self._deliverer(Place(community, channel))
            if follower and follower.handed.get(channel, 0) < last_event:
                behind.append(self._catch_up(channel, last_event, follower))
        await asyncio.gather(*behind)
        return self._clock() if undelivered else None

    async def _catch_up(self, channel: str, through: int, follower: Follower) -> None:
        handed = max(follower.handed.get(channel, 0), self._delivered.get(channel, 0))
        read = partial(views.undelivered, channel, handed, through)
        missed = await self._writer.run(Task(read, channel))
        handed = follower.handed.get(channel, 0)
        if missed is None:
            follower.handed[channel] = max(through, handed)
        else:
            missed.announcements = [said for said in missed.announcements if said.sequence > handed]
            self._hand(missed, follower)

    def _hand(self, update: Update, follower: Follower) -> None:
        if follower.listener and update.sequence > follower.handed.get(update.place.channel, 0):
            follower.handed[update.place.channel] = update.sequence
            follower.listener(update)

    def mark_delivered(self, channel: str, sequence: int) -> None:
        self._delivered[channel] = max(sequence, self._delivered.get(channel, 0))

    def mark_watched(self, channel: str) -> None:
        self._watched.add(channel)

    async def store_marks(self, *, quiet_only: bool = False) -> datetime | None:
        """Stores how far each channel was delivered. Returns the present time if any is left."""
        left, self._busy = self._busy if quiet_only else (), set()
        marks = {channel: n for channel, n in self._delivered.items() if channel not in left}
        watched, self._watched = self._watched, set()
        tasks = (
            Task(partial(_mark, channel, marks.get(channel, 0), channel in watched), channel)
            for channel in marks.keys() | watched
        )
        await asyncio.gather(*map(self._writer.run, tasks))
        for channel, stored in marks.items():
            if self._delivered.get(channel) == stored:
                del self._delivered[channel]
        return self._clock() if self._delivered else None


def _mark(channel_id: str, delivered: int, watched: bool, batch: Batch) -> None:
    if channel := batch.channels.get(channel_id):
        marked = channel.replace(
            delivered=max(channel.delivered, delivered),
            watched_at=stamp(batch.now) if watched else channel.watched_at,
        )
        if marked != channel:
            batch.stage(Changes(channels={(channel_id,): marked}))
