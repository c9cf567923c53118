"""Remembers when play became possible again, so that no turn runs out through our own outage."""

import time
from collections.abc import Callable
from datetime import datetime, timedelta

from upcard.runtime.messages import Place

_REMEMBERED = timedelta(hours=1)  # longer than any turn, however long it was held
CLOCK_JUMP_SECONDS = 2
PAUSE_SECONDS = 10


class FreshTurns:
    """Holds the moments at which play resumed. A table changed earlier restarts its clocks."""

    def __init__(self, clock: Callable[[], datetime]) -> None:
        self._clock = clock
        self._everywhere = clock()
        self._somewhere: list[tuple[datetime, Callable[[Place], bool]]] = []

    def give(self, where: Callable[[Place], bool] | None = None) -> None:
        now = self._clock()
        if where is None:
            self._everywhere, self._somewhere = now, []
        else:
            recent = (each for each in self._somewhere if now - each[0] < _REMEMBERED)
            self._somewhere = [(now, where), *recent]

    def any_after(self, changed: datetime) -> bool:
        return (self._somewhere[0][0] if self._somewhere else self._everywhere) > changed

    def after(self, changed: datetime, place: Place) -> datetime | None:
        """Returns the latest such moment in this place, if there is one since `changed`."""
        for moment, where in self._somewhere:
            if moment <= changed:
                break
            if where(place):
                return moment
        return self._everywhere if self._everywhere > changed else None


class ClockWatch:
    """Notices that the system's clock was set, or that the machine slept. Ask it often."""

    def __init__(
        self, wall: Callable[[], float] = time.time, steady: Callable[[], float] = time.monotonic
    ) -> None:
        self._clocks = (wall, steady)
        self._last = (wall(), steady())

    def has_jumped(self) -> bool:
        now = (self._clocks[0](), self._clocks[1]())
        wall, steady = (new - old for new, old in zip(now, self._last, strict=True))
        self._last = now
        # On Linux the steady clock stops during sleep; elsewhere it runs on.
        return abs(wall - steady) > CLOCK_JUMP_SECONDS or steady > PAUSE_SECONDS
