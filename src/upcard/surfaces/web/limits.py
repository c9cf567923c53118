"""Limits how much one visitor may ask of the server."""

import time
from collections import OrderedDict

MESSAGE_BYTES = 16 * 1024
FORM_BYTES = 64 * 1024
SOCKETS = 2000
SOCKETS_PER_ADDRESS = 50  # but for this machine's own
SOCKETS_PER_PLAYER = 8
UNREAD_FRAMES = 128
# A second's budget for a room's page, in bytes before compression, and how far it may stray.
VIEW_BYTES, VIEW_BYTES_COMPRESSED = 3000, 12_000
VIEW_SLACK_SECONDS = 3


class RateLimiter:
    """A token bucket for each visitor."""

    def __init__(self, at_once: int, a_second: float) -> None:
        self._gap = 1 / a_second
        self._credit = at_once * self._gap
        self._full_at: OrderedDict[str, float] = OrderedDict()

    def allows(self, visitor: str) -> bool:
        now = time.monotonic()
        while self._full_at and next(iter(self._full_at.values())) < now:
            self._full_at.popitem(last=False)
        owed = max(self._full_at.get(visitor, now) - now, 0) + self._gap
        if owed > self._credit:
            return False
        self._full_at[visitor] = now + owed
        self._full_at.move_to_end(visitor)
        return True


class Rates:
    def __init__(self) -> None:
        self.commands = RateLimiter(at_once=60, a_second=15)  # of a player
        self.talk = RateLimiter(at_once=6, a_second=0.5)  # of a player
        self.room_talk = RateLimiter(at_once=30, a_second=4)  # of a whole room
        self.names = RateLimiter(at_once=30, a_second=0.1)  # of an address, or a renaming player
        # One visitor runs out long before the name does, and so cannot lock its owner out.
        self.guesses = RateLimiter(at_once=5, a_second=1 / 120)  # of an address at one player
        self.guessed = RateLimiter(at_once=20, a_second=1 / 60)  # at a player, from anywhere
        self.passphrases = RateLimiter(at_once=10, a_second=1 / 60)  # that a player takes
        self.rooms = RateLimiter(at_once=10, a_second=1 / 600)  # of a player
