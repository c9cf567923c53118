"""Hands a chat's lines to an open overlay, where the bot may write little or nothing."""

import asyncio
import math
from collections.abc import Awaitable, Callable, Iterable
from functools import partial

from msgspec.structs import replace

from upcard.errors import Unavailable
from upcard.runtime.runtime import Runtime
from upcard.surfaces.tasks import wait_at_most
from upcard.surfaces.text_chat.contract import ChatTiming
from upcard.surfaces.text_chat.outbound_channel import OutboundChannel
from upcard.surfaces.text_chat.outbox import QueuedLine

UNSEEN_LIFE_SECONDS = 300  # longer than any clock waits for its cards


class OverlayAnswers:
    """Runs beside the sender, so that no turn waits for a message or its echo."""

    def __init__(
        self,
        runtime: Runtime,
        chats: Iterable[OutboundChannel],
        timing: ChatTiming,
        clock: Callable[[], float],
        wake_sender: Callable[[OutboundChannel], None],
    ) -> None:
        self._runtime, self._link = runtime, runtime.services.overlay_link
        self._chats, self._timing, self._clock = list(chats), timing, clock
        self._wake_sender = wake_sender
        self._news = asyncio.Event()
        self._to_store: list[Callable[[], Awaitable[None]]] = []

    def answers_for(self, chat: OutboundChannel) -> bool:
        return chat.budget.is_small and self._link.drawn(chat.channel.place.channel) is not None

    def take_lines(self, chat: OutboundChannel) -> None:
        """Takes what the overlay can say. Openings and results stay, in case the chat has room."""
        outbox = chat.outbox
        if chat.budget.is_small or outbox.on_overlay:
            self._news.set()
        if not self.answers_for(chat):
            return
        new = [line for line in outbox.lines if not line.overlay_has_it]
        told = {line.source.sequence for line in new if line.source and not _asks(line)}
        for line in new:
            line.overlay_has_it = True
            if line.prompts:
                outbox.on_overlay.append(replace(line, overlay_has_it=False))
            if not (_asks(line) or line.of_shared_table):
                self._post(chat, line)
            elif line.unreached:
                self._note_reached(chat, line)
        outbox.remove([x for x in new if chat.budget.is_zero or not _is_for_chat(x, told)])
        if new:
            self._link.note_change()

    async def run(self) -> None:
        self._link.chats.add(self._news.set)
        try:
            while True:
                soonest = min((self._attend(chat) for chat in self._chats), default=math.inf)
                self._news.clear()
                if not await self._store():
                    soonest = min(soonest, self._clock() + self._timing.retry)
                await wait_at_most(soonest - self._clock(), self._news.wait())
        finally:
            self._link.chats.discard(self._news.set)

    def _attend(self, chat: OutboundChannel) -> float:
        """Does what is due in one chat, and returns when more will be."""
        outbox, now, channel = chat.outbox, self._clock(), chat.channel.place.channel
        if not (chat.budget.is_small or outbox.on_overlay):
            return math.inf
        before = outbox.delivered
        outbox.tidy(now)
        self.take_lines(chat)
        drawn = self._link.drawn(channel) if chat.budget.is_small else None
        dues = [outbox.notice_due or math.inf, *self._start_clocks(chat, drawn, now)]
        if drawn is not None:
            # The overlay has long shown these, and the chat's few messages go to newer ones.
            life = self._timing.overlay_lead
            seen = [x for x in outbox.lines if x.source and x.source.sequence <= drawn]
            outbox.remove([line for line in seen if line.queued_at + life <= now])
            dues += [line.queued_at + life for line in seen if line.queued_at + life > now]
        elif chat.budget.is_zero:
            outbox.remove([x for x in outbox.lines if x.queued_at + UNSEEN_LIFE_SECONDS < now])
        if outbox.delivered != before:
            self._runtime.delivered(channel, outbox.delivered)
        if outbox.lines:
            self._wake_sender(chat)
        return min(dues)

    def _start_clocks(self, chat: OutboundChannel, drawn: int | None, now: float) -> list[float]:
        """Starts each turn that viewers have now seen, and returns when they will see the rest."""
        outbox, waiting = chat.outbox, []
        for line in outbox.on_overlay:
            said = line.source
            assert said
            if line.seen_at is None and drawn is not None and said.sequence <= drawn:
                line.seen_at = now + chat.budget.stream_delay
            if line.seen_at is None and drawn is None:  # the overlay closed first
                outbox.put_back(line)
            elif line.seen_at is None or line.seen_at > now:
                waiting.append(line)
            elif said.table:
                channel = chat.channel.place.channel
                self._to_store.append(partial(self._runtime.shown, channel, said.table, said.step))
        outbox.on_overlay = waiting
        return [line.seen_at for line in waiting if line.seen_at is not None]

    def _post(self, chat: OutboundChannel, line: QueuedLine) -> None:
        is_fresh = line.queued_at + self._timing.answer_life > self._clock()
        if is_fresh and line.text and self._link.post(chat.channel.place.channel, line.text):
            self._note_reached(chat, line)

    def _note_reached(self, chat: OutboundChannel, line: QueuedLine) -> None:
        if line.unreached:
            community = chat.channel.place.community
            self._to_store.append(partial(self._runtime.reached, community, line.unreached))

    async def _store(self) -> bool:
        """Tells the runtime what was seen. Returns False if some of that must be tried again."""
        while self._to_store:
            try:
                await self._to_store[0]()
            except Unavailable:
                return False
            del self._to_store[0]
        return True


def _asks(line: QueuedLine) -> bool:
    """Says whether it is all or part of a line that asks for a move."""
    return bool(line.source and line.source.event.prompts)


def _is_for_chat(line: QueuedLine, told: set[int]) -> bool:
    """Says whether it is a result, or opens a shared table or the round after a result."""
    said = line.source
    if said is None or not _asks(line):
        return said is not None
    return line.of_shared_table and (said.step == 1 or said.sequence in told)
