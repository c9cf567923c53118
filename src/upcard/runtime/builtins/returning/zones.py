"""Time zones as people name them, and the community's days."""

import re
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import cache, lru_cache
from unicodedata import combining, normalize
from zoneinfo import ZoneInfo, available_timezones

DAY = timedelta(days=1)
_OFFSET = re.compile(r"(?:utc|gmt)? ?([-+−]) ?(0?\d|1[0-4])(?::?(00|30|45))?", re.IGNORECASE)


def fold(text: str) -> str:
    """In lower case and without accents."""
    return "".join(each for each in normalize("NFKD", text) if not combining(each)).lower()


@cache
def zone_names() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})


@cache
def _by_key() -> dict[str, str]:
    """Each by its whole name, and by its city."""
    names = zone_names()
    cities = {name.rpartition("/")[2]: name for name in names if not name.startswith("Etc/")}
    return {_key(typed): name for typed, name in (*cities.items(), *zip(names, names, strict=True))}


def _key(name: str) -> str:
    return re.sub(r"[ _]", "", fold(name))


@lru_cache(maxsize=1024)
def zone_called(typed: str) -> tzinfo | None:
    """`America/Sao_Paulo`, `são paulo` or `UTC-3`. `str` of it is the name to store."""
    if typed.upper() == "UTC":
        return UTC
    if match := _OFFSET.fullmatch(typed):
        offset = timedelta(hours=int(match[2]), minutes=int(match[3] or 0))
        return timezone(offset if match[1] == "+" else -offset)
    name = _by_key().get(_key(typed))
    return ZoneInfo(name) if name else None


def moment_on(day: date, zone: tzinfo, at: time = time.min) -> datetime:
    """A time that daylight saving repeats is its first; one that it skips comes that much later."""
    return datetime.combine(day, at, zone).astimezone(UTC)


def day_of(now: datetime, zone: tzinfo) -> date:
    return now.astimezone(zone).date()


@lru_cache(maxsize=64)  # a batch's actions share their time
def monday_of(now: datetime, zone: tzinfo) -> date:
    day = day_of(now, zone)
    return day - day.weekday() * DAY
