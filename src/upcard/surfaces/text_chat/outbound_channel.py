"""Holds one channel's outbox, and decides what follows from each failure to send there."""

import logging
import math
from collections import deque

from upcard.runtime.retries import backoff
from upcard.status import Problem
from upcard.surfaces.text_chat.contract import (
    Cause,
    ChatChannel,
    ChatService,
    Failure,
)
from upcard.surfaces.text_chat.message_budget import MessageBudget
from upcard.surfaces.text_chat.outbox import Outbox, QueuedLine
from upcard.surfaces.text_chat.status_reporter import StatusReporter
from upcard.text.phrases import say

logger = logging.getLogger(__name__)

MUTED_AFTER = (
    3  # failures in a row, unless the platform says outright that the account may not write
)
TRIES_ALONE = {Cause.WORDS: 1, Cause.REPEAT: 3}
MAX_UNCONFIRMED = 20
TABLES_REMEMBERED = 1_000


def _prompted_tables(lines: list[QueuedLine]) -> set[str | None]:
    return {line.source.table for line in lines if line.prompts and line.source}


class OutboundChannel:
    def __init__(
        self, channel: ChatChannel, service: ChatService, reporter: StatusReporter
    ) -> None:
        self.channel = channel
        self.outbox = Outbox(service.platform, service.limits, service.timing)
        self.budget = MessageBudget(service.timing)
        self.limit = service.limits.messages
        self.paused_until = -math.inf
        self.failures = 0  # in a row
        self.muted = False  # replies cannot get out, so no game starts
        # By fingerprint: messages under way, held for a moderator, or sent with no clear answer.
        self.unconfirmed: dict[str, list[QueuedLine]] = {}
        self._shown_tables: deque[str | None] = deque(maxlen=TABLES_REMEMBERED)
        self._reporter = reporter
        self._timing = service.timing

    @property
    def holds_turns(self) -> bool:
        """Says whether a hand that chat has seen waits for a reply that cannot get out."""
        is_held = self.muted and not self.budget.is_zero
        return is_held and not _prompted_tables(self.outbox.lines).isdisjoint(self._shown_tables)

    def next_lines(self, now: float) -> list[QueuedLine]:
        """Returns the next message's lines, or else a notice that tests a muted chat."""
        if lines := self.outbox.pack(results_first=self.budget.is_small):
            return lines
        self.outbox.add_notice(say("textChat.open"), now)
        return self.outbox.pack()

    def expect_echo(self, fingerprint: str, lines: list[QueuedLine]) -> None:
        self.unconfirmed[fingerprint] = lines
        if len(self.unconfirmed) > MAX_UNCONFIRMED:
            del self.unconfirmed[next(iter(self.unconfirmed))]

    def note_sent(self, lines: list[QueuedLine]) -> None:
        self.outbox.sent(lines)
        self._shown_tables.extend(_prompted_tables(lines))
        self.failures, self.muted, self.paused_until = 0, False, -math.inf
        self._reporter.can_send(self.channel)

    def note_failure(self, lines: list[QueuedLine], failure: Failure, now: float) -> None:
        cause, line = failure.cause, lines[0]
        if cause is Cause.HELD:
            self._give_up(lines, failure)
        elif cause not in (*TRIES_ALONE, Cause.UNKNOWN):
            self._pause(failure, now)
        elif len(lines) > 1:
            for each in lines:  # halving finds the line to blame in a few messages
                each.pack_limit = len(lines) // 2
        elif cause is not Cause.UNKNOWN:
            line.failures_alone += 1
            if line.failures_alone >= TRIES_ALONE[cause]:
                self._give_up(lines, failure)
        elif line.failed_at_message is None:
            line.failed_at_message, line.pack_limit = self.outbox.messages_sent, 1
            self._pause(failure, now)
        else:  # it failed both before and after a message that got out, so its words are to blame
            self._give_up(lines, failure)
        if line.notice == "textChat.open":
            self.outbox.remove(lines)
            if self.paused_until <= now:
                self._pause(failure, now)

    def _pause(self, failure: Failure, now: float) -> None:
        self.failures += 1
        self.muted |= failure.cause is Cause.CHAT or self.failures >= MUTED_AFTER
        self.paused_until = now + backoff(self._timing.retry, self.failures)
        self._reporter.cannot_send(self.channel, failure.reason, failure.advice)

    def _give_up(self, lines: list[QueuedLine], failure: Failure) -> None:
        self.outbox.give_up(lines)
        for line in lines:
            facts = {"channel": self.channel.login, "reason": failure.reason, "reply": line.text}
            logger.warning("%s", Problem(say("textChat.rejected", **facts), failure.advice))
