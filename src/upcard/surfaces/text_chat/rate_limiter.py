"""Works out how soon the account may send again."""

import json
import math
from collections import deque
from typing import NamedTuple

from upcard.surfaces.text_chat.contract import (
    ChatTiming,
    Limits,
)

TEXTS_REMEMBERED = 100  # at least, so that a late echo is still known for ours


class Send(NamedTuple):
    at: float  # when the answer came, which is never before the platform counted it
    channel: str
    fingerprint: str


class RateLimiter:
    """Counts every attempt in any channel against both limits, which is their strictest reading."""

    def __init__(self, limits: Limits, timing: ChatTiming) -> None:
        self._limits = limits
        self._timing = timing
        self._window = timing.window + timing.margin
        # A chat's own budget may count over longer, and is restored from these too.
        self._kept_for = max(timing.window, timing.minute) + timing.margin
        most = limits.most_messages * math.ceil(self._kept_for / self._window)
        self._sends: deque[Send] = deque(maxlen=max(most, TEXTS_REMEMBERED))

    def begin(self, now: float, channel: str, fingerprint: str) -> None:
        self._sends.append(Send(now + self._limits.longest_send, channel, fingerprint))

    def end(self, now: float, *, text_was_seen: bool) -> None:
        """Ends an attempt. A refused one counts, but its text may be sent again as it is."""
        _, channel, fingerprint = self._sends.pop()
        self._sends.append(Send(now, channel, fingerprint if text_was_seen else ""))

    def take_back(self) -> None:
        self._sends.pop()

    def texts(self, channel: str, since: float = float("-inf")) -> set[str]:
        return {s.fingerprint for s in self._sends if s.channel == channel and s.at > since}

    def times(self, channel: str) -> list[float]:
        """Returns when the messages went out that this chat may have seen."""
        return [send.at for send in self._sends if send.channel == channel and send.fingerprint]

    def recent_texts(self, channel: str, now: float) -> set[str]:
        return self.texts(channel, now - self._window)

    def window_opens(self, limit: int) -> float:
        return self._sends[-limit].at + self._window if len(self._sends) >= limit else float("-inf")

    def gap_ends(self, channel: str, limit: int) -> float:
        last = next((s.at for s in reversed(self._sends) if s.channel == channel), float("-inf"))
        if limit == self._limits.messages:
            return last + self._timing.gap + self._timing.margin
        return last + self._timing.gap / 5  # no platform's rule: it lets a rush be packed

    def spread_time(self, now: float, limit: int) -> float:
        """Returns when a message with room left may go: past half the limit, they are spread.

        Meanwhile it fills up, and the chat never waits out half a window in silence.
        """
        counted = [send.at for send in self._sends if send.at > now - self._window][-limit:]
        if len(counted) < max(1, limit // 2):
            return now
        until_more = counted[0] + self._window - counted[-1]
        return counted[-1] + until_more / (limit - len(counted) + 1)

    def dump(self, now: float, wall_clock: float) -> str:
        recent = (send for send in self._sends if send.at > now - self._kept_for)
        return json.dumps([send._replace(at=send.at - now + wall_clock) for send in recent])

    def load(self, stored: str, now: float, wall_clock: float) -> None:
        """Adds what an earlier run sent. Whatever it was in the middle of is over by now."""
        for at, channel, fingerprint in json.loads(stored):
            self._sends.append(Send(min(now, at - wall_clock + now), channel, fingerprint))
