"""Lets a chat that may write little answer on the overlays that this process serves."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping
from datetime import datetime, timedelta
from typing import NamedTuple

BETWEEN_REPLIES = timedelta(seconds=1)  # so that a rush of them can still be read
REPLY_STAYS = timedelta(seconds=15)
LONGEST_WAIT = timedelta(seconds=45)


class OverlayReply(NamedTuple):
    at: datetime  # when its turn on the screen comes
    text: str


class OverlayLink:
    """Carries replies from chats to overlays, and word of what was drawn back to the chats."""

    def __init__(self, clock: Callable[[], datetime]) -> None:
        self.version = 0  # changes whenever an overlay may have more to show
        self.overlays: set[Callable[[], None]] = set()  # each is called then
        self.chats: set[Callable[[], None]] = set()  # each is called when something was drawn
        self._clock = clock
        self._replies: dict[str, deque[OverlayReply]] = {}
        self._by_overlay: dict[str, Mapping[str, int]] = {}
        self._drawn: dict[str, int] = {}  # replaced whole, as the writer's thread reads it

    def drawn(self, channel: str) -> int | None:
        """Returns how far an open overlay has shown this chat's log, or None if none is open."""
        return self._drawn.get(channel)

    def note_drawn(self, overlay: str, sequences: Mapping[str, int]) -> None:
        """Notes which chats this overlay now shows, and how far. A closed one shows none."""
        if self._by_overlay.get(overlay, {}) != sequences:
            self._by_overlay[overlay] = sequences
            pairs = (pair for each in self._by_overlay.values() for pair in each.items())
            self._drawn = dict(sorted(pairs))
            for wake in list(self.chats):
                wake()

    def note_change(self) -> None:
        self.version += 1
        for wake in list(self.overlays):
            wake()

    def post(self, channel: str, text: str) -> bool:
        """Queues a reply for the screen. Returns False if too many are ahead of it."""
        now, replies = self._clock(), self._current(channel)
        at = max(now, replies[-1].at + BETWEEN_REPLIES) if replies else now
        if at > now + LONGEST_WAIT:
            return False
        replies.append(OverlayReply(at, text))
        self.note_change()
        return True

    def replies(self, channels: Iterable[str]) -> list[OverlayReply]:
        return sorted(reply for channel in channels for reply in self._current(channel))

    def _current(self, channel: str) -> deque[OverlayReply]:
        replies = self._replies.setdefault(channel, deque())
        while replies and replies[0].at + REPLY_STAYS < self._clock():
            replies.popleft()
        return replies
