"""Keeps the bot to one chat's `chatMessagesPerMin`, so that people can still read each other."""

import math
from bisect import bisect_right

from upcard.engine.settings import Settings
from upcard.features.overlay_answers.settings import FEW_MESSAGES
from upcard.surfaces.text_chat.contract import ChatTiming

SETTING = "chatMessagesPerMin"
BUSY_FROM = 4  # people who gave a command within the minute
# Past this share of the budget, messages are spread, so the rest of the minute is never silent.
BURST, BURST_WHILE_FILLING = 0.85, 0.5


class MessageBudget:
    """Counts a chat's messages over any minute. It allows bursts, and packs when many ask."""

    def __init__(self, timing: ChatTiming) -> None:
        self._minute = timing.minute + timing.margin
        self._backlog = timing.max_backlog
        self._most: int | None = None  # known from the chat's first update
        self.stream_delay = 0  # seconds until viewers see what an overlay draws
        self._sent: list[float] = []
        self._askers: dict[str, float] = {}  # the latest few, in order

    def follow(self, settings: Settings | None) -> None:
        if settings:
            self._most = settings.values.get(SETTING)
            self.stream_delay = settings.values.get("streamDelaySec", 0)

    @property
    def is_small(self) -> bool:
        return self._most is not None and self._most < FEW_MESSAGES

    @property
    def is_zero(self) -> bool:
        return self._most == 0

    def note_asker(self, person: str, now: float) -> None:
        self._askers.pop(person, None)
        self._askers[person] = now
        if len(self._askers) > BUSY_FROM:
            del self._askers[next(iter(self._askers))]

    def spend(self, at: float) -> None:
        self._sent = [*self._after(at - self._minute), at]

    def ready_at(self, now: float, *, packed: bool) -> float:
        """Returns when the next message may go. One that is `packed` gains nothing by waiting."""
        counted, most = self._after(now - self._minute), self._most
        if most is None or not counted:
            return now
        if len(counted) >= most:
            return counted[-most] + self._minute
        busy = sum(at > now - self._minute for at in self._askers.values()) >= BUSY_FROM
        fills_up = busy and not packed
        gap = self._minute / most if fills_up else 0
        if len(counted) >= most * (BURST_WHILE_FILLING if fills_up else BURST):
            until_more = counted[0] + self._minute - counted[-1]
            gap = max(gap, until_more / (most - len(counted) + 1))
        return counted[-1] + gap

    def available(self, now: float) -> float:
        """Returns how many messages can go before a reply would have waited too long."""
        if self._most is None:
            return math.inf
        return max(0, self._most - len(self._after(now + self._backlog - self._minute)))

    def _after(self, time: float) -> list[float]:
        return self._sent[bisect_right(self._sent, time) :]
