"""Counts down a turn, from the moment when its cards are shown."""

from datetime import datetime, timedelta
from typing import Self

from upcard.engine.model import Model
from upcard.engine.platforms import Platform
from upcard.engine.table import SLOW_OUTLET_WAIT

# How long a clock waits for its reply to go out: no stake is held for ever.
UNSHOWN_GRACE = timedelta(seconds=120)


class TurnClock(Model):
    """Holds one countdown. It is stored in snapshots, so its fields keep their names."""

    ends: datetime
    seconds: int
    awaits_step: int | None = None  # it has not started: this step's reply is still in a queue
    was_shown: bool = False  # so that showing the new countdown late cannot hold it again
    outlet: str | None = None  # at a table that several share, the one where its player is

    @classmethod
    def start(cls, now: datetime, seconds: int) -> Self:
        """Returns a clock that runs from now."""
        return cls(ends=now + timedelta(seconds=seconds), seconds=seconds)

    @classmethod
    def start_when_shown(
        cls, now: datetime, seconds: int, step: int, platform: Platform, outlet: str | None = None
    ) -> Self:
        """Returns a clock that waits for this step's reply, if the platform queues replies."""
        awaited = step if platform.queues_replies else None
        clock = cls(ends=now, seconds=seconds, awaits_step=awaited, outlet=outlet)
        clock.restart(now)
        return clock

    @property
    def is_running(self) -> bool:
        return self.awaits_step is None

    def restart(self, now: datetime) -> None:
        """Gives the whole turn again. A clock that is waiting gets the longest wait as well."""
        self.ends = now + timedelta(seconds=self.seconds)
        if not self.is_running:
            self.ends += SLOW_OUTLET_WAIT if self.outlet else UNSHOWN_GRACE

    def hold(self, step: int, now: datetime) -> bool:
        """Stops the clock until this step is shown. Returns whether it stopped."""
        if not self.is_running or self.was_shown:
            return False
        self.awaits_step = step
        self.restart(now)
        return True

    def shown(self, step: int, now: datetime) -> bool:
        """Starts the clock if it waits for this step or an earlier one. Returns whether it did."""
        if self.awaits_step is None or self.awaits_step > step:
            return False
        self.awaits_step, self.was_shown, latest = None, True, self.ends
        self.restart(now)
        if self.outlet:  # the other places are waiting
            self.ends = min(self.ends, latest)
        return True
