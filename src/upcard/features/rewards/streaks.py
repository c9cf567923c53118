"""Counts a streak of daily chips, which outlasts a change of zone and adds up over a link."""

from datetime import date, datetime, timedelta, tzinfo
from typing import Self

from upcard.engine import GameData
from upcard.engine.badges import tallies_board
from upcard.engine.local_time import DAY, day_of, moment_on, zone_of
from upcard.engine.model import Frozen, Model
from upcard.engine.progress import Tallies
from upcard.features.rewards.limits import Day, limits_of
from upcard.runtime.scope import Scope

RUN = "daily"  # among the tallies
BOARD = tallies_board("daily")
BONUS_EVERY = 7
_ZONE_CHANGE = "daily.zoneChange"


class LastDay(Frozen):
    """The latest day of a streak."""

    date: date
    paid_at: datetime
    lapses_at: datetime


class Streak(Tallies):
    last: LastDay | None = None  # None until the first daily
    bonus_owed: bool = False  # a link carried it over a seventh day

    @property
    def days(self) -> int:
        return self.runs.get(RUN, 0)

    def merged(self, other: Self) -> Self:
        """Returns the streak that the two make: a day counts if either account collected on it."""
        both = super().merged(other)
        if not (self.last and other.last):
            both.last = self.last or other.last
            return both
        earlier, later = (self, other) if self.last.paid_at < other.last.paid_at else (other, self)
        assert earlier.last and later.last
        both.last, both.runs[RUN] = later.last, later.days
        both.bonus_owed = later.bonus_owed
        days_on = max((later.last.date - earlier.last.date).days, 0)
        # Between two zones the dates can skip one though no day was missed.
        if days_on <= later.days or later.last.paid_at < earlier.last.lapses_at:
            both.runs[RUN] = max(later.days, earlier.days + min(days_on, later.days))
            paid = earlier.days // BONUS_EVERY + later.days // BONUS_EVERY
            both.bonus_owed |= earlier.bonus_owed or both.days // BONUS_EVERY > paid
            both.reach(RUN, both.days)
        return both


class ZoneChange(Model):
    """The community's latest change of zone."""

    at: datetime
    alive_since: date  # every streak that had reached this date was then alive


def stored(scope: Scope, player: str) -> Streak:
    """Returns the player's streak as it was last stored, whether or not it has lapsed."""
    row = scope.batch.game_data.get(player, scope.community_id, BOARD)
    return Streak.from_json(row.data) if row else Streak()


def days_running(scope: Scope, player: str) -> int:
    """Returns the days in a row on which they took the daily chips, up to today or yesterday."""
    last, zone = limits_of(scope, player).daily, zone_of(scope.settings)
    if last is None:
        return 0
    due = last.end(zone)
    if (change := _last_change(scope)) and last.date >= change.alive_since:
        due = max(due, change.at)
    return stored(scope, player).days if scope.now < _whole_day_after(due, zone) else 0


def lengthened(scope: Scope, player: str, today: Day) -> tuple[Streak, bool]:
    """Returns the streak with today in it, and whether that earns the bonus."""
    streak, days = stored(scope, player), days_running(scope, player) + 1
    earns_bonus = days % BONUS_EVERY == 0 or (streak.bonus_owed and days > 1)
    streak.runs[RUN], streak.bonus_owed = days, False
    streak.reach(RUN, days)
    lapses_at = _whole_day_after(today.midnight, zone_of(scope.settings))
    streak.last = LastDay(date=today.date, paid_at=scope.now, lapses_at=lapses_at)
    return streak, earns_bonus


def note_zone_change(scope: Scope) -> GameData:
    """Returns the row that gives every living streak a whole day of the new zone to go on in."""
    zone = zone_of(scope.settings)  # still the old one
    alive_since = day_of(scope.now, zone) - DAY
    if (last := _last_change(scope)) and scope.now < _whole_day_after(last.at + DAY, zone):
        alive_since = min(alive_since, last.alive_since)
    return GameData(_ZONE_CHANGE, "", ZoneChange(at=scope.now, alive_since=alive_since))


def _last_change(scope: Scope) -> ZoneChange | None:
    row = scope.batch.game_data.get("", scope.community_id, _ZONE_CHANGE)
    return ZoneChange.from_json(row.data) if row else None


def _whole_day_after(start: datetime, zone: tzinfo) -> datetime:
    """Returns the end of the first whole day that begins at or after this moment."""
    return moment_on(day_of(start - timedelta.resolution, zone) + 2 * DAY, zone)
