"""Queues what waits to be said in one channel, and packs its next message."""

import logging
import math
from collections import Counter, deque
from enum import IntEnum
from functools import partial
from itertools import count

from msgspec import Struct, field
from msgspec.structs import replace

from upcard.engine.platforms import Platform
from upcard.runtime.messages import Announcement, Person, Update
from upcard.surfaces.text_chat.contract import (
    ChatTiming,
    Limits,
)
from upcard.surfaces.text_chat.gathered_refusals import GatheredRefusals
from upcard.surfaces.text_chat.joined_tables import is_viewer
from upcard.surfaces.text_chat.message_text import SEPARATOR, flatten, room_in, split
from upcard.surfaces.text_chat.turned_away import CROWDED, MUTED, TurnedAwayNotice
from upcard.text.phrases import Phrase, mentioned
from upcard.text.voice import Voice

logger = logging.getLogger(__name__)

MAX_ANSWERS = 60  # lines that are not stored: past this the least important go
MAX_LINES = 2_000  # reached only in a chat that goes on playing while the bot cannot write
MAX_SUSPECTS = 200
MAX_OF_VISITORS = 2  # messages' worth of lines that tell only of players in other places
ANSWERS_LEAD_EVERY = 5  # messages, so that a full table never starves `!chips`
RESULT_LENGTH = 95  # what a prompt will cost later


class Priority(IntEnum):
    URGENT = 0  # answers to moderators, and notices
    STORED = 1
    ANSWER = 2
    REFUSAL = 3


class QueuedLine(Struct, eq=False):
    text: str
    priority: Priority
    queued_at: float
    about: frozenset[str] = frozenset()  # players and tables: lines that share one keep their order
    source: Announcement | None = None
    unreached: frozenset[str] = frozenset()  # players whose bets wait for this line to get out
    notice: str | None = None  # its key, if the surface itself says it
    prompts: bool = False
    outdated: bool = False
    of_visitors: bool = False
    of_shared_table: bool = False
    overlay_has_it: bool = False
    seen_at: float | None = None  # when viewers will have seen it on an overlay
    # For a line of a joined table: it holds only the names that the line says.
    joined_voice: Voice | None = None
    pack_limit: float = math.inf  # the most lines that its message may hold
    failures_alone: int = 0
    failed_at_message: int | None = None  # how many had got out when it last failed alone
    number: int = field(default_factory=count().__next__)

    def viewers(self, platform: Platform) -> list[str]:
        """Returns the players from this platform whom a joined table's line names."""
        voice = self.joined_voice
        return (
            [player for player in voice.names if is_viewer(platform, voice, player)]
            if voice
            else []
        )

    def with_fewer_names(self, platform: Platform, room: int) -> list["QueuedLine"]:
        """Words a joined table's line again, for its viewers alone or for each half of them.

        Everyone else is called "someone", so one blocked name cannot hide the others' cards.
        """
        voice, viewers = self.joined_voice, self.viewers(platform)
        if not (voice and self.source and len(voice.names) > 1):
            return []
        half = len(viewers) // 2
        groups = [viewers] if len(viewers) < len(voice.names) else [viewers[:half], viewers[half:]]
        lines = []
        for group in groups:
            fewer, hidden = _naming_only(group, voice), voice.names.keys() - group
            parts = split(flatten(fewer.say(self.source.event.phrase)), room)
            lines += [
                replace(
                    self,
                    text=part,
                    about=self.about - hidden,
                    unreached=self.unreached - hidden,
                    prompts=self.prompts and number == len(parts),
                    joined_voice=fewer,
                    pack_limit=1,
                    failures_alone=0,
                    failed_at_message=None,
                )
                for number, part in enumerate(parts, start=1)
            ]
        return lines


def _naming_only(players: list[str], voice: Voice) -> Voice:
    names = {player: voice.names[player] for player in players if player in voice.names}
    return replace(voice, names=names)


class Outbox:
    def __init__(self, platform: Platform, limits: Limits, timing: ChatTiming) -> None:
        self._platform, self._room = platform, room_in(limits.length)
        self.lines: list[QueuedLine] = []
        self.on_overlay: list[QueuedLine] = []  # prompts whose clocks an overlay will start
        self.voice = Voice()
        self.messages_sent = 0
        self._timing = timing
        self._turned_away = TurnedAwayNotice(timing)
        self._refusals = GatheredRefusals(timing)
        self._handed = 0
        # Named in a message that the chat's filter stopped: their next line goes alone.
        self._suspects: deque[str] = deque(maxlen=MAX_SUSPECTS)
        self._rejected: list[QueuedLine] = []  # joined tables' prompts that will never be said

    def announce(self, update: Update, now: float) -> None:
        self.voice, self._handed = update.voice, update.sequence
        joined = {view.id for view in update.tables if view.opened_in}
        shared = {view.id for view in update.tables if view.shared}
        plays_here = partial(is_viewer, self._platform, update.voice)
        for said in update.announcements:
            event = said.event
            if event.aside and not event.prompts:
                continue
            prompts = self._outdate(said) or event.prompts
            text = "" if event.aside else flatten(update.voice.say(event.phrase))
            players = [*mentioned(event.phrase)]
            about = frozenset([*players, said.table or ""]) - {""}
            visitors = bool(said.table and players) and not any(map(plays_here, players))
            unreached = about.intersection(update.unreached if text else ())
            voice = _naming_only(players, update.voice) if said.table in joined else None
            self.lines += [
                QueuedLine(
                    part,
                    Priority.STORED,
                    now,
                    about,
                    said,
                    unreached,
                    of_visitors=visitors,
                    of_shared_table=said.table in shared,
                    joined_voice=voice,
                )
                for part in split(text, self._room)
            ]
            self.lines[-1].prompts = prompts
        self._skip_visitors()
        if oldest := self.lines[:-MAX_LINES]:
            for line in oldest:
                logger.warning("Too many replies are waiting, so this is skipped: %s", line.text)
            self.remove(oldest)

    def _parts(self, text: str) -> list[str]:
        return split(flatten(text), self._room)

    def _skip_visitors(self) -> None:
        """Drops the oldest lines about other places' players, who could lock viewers out."""
        lines = [line for line in self.lines if line.of_visitors]
        excess = sum(len(line.text) for line in lines) - MAX_OF_VISITORS * self._room
        for line in lines:
            if excess <= 0:
                return
            excess -= len(line.text)
            self.lines.remove(line)
            if line.prompts and line.source:  # a clock may wait for the table to be shown this far
                later = (x for x in self.lines if x.source and x.number > line.number)
                next((x for x in later if line.source.table in x.about), line).prompts = True

    def _outdate(self, newer: Announcement) -> bool:
        """Drops the lines that this one outdates, and says whether a clock waited for one."""
        prompts = False
        for line in list(self.lines):
            if line.source and line.source.event.topic in newer.event.outdates:
                # Part of the same move, like the card of a double: worth saying if there is room.
                line.outdated = True
                if line.source.sequence != newer.sequence:
                    self.lines.remove(line)
                prompts |= line.prompts
        return prompts

    def answer(self, update: Update, now: float) -> None:
        assert update.request
        person = update.request.person
        priority = Priority.REFUSAL if update.refused else Priority.ANSWER
        priority = Priority.URGENT if person.moderator else priority
        for reply in update.replies:
            if reply.private_only:
                continue
            if reply.brief:
                self._refusals.add(person.id, reply.brief, update.voice, now)
                continue
            if reply.phrase.key in (CROWDED, MUTED):
                self._turned_away.add(person.id, person.cleaned_name(), reply.phrase.key, now)
                self._turned_away.suggest(reply.phrase.values.get("instead"))
                continue
            waiting = {line.text for line in self.lines if not line.source}
            about = frozenset([person.id])
            unreached = frozenset(mentioned(reply.phrase)) & update.unreached
            self.lines += [
                QueuedLine(part, priority, now, about, unreached=unreached)
                for part in self._parts(update.voice.say(reply.phrase))
                if part and part not in waiting
            ]
            self._shed()

    def turn_away(self, person: Person, now: float) -> None:
        self._turned_away.add(person.id, person.cleaned_name(), CROWDED, now)

    def drop_notice(self, key: str) -> None:
        self.lines = [line for line in self.lines if line.notice != key]

    def add_notice(self, phrase: Phrase, now: float) -> None:
        """Queues a notice to go first, in a message of its own."""
        self.drop_notice(phrase.key)
        text = self._parts(self.voice.say(phrase))[0]
        self.lines.insert(
            0, QueuedLine(text, Priority.URGENT, now, notice=phrase.key, pack_limit=1)
        )

    def _shed(self) -> None:
        """Drops answers past the limit: refusals first, then those of whoever asks the most."""
        answers = [line for line in self.lines if not line.source]
        asked = Counter(line.about for line in answers)
        answers.sort(key=lambda line: (line.priority, asked[line.about], line.number))
        self.remove(answers[MAX_ANSWERS:])

    def tidy(self, now: float) -> None:
        if notice := self._turned_away.take(self.voice, now):
            self.lines += [QueuedLine(part, Priority.URGENT, now) for part in self._parts(notice)]
        with_others = any(line.source for line in self.lines)
        if refusals := self._refusals.take(self.voice, now, with_others=with_others):
            self.lines += [
                QueuedLine(part, Priority.REFUSAL, now) for part in self._parts(refusals)
            ]
        oldest = now - self._timing.answer_life
        self.lines = [line for line in self.lines if line.source or line.queued_at > oldest]
        if self.length > self._room:
            self.lines = [line for line in self.lines if not line.outdated]

    @property
    def notice_due(self) -> float | None:
        dues = (self._turned_away.due, self._refusals.due)
        return min((due for due in dues if due is not None), default=None)

    @property
    def length(self) -> int:
        return sum(len(line.text) + len(SEPARATOR) for line in self.lines) - len(SEPARATOR)

    @property
    def owed(self) -> int:
        """Counts the characters that must be sent, with the results that prompts will bring."""
        stored = [(line.source.table, line) for line in self.lines if line.source]
        undecided = sum(line.prompts for line in dict(stored).values())
        waiting = sum(len(line.text) + len(SEPARATOR) for _, line in stored if not line.outdated)
        return waiting + undecided * RESULT_LENGTH

    @property
    def delivered(self) -> int:
        """Returns the sequence number up to which the channel's events have been said."""
        waiting = (line.source for line in (*self.lines, *self.on_overlay) if line.source)
        return min((said.sequence - 1 for said in waiting), default=self._handed)

    def put_back(self, line: QueuedLine) -> None:
        """Queues a line that was left to an overlay, which has closed without showing it."""
        others = (each for each in self.lines if each.number != line.number)
        self.lines = sorted([*others, line], key=lambda each: each.number)

    def pack(self, *, results_first: bool = False) -> list[QueuedLine]:
        """Chooses the next message's lines. One that does not fit is passed by unrelated ones.

        So is one that has failed since the last message got out: if it is all there is, none.
        """
        answers_lead = self.messages_sent % ANSWERS_LEAD_EVERY == ANSWERS_LEAD_EVERY - 1
        leading = (
            (Priority.URGENT, Priority.ANSWER)
            if answers_lead and not results_first
            else (Priority.URGENT,)
        )
        suspects = set(self._suspects)
        chosen: list[QueuedLine] = []
        passed: set[tuple[Priority, str]] = set()
        room, most = self._room + len(SEPARATOR), math.inf
        for line in sorted(self.lines, key=lambda x: (x.priority not in leading, x.priority)):
            follows = {(line.priority, each) for each in line.about}
            size = len(line.text) + len(SEPARATOR)
            limit = min(most, line.pack_limit if suspects.isdisjoint(line.about) else 1)
            fits = size <= room and len(chosen) < limit
            if fits and passed.isdisjoint(follows) and line.failed_at_message != self.messages_sent:
                chosen.append(line)
                room, most = room - size, limit
            else:
                passed |= follows
        return sorted(chosen, key=lambda line: line.number)

    def sent(self, lines: list[QueuedLine]) -> None:
        self.messages_sent += 1
        for cleared in {each for line in lines for each in line.about}.intersection(self._suspects):
            self._suspects.remove(cleared)
        # "You have no hand" would only confuse after the deal that overtook it.
        latest = {each: line.number for line in lines if line.source for each in line.about}
        overtaken = [
            line
            for line in self.lines
            if line.priority is Priority.REFUSAL
            and any(latest.get(x, -1) > line.number for x in line.about)
        ]
        self.remove([*lines, *overtaken])

    def give_up(self, lines: list[QueuedLine]) -> None:
        """Drops lines for good, and lets no clock start on the rest of their moves.

        A joined table plays on: its lines are tried with fewer names, and then count as rejected.
        """
        self._suspects.extend({each for line in lines for each in line.about} - {*self._suspects})
        for line in lines:
            if line.joined_voice and line in self.lines:
                self._try_again(line, alone=len(lines) == 1)
        lines = [line for line in lines if not line.joined_voice]
        self.remove(lines)
        unseen = {(line.source.table, line.source.sequence) for line in lines if line.source}
        for line in self.lines:
            if line.source and (line.source.table, line.source.sequence) in unseen:
                line.prompts = False

    def _try_again(self, line: QueuedLine, *, alone: bool) -> None:
        # In a message with others, it may not be the line to blame.
        instead = [replace(line, pack_limit=1)]
        if alone:
            instead = line.with_fewer_names(self._platform, self._room)
        place = self.lines.index(line)
        self.lines[place : place + 1] = instead
        if line.prompts and not instead:
            self._rejected.append(line)

    def take_rejected(self) -> list[QueuedLine]:
        rejected, self._rejected = self._rejected, []
        return rejected

    def remove(self, lines: list[QueuedLine]) -> None:
        gone = set(lines)
        self.lines = [line for line in self.lines if line not in gone]
