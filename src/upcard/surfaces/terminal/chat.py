"""Turns input lines into requests, and runs the chat's own clock."""

import random
import re
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from upcard.engine import Reply
from upcard.errors import UserError
from upcard.runtime import jobs
from upcard.runtime.background import BackgroundService
from upcard.runtime.messages import Person, Place, Request, Update
from upcard.runtime.runtime import Runtime
from upcard.runtime.services import real_time
from upcard.surfaces.terminal.second_person import YOU
from upcard.text.cleaning import MAX_NAME, clean, name_key
from upcard.text.phrases import Value, say
from upcard.text.typed_words import command_words, fold
from upcard.text.voice import languages

PLACE = Place("local", "local:terminal", channel_title="Terminal")
MODERATORS = (YOU, "mod")
LONGEST_WAIT = timedelta(days=400)


@dataclass
class ChatClock:
    ticking: bool
    started: datetime = field(default_factory=real_time)
    skipped: timedelta = timedelta(0)

    def __call__(self) -> datetime:
        return (real_time() if self.ticking else self.started) + self.skipped

    def skip_to(self, time: datetime) -> None:
        self.skipped += max(time - self(), timedelta(0))


def person_called(name: str) -> Person:
    key = name_key(name)
    # Ids that start with punctuation belong to imported names and to the room's players.
    user_id = key if key[:1].isalnum() else f"_{key}"
    return Person(f"local:{user_id}", name, moderator=key in MODERATORS)


class Chat:
    def __init__(
        self,
        runtime: Runtime,
        clock: ChatClock,
        inputs: random.Random,
        background: Sequence[BackgroundService],
    ) -> None:
        self.runtime = runtime
        self.clock = clock
        self.speakers: dict[str, str] = {}  # ids, by name as typed
        self._inputs = inputs
        self._background = background

    async def open(self, settings: Mapping[str, str]) -> list[Update]:
        """Applies the settings, and resumes the games that a kept database holds."""
        runtime = self.runtime
        await runtime.introduce(PLACE)
        updates = []
        if settings:
            update = await runtime.configure(PLACE, settings)
            if update.refused:
                raise UserError(
                    f"--set: {update.voice.say(update.replies[0].phrase.values['problem'])}"
                )
            update.replies = [r for r in update.replies if r.phrase.key != "settingSaved"]
            updates.append(update)
        updates += await jobs.resume_channel(runtime, PLACE.channel)
        return updates + await self._work_off()

    async def hear(self, line: str) -> list[Update]:
        name, text = self._speaker_and_text(line)
        if name is None and (wait := re.fullmatch(r"(?i)wait\b ?(.*)", clean(text))):
            return await self._wait(wait[1])
        if name is None and not text.strip():
            return []
        chance = self.runtime.services.chance
        if (chance.script or not isinstance(chance.rng, random.SystemRandom)) and (
            await self.runtime.is_served()
        ):
            return await self._complain("terminalServed")

        person = person_called(name or YOU)
        self.speakers[person.name] = person.id
        request = Request(
            secrets.token_hex(8),
            PLACE,
            person,
            text,
            addressed=name is None,
            input=self._inputs.randbytes(8).hex(),
        )
        update = await self.runtime.submit(request)
        await self.runtime.talk.flush()
        return [update]

    def _speaker_and_text(self, line: str) -> tuple[str | None, str]:
        head, colon, text = line.partition(":")
        name = clean(head)
        first, space, _ = name.lower().partition(" ")
        # `config blackjackPayout 6:5` is a command, though `Ana Maria: hi` has a speaker.
        word = re.sub(r"^\W+", "", fold(first))
        english = next(filter(None, (command_words(each).get(word) for each in languages())), word)
        by_word = self.runtime.services.vocabulary.by_word
        command = by_word.get(word) or by_word.get(english)
        takes_text = command and (command.keeps_text or any(o.required for o in command.options))
        # So is `schedule puzzle daily 09:00`.
        takes_text = takes_text or (command and head[-1:].isdigit() and text[:1].isdigit())
        if not (colon and 0 < len(name) <= MAX_NAME) or (space and takes_text):
            return None, line
        return name, text

    async def _wait(self, text: str) -> list[Update]:
        match = re.fullmatch(r"(\d{1,9}(?:\.\d{1,6})?) ?(?:s|secs?|seconds?)?", text.lower())
        if not match or timedelta(seconds=float(match[1])) > LONGEST_WAIT:
            return await self._complain("terminalBadWait", max=int(LONGEST_WAIT.total_seconds()))
        if await self.runtime.is_served():
            return await self._complain("terminalServed")
        return await self.pass_time(self.clock() + timedelta(seconds=float(match[1])))

    async def pass_time(self, until: datetime) -> list[Update]:
        """Fires every deadline on the way, each at its own time."""
        updates: list[Update] = []
        while due := await self._next_due(until):
            self.clock.skip_to(due.at)
            updates += filter(None, [await jobs.fire(self.runtime, due)])
        self.clock.skip_to(until)
        return updates + await self._work_off()

    async def _work_off(self) -> list[Update]:
        community = self.runtime.talk.real_community(PLACE.community)
        done = [await service.work_off(community) for service in self._background]
        return [update for updates in done for update in updates]

    async def _next_due(self, until: datetime) -> jobs.Due | None:
        ours = (PLACE.community, self.runtime.talk.real_community(PLACE.community))
        for due in await self.runtime.read(lambda t: jobs.due_by(self.runtime.services, t, until)):
            if due.place.community in ours and due.place.channel in ("", PLACE.channel):
                return due
        return None

    async def _complain(self, key: str, **values: Value) -> list[Update]:
        update = await self.runtime.introduce(PLACE)
        update.replies.append(Reply(say(key, **values)))
        return [update]
