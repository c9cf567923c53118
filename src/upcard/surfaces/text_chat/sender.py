"""Empties the outboxes, one message at a time: within the limits, and each channel in turn."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable, Iterable
from functools import partial

from msgspec.structs import replace

from upcard.errors import Unavailable, Unconfirmed
from upcard.features.overlay_answers.view import as_shown
from upcard.runtime import metrics
from upcard.runtime.messages import Person, Update
from upcard.runtime.runtime import Runtime
from upcard.surfaces.tasks import wait_at_most
from upcard.surfaces.text_chat import message_text
from upcard.surfaces.text_chat.contract import (
    Cause,
    ChatChannel,
    ChatService,
    Failure,
)
from upcard.surfaces.text_chat.joined_tables import without_rounds_elsewhere
from upcard.surfaces.text_chat.outbound_channel import OutboundChannel
from upcard.surfaces.text_chat.outbox import QueuedLine
from upcard.surfaces.text_chat.overlay_answers import OverlayAnswers
from upcard.surfaces.text_chat.rate_limiter import RateLimiter
from upcard.surfaces.text_chat.status_reporter import StatusReporter
from upcard.text.phrases import Phrase, say

PACKED_SHARE = 0.92  # of the longest message, which is what a packed one typically fills
MUTED_TRIES = 5  # in a window, for all the chats together that the account may not write in
SLOW = "textChat.slow"
DATABASE_NOTICES = (Unavailable.reply, Unconfirmed.reply, SLOW)


class Sender:
    def __init__(
        self,
        runtime: Runtime,
        service: ChatService,
        channels: Iterable[ChatChannel],
        reporter: StatusReporter,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.chats = {
            each.place.channel: OutboundChannel(each, service, reporter) for each in channels
        }
        self._runtime = runtime
        self._service, self._limits, self._timing = service, service.limits, service.timing
        self._reporter = reporter
        self._clock = clock
        self._meta_name = f"{service.platform.name}.sent.{service.account_id}"
        self._packed_length = PACKED_SHARE * service.limits.length
        self._waiting_replies = metrics.WAITING_REPLIES.labels(service.platform.name)
        self._echoed = asyncio.Event()
        self._limiter = RateLimiter(self._limits, self._timing)
        self._paused_until = -math.inf
        self._active: dict[OutboundChannel, None] = {}  # those with something to say, next first
        # What the runtime has yet to be told of messages that got out, or were rejected.
        self._confirmations: list[Callable[[], Awaitable[object]]] = []
        self._news = asyncio.Event()
        self._idle = asyncio.Event()
        self.overlay = OverlayAnswers(
            runtime, self.chats.values(), self._timing, clock, self._activate
        )

    async def load_sends(self) -> None:
        stored = await self._runtime.meta(self._meta_name)
        self._limiter.load(stored or "[]", self._clock(), self._wall_clock())
        for channel, chat in self.chats.items():
            for at in self._limiter.times(channel):
                chat.budget.spend(at)

    async def store_sends(self) -> bool:
        sends = self._limiter.dump(self._clock(), self._wall_clock())
        return await self._stored(self._runtime.set_meta(self._meta_name, sends))

    def announce(self, update: Update) -> None:
        chat = self.chats[update.place.channel]
        chat.budget.follow(update.settings)
        if not self._service.is_live(chat.channel):
            update = without_rounds_elsewhere(update)
        chat.outbox.announce(self._for_the_screen(chat, update), self._clock())
        self._wake(chat)
        self._mark_delivered(chat)

    def answer(self, update: Update) -> None:
        chat = self.chats[update.place.channel]
        chat.outbox.voice = update.voice
        chat.budget.follow(update.settings)
        chat.budget.note_asker(update.player, self._clock())
        chat.outbox.drop_notice(SLOW)
        if update.replies:
            chat.outbox.answer(self._for_the_screen(chat, update), self._clock())
            self._wake(chat)

    def _for_the_screen(self, chat: OutboundChannel, update: Update) -> Update:
        """Hides the names that an overlay may not show, as these lines may go to its feed."""
        if not chat.budget.is_small:
            return update
        return replace(update, voice=as_shown(update.voice, update.place.channel, update.settings))

    def add_notice(self, chat: OutboundChannel, phrase: Phrase) -> None:
        chat.outbox.add_notice(phrase, self._clock())
        self._wake(chat)

    def try_again(self, chat: OutboundChannel) -> None:
        """Ends the pause of a chat whose messages were failing, as its connection is new."""
        if chat.failures:
            chat.paused_until = -math.inf
            self._wake(chat)

    def turn_away(self, chat: OutboundChannel, person: Person) -> None:
        """Tells this viewer, in one notice with any others, that their command did not count."""
        chat.outbox.turn_away(person, self._clock())
        self._wake(chat)

    def hear_own_line(self, chat: OutboundChannel, text: str, *, privileged: bool) -> bool:
        """Returns True for an echo of ours, and False for what the account's owner typed."""
        chat.limit = self._limits.most_messages if privileged else self._limits.messages
        self._wake(chat)
        # Known by its text, as the echo can come before the answer that gives its id.
        fingerprint = message_text.fingerprint(text)
        said = self._limiter.texts(chat.channel.place.channel)
        return self._note_arrival(chat, fingerprint) or fingerprint in said

    def headroom(self, chat: OutboundChannel) -> float:
        """Returns how many more characters the channel may be owed, at its share of the rate."""
        if chat.budget.is_zero or self.overlay.answers_for(chat):
            return math.inf  # the rules of the overlay decide
        owed = chat.outbox.owed
        rivals = [other for other in self._active if other is not chat and not other.failures]
        ahead = owed + sum(min(owed, other.outbox.owed) for other in rivals)
        limit = min(each.limit for each in (chat, *rivals))
        share = self._packed_length * limit * self._timing.max_backlog / self._timing.window - ahead
        return min(share, self._packed_length * chat.budget.available(self._clock()) - owed)

    async def run(self) -> None:
        try:
            while True:
                self._news.clear()
                await wait_at_most(await self.step(), self._news.wait())
        finally:
            self._waiting_replies.set(0)

    async def drained(self) -> None:
        """Waits for all that can be said."""
        self._idle.clear()
        self._news.set()
        await self._idle.wait()

    async def step(self) -> float:
        """Sends a message if one may go now. Returns the seconds until the next may."""
        await self._confirm()
        now = self._clock()
        for chat in list(self._active):
            chat.outbox.tidy(now)
            if self.overlay.answers_for(chat):
                self.overlay.take_lines(chat)
            if not (chat.outbox.lines or chat.muted) and chat.outbox.notice_due is None:
                del self._active[chat]
        waiting = sum(len(chat.outbox.lines) for chat in self._active)
        self._waiting_replies.set(waiting)
        if not self._confirmations and all(c.muted or c.budget.is_zero for c in self._active):
            self._idle.set()

        soonest = now + self._timing.retry if self._confirmations else math.inf
        limit = self._limits.most_messages
        for chat in self._active:
            if chat.outbox.lines and chat.paused_until <= now:
                # Those behind a plain chat keep to its limit, or its turn would never come.
                limit = min(limit, chat.limit)
            ready = self._ready_at(chat, min(limit, chat.limit), now)
            if ready <= now:
                await self._send(chat)
                return 0
            soonest = min(soonest, ready)
        return soonest - now

    def _ready_at(self, chat: OutboundChannel, limit: int, now: float) -> float:
        outbox, limiter = chat.outbox, self._limiter
        if chat.budget.is_zero:
            return math.inf
        if not outbox.lines and outbox.notice_due is not None:
            return outbox.notice_due
        packed = outbox.length >= self._packed_length
        return max(
            self._paused_until,
            chat.paused_until,
            limiter.window_opens(limit),
            limiter.gap_ends(chat.channel.place.channel, chat.limit),
            now if packed else limiter.spread_time(now, limit),
            chat.budget.ready_at(now, packed=packed),
        )

    async def _send(self, chat: OutboundChannel) -> None:
        self._active[chat] = self._active.pop(chat)
        lines = chat.next_lines(self._clock())
        if text := message_text.SEPARATOR.join(line.text for line in lines if line.text):
            await self._attempt(chat, text, lines)
        else:  # only a prompt, whose cards went out in an earlier message
            chat.outbox.remove(lines)
            self._queue_confirmations(chat, lines)
        self._mark_delivered(chat)
        await self._confirm()

    async def _attempt(self, chat: OutboundChannel, text: str, lines: list[QueuedLine]) -> None:
        channel, limiter, now = chat.channel.place.channel, self._limiter, self._clock()
        text = message_text.disarm(text, chat.outbox.voice.prefix)
        text = message_text.vary(text, limiter.recent_texts(channel, now))
        fingerprint = message_text.fingerprint(text)
        limiter.begin(now, channel, fingerprint)
        # Stored first, so that a restart knows of every message that may have been counted.
        # Only a notice that the database is away goes without.
        if lines[0].notice not in DATABASE_NOTICES and not await self.store_sends():
            limiter.take_back()
            chat.paused_until = self._clock() + self._timing.retry
            self._reporter.cannot_send(chat.channel, say("textChat.noDatabase"))
            return
        chat.expect_echo(fingerprint, lines)
        failure = await self._post(chat, text, fingerprint)
        arrived = failure is None or fingerprint not in chat.unconfirmed
        if arrived or (failure and failure.cause in (Cause.HELD, Cause.SERVICE)):
            chat.budget.spend(self._clock())
        if failure is None or arrived:
            limiter.end(self._clock(), text_was_seen=True)
            self._note_arrival(chat, fingerprint)
            return
        now = self._clock()
        limiter.end(now, text_was_seen=failure.cause is Cause.REPEAT)
        if failure.cause not in (Cause.HELD, Cause.SERVICE):
            del chat.unconfirmed[fingerprint]
        chat.note_failure(lines, failure, now)
        self._queue_rejections(chat)
        if failure.cause is Cause.RATE:
            self._paused_until = chat.paused_until
        elif failure.cause is Cause.CHAT:
            muted = sum(each.muted for each in self._active)
            chat.paused_until += (chat.paused_until - now) * max(0, muted / MUTED_TRIES - 1)

    async def _post(self, chat: OutboundChannel, text: str, fingerprint: str) -> Failure | None:
        """Sends a message. Where only an echo proves its arrival, it waits for that too."""
        failure = await self._service.post(chat.channel, text)
        if failure or not self._limits.confirms_by_echo:
            return failure
        await wait_at_most(self._timing.echo_wait, self._await_echo(chat, fingerprint))
        is_lost = fingerprint in chat.unconfirmed
        return Failure(Cause.SERVICE, say("textChat.noEcho")) if is_lost else None

    async def _await_echo(self, chat: OutboundChannel, fingerprint: str) -> None:
        while fingerprint in chat.unconfirmed:
            self._echoed.clear()
            await self._echoed.wait()

    def _note_arrival(self, chat: OutboundChannel, fingerprint: str) -> bool:
        """Counts a message as delivered, by the platform's answer or by its echo, but once."""
        if lines := chat.unconfirmed.pop(fingerprint, None):
            if chat.holds_turns:
                self._runtime.give_fresh_turns(lambda at: at.channel == chat.channel.place.channel)
            chat.note_sent(lines)
            self._echoed.set()
            self._queue_confirmations(chat, lines)
            self._mark_delivered(chat)
        return bool(lines)

    def _queue_confirmations(self, chat: OutboundChannel, lines: list[QueuedLine]) -> None:
        place = chat.channel.place
        self._confirmations += [
            partial(self._runtime.shown, place.channel, line.source.table, line.source.step)
            for line in lines
            if line.prompts and line.source and line.source.table
        ]
        if players := frozenset(player for line in lines for player in line.unreached):
            self._confirmations.append(partial(self._runtime.reached, place.community, players))

    def _queue_rejections(self, chat: OutboundChannel) -> None:
        platform = self._service.platform
        rejected, channel = self._runtime.rejected, chat.channel.place.channel
        self._confirmations += [
            partial(rejected, channel, line.source.table, line.source.step, line.viewers(platform))
            for line in chat.outbox.take_rejected()
            if line.source and line.source.table
        ]

    async def _confirm(self) -> None:
        if due := list(self._confirmations):
            stored = await asyncio.gather(*(self._stored(each()) for each in due))
            self._confirmations[: len(due)] = [
                each for each, done in zip(due, stored, strict=True) if not done
            ]

    async def _stored(self, write: Awaitable[object]) -> bool:
        """Returns False if it must be tried again: it failed, or itself returned False."""
        try:
            async with asyncio.timeout(self._timing.store_wait):
                return await write is not False
        except (Unavailable, TimeoutError):
            return False

    def _mark_delivered(self, chat: OutboundChannel) -> None:
        self._runtime.delivered(chat.channel.place.channel, chat.outbox.delivered)

    def _wake(self, chat: OutboundChannel) -> None:
        self.overlay.take_lines(chat)
        self._activate(chat)

    def _activate(self, chat: OutboundChannel) -> None:
        self._active.setdefault(chat)
        self._news.set()

    def _wall_clock(self) -> float:
        return self._runtime.services.clock().timestamp()
