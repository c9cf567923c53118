"""Tells talk from commands without the database, and counts it in batches."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from typing import Any, NamedTuple

from upcard.engine.platforms import platform_of
from upcard.engine.settings import Settings
from upcard.errors import Unavailable
from upcard.runtime import membership
from upcard.runtime.batch import Batch, Task
from upcard.runtime.messages import Person, Place, Update
from upcard.runtime.scope import Scope
from upcard.runtime.services import Services
from upcard.runtime.writer import Writer
from upcard.store import communities

Speaker = Callable[[], tuple[Place, Person]]

MOST_SPEAKERS = 20_000  # in one channel between two batches
_VERSIONS_AGAIN = 10  # two processes can commit their changes out of order


class ChatRules(NamedTuple):
    """The settings that decide what a line is."""

    prefix: str
    disabled: tuple[str, ...]
    language: str
    chips: bool
    pays_for_talk: bool


@dataclass(slots=True)
class _Heard:
    lines: int = 0
    place: Place | None = None
    speakers: dict[str, Person] = field(default_factory=dict)


class Talk:
    """Holds each community's chat rules, and the talk that is not stored yet."""

    def __init__(
        self, services: Services, writer: Writer, read: Callable[[Any], Awaitable[Any]]
    ) -> None:
        self._services = services
        self._writer = writer
        self._read = read
        self._rules: dict[str, ChatRules] = {}
        self._version = 0
        self._joined: dict[str, str] = {}
        self._unstored: OrderedDict[tuple[str, str], tuple[Person, datetime]] = OrderedDict()
        self._heard: dict[str, dict[str, _Heard]] = {}  # by community, then channel

    def real_community(self, place: str) -> str:
        return self._joined.get(place, place)

    def note_update(self, update: Update) -> None:
        if update.settings:
            self._note_joined(update.place.community, update.community)
            self.note_settings(update.community, update.settings)

    def _note_joined(self, place: str, community: str) -> None:
        if place == community:
            self._joined.pop(place, None)
        else:
            self._joined[place] = community

    def rules(self, place: str) -> ChatRules:
        community = self.real_community(place)
        if community not in self._rules:
            self.note_settings(community, self._load(community, "{}"))
        return self._rules[community]

    def _load(self, community: str, stored: str) -> Settings:
        return self._services.schema.load(platform_of(community), stored)

    def note_settings(self, community: str, settings: Settings) -> None:
        chosen, reward = settings.community, self._services.talk_reward
        pays = reward is not None and reward.is_on(settings)
        self._rules[community] = ChatRules(
            chosen.command_prefix, chosen.disabled_commands, chosen.language, chosen.chips, pays
        )

    def note_stored(self, rows: Iterable[Any]) -> None:
        for community, stored, version, joined_to in rows:
            self._note_joined(community, joined_to or community)
            self.note_settings(community, self._load(community, stored))
            self._version = max(self._version, version or 0)

    async def refresh(self) -> None:
        """Learns what other processes have changed."""
        since, before = self._version - _VERSIONS_AGAIN, dict(self._rules)
        rows = await self._read(lambda t: communities.settings_since(t, since))
        # What an action of ours has told us meanwhile is newer.
        self.note_stored(row for row in rows if self._rules.get(row.id) == before.get(row.id))

    def hear(self, community: str, channel: str, speaker: Speaker) -> None:
        channels = self._heard.setdefault(community, {})
        heard = channels.get(channel) or channels.setdefault(channel, _Heard())
        heard.lines += 1
        rules = self.rules(community)
        if platform_of(channel).remembers_talk or rules.pays_for_talk:
            if len(heard.speakers) < MOST_SPEAKERS:
                heard.place, person = speaker()
                heard.speakers[person.id] = person
        elif rules.chips:
            _, person = speaker()
            self._unstored[community, person.id] = (person, self._services.clock())
            self._unstored.move_to_end((community, person.id))
            if len(self._unstored) > MOST_SPEAKERS:
                self._unstored.popitem(last=False)

    def recent_talkers(self, community: str) -> tuple[Person, ...]:
        """Returns those who have talked lately and are not stored as members."""
        since = self._services.clock() - membership.RECENTLY
        everywhere = self._unstored.items()
        return tuple(
            who
            for (id, _), (who, at) in everywhere
            if self.real_community(id) == self.real_community(community) and at > since
        )

    def queue_speakers(self, community: str) -> None:
        """Sends the speakers just heard to the writer, ahead of a command that may name one."""
        if not self._heard:
            return
        real = self.real_community(community)
        for place in (real, *(place for place, to in self._joined.items() if to == real)):
            named = any(heard.speakers for heard in self._heard.get(place, {}).values())
            for counted in self._queue(place) if named else ():
                counted.add_done_callback(lambda done: done.cancelled() or done.exception())

    async def flush(self) -> None:
        """Stores all the talk heard so far. Talk that meets an outage goes uncounted."""
        self._forget_old_talkers()
        with suppress(Unavailable):
            await asyncio.gather(*(each for id in list(self._heard) for each in self._queue(id)))

    def _forget_old_talkers(self) -> None:
        since = self._services.clock() - membership.RECENTLY
        while self._unstored and next(iter(self._unstored.values()))[1] <= since:
            self._unstored.popitem(last=False)

    def _queue(self, community: str) -> list[asyncio.Future[None]]:
        return [
            self._writer.run(
                Task(
                    partial(_count, channel, heard),
                    channel,
                    community if heard.speakers else None,
                    list(heard.speakers),
                )
            )
            for channel, heard in self._heard.pop(community).items()
        ]


def _count(channel: str, heard: _Heard, batch: Batch) -> None:
    """Counts a channel's talk. Where nobody has played or is remembered, it leaves no trace."""
    if heard.place or batch.channels.get(channel):
        scope = membership.enter(batch, heard.place) if heard.place else Scope(batch, channel)
        speakers = heard.speakers.values()
        membership.admit(scope, speakers, lines=heard.lines, chatted=True, only_talking=True)
