"""The days and weeks of a community's time zone."""

from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import lru_cache

DAY = timedelta(days=1)


def moment_on(day: date, zone: tzinfo, at: time = time.min) -> datetime:
    """A time that daylight saving repeats is its first; one that it skips comes that much later."""
    return datetime.combine(day, at, zone).astimezone(UTC)


def day_of(now: datetime, zone: tzinfo) -> date:
    return now.astimezone(zone).date()


@lru_cache(maxsize=64)  # a batch's actions share their time
def monday_of(now: datetime, zone: tzinfo) -> date:
    day = day_of(now, zone)
    return day - day.weekday() * DAY
