"""Reads a time zone as people name it: `Europe/Lisbon`, `EST`, `Brasília`, `Japan` or `UTC-3`."""

import re
from datetime import UTC, timedelta, timezone, tzinfo
from functools import cache, lru_cache
from zoneinfo import ZoneInfo, available_timezones

from upcard.text.cities import key_of, zones_of_place
from upcard.text.typed_words import fold, values_of_words, words_for

_OFFSET = re.compile(r"(?:utc|gmt)? ?([-+−–]) ?(0?[0-9]|1[0-4])(?:[:h]?(00|30|45)|h)?")


def read_zone(typed: str) -> tzinfo | None:
    """Returns the one zone that the text means. `str` of it is the name to store."""
    found = zones_called(typed)
    return found[0] if len(found) == 1 else None


@lru_cache(maxsize=1024)
def zones_called(typed: str) -> tuple[tzinfo, ...]:
    """Returns every zone that the text could mean, the likeliest first."""
    text = fold(typed).strip()
    if text == "utc":
        return (UTC,)
    if match := _OFFSET.fullmatch(text):
        offset = timedelta(hours=int(match[2]), minutes=int(match[3] or 0))
        return (timezone(offset if match[1] == "+" else -offset),)
    for name in dict.fromkeys((text, _without_fillers(text))):
        # Short names come first: to the zone database, EST is a clock that never changes.
        key = key_of(name)
        known = _zones_by_key().get(key_of(values_of_words("zones").get(key, key)))
        if found := [known] if known else zones_of_place(name):
            return tuple(map(ZoneInfo, found))
    return ()


def _without_fillers(text: str) -> str:
    """Makes `pacific` of `pacific standard time`, and `sao paulo` of `horario de sao paulo`."""
    words, fillers = text.split(), words_for("zone.filler")
    kept = [place for place, word in enumerate(words) if word not in fillers]
    return " ".join(words[kept[0] : kept[-1] + 1]) if kept else text


@cache
def _zones_by_key() -> dict[str, str]:
    """Returns the zone database's names, each by the whole of it and by its city."""
    names = sorted(available_timezones() - {"localtime", "Factory"})
    cities = {name.rpartition("/")[2]: name for name in names if not name.startswith("Etc/")}
    return {key_of(typed): name for typed, name in (*cities.items(), *((n, n) for n in names))}
