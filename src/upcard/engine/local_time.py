"""Reads a community's time zone, and works out its days and weeks."""

from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import lru_cache
from typing import ClassVar

from pydantic import Field, field_validator

from upcard.engine.settings import Section, Settings
from upcard.text.phrases import Phrase, duration, listing, say
from upcard.text.time_zones import read_zone, zones_called

DAY = timedelta(days=1)
MOST_OFFERED = 6  # of the zones that a name could mean


class ZoneSettings(Section):
    """The time zone that payouts, the week and schedules all follow."""

    group: ClassVar[str] = "returning"

    timezone: str = Field("UTC", min_length=1, max_length=64)

    @field_validator("timezone")
    @classmethod
    def _usual_spelling(cls, typed: str) -> str:
        return str(read_zone(typed) or typed)

    def conflict(self) -> Phrase | None:
        match zones_called(self.timezone):
            case []:
                return say("problem.timezone", name=self.timezone)
            case [_]:
                return None
            case several:
                zones = listing(map(str, several[:MOST_OFFERED]))
                return say("problem.whichZone", name=self.timezone, zones=zones)

    @property
    def zone(self) -> tzinfo:
        return read_zone(self.timezone) or UTC


def zone_of(settings: Settings) -> tzinfo:
    return settings.of(ZoneSettings).zone


def new_zone(before: Settings, after: Settings | None) -> tzinfo | None:
    """Returns the zone that a change of settings brings, or None if the zone stays."""
    return zone_of(after) if after and after.of(ZoneSettings) != before.of(ZoneSettings) else None


def time_until(now: datetime, due: datetime) -> Phrase:
    """Returns the wait in words. It is never less than a second."""
    return duration(max((due - now).total_seconds(), 1))


def moment_on(day: date, zone: tzinfo, at: time = time.min) -> datetime:
    """Returns the moment at which the zone's clocks show this time on this day.

    A time that daylight saving repeats is its first; one that it skips comes that much later.
    """
    return datetime.combine(day, at, zone).astimezone(UTC)


def day_of(now: datetime, zone: tzinfo) -> date:
    return now.astimezone(zone).date()


@lru_cache(maxsize=64)  # a batch's actions share their time
def monday_of(now: datetime, zone: tzinfo) -> date:
    day = day_of(now, zone)
    return day - day.weekday() * DAY
