"""Reads a length of time: `90s`, `1h30`, `an hour and a half`, `2 dias`, `1 month`."""

import re
from collections.abc import Mapping
from datetime import timedelta
from fractions import Fraction
from functools import cache

from upcard.text.number_words import number_reader
from upcard.text.typed_words import fold, kinds_of_words, words_for
from upcard.text.voice import languages

_DAY = 86_400
_UNITS = {"second": 1, "minute": 60, "hour": 3600, "day": _DAY, "week": 7 * _DAY}
_UNITS |= {"month": 30 * _DAY, "year": 365 * _DAY}
_LONGEST = 1000 * _UNITS["year"]
_WORD = re.compile(r"[-−]?[0-9]+(?:[.,:/][0-9]+)*|[.,][0-9]+|[^\W0-9]+|[^\w\s,.!;()+-]")


def read_duration(text: str) -> timedelta | None:
    """Returns the length of time that the whole text gives, or None."""
    length, rest = split_duration(text)
    return None if rest else length


def split_duration(text: str) -> tuple[timedelta | None, str]:
    """Returns the length of time that the text starts with, if any, and the folded words after it.

    It returns no length where the text goes on with a number that it cannot place.
    """
    words = _WORD.findall(fold(text))
    numbers, units = number_reader(*languages()), _units()
    rest = words[1:] if words and words[0] in words_for("duration.for") else words
    total, last = Fraction(0), 0
    while rest:
        joined = bool(last) and numbers.kinds.get(rest[0]) == "and"
        part = rest[joined:]
        end = next((place for place in range(len(part)) if _is_unit(part, place)), 0)
        count = numbers.read(part[:end])
        if count is not None and count >= 0 and units[part[end]] < (last or _LONGEST):
            last = units[part[end]]
            total, rest = total + count * last, part[end + 1 :]
            continue
        if last and (leading := numbers.leading(part)):
            count, taken = leading
            if joined and count == Fraction(1, 2):
                total, rest = total + count * last, part[taken:]
            elif last in (60, 3600) and re.fullmatch("[0-5][0-9]", part[0]) and taken == 1:
                total, rest = total + count * last / 60, part[1:]
        break
    if not last or total > _LONGEST or _goes_on(rest):
        return None, " ".join(words)
    return timedelta(seconds=float(total)), " ".join(rest)


def mentions_time(text: str) -> bool:
    """Tells whether the text has a number, a unit of time, or a word such as `tomorrow`."""
    vague = words_for("duration.vague")
    return any(
        word in vague or (len(word) > 1 and word in _units()) or _is_count(word)
        for word in _WORD.findall(fold(text))
    )


def _is_unit(words: list[str], place: int) -> bool:
    """Tells the `y` of `1y`, a year, from that of `treinta y cinco`, which joins a number."""
    numbers, word = number_reader(*languages()), words[place]
    if numbers.kinds.get(word) == "and" and 0 < place < len(words) - 1:
        return word in _units() and numbers.read(words[place - 1 : place + 2]) is None
    return word in _units()


def _goes_on(words: list[str]) -> bool:
    """Tells whether what follows a length could be more of it, as in `1h 2h` or `1h and a day`."""
    units, numbers = _units(), number_reader(*languages())
    part = words[1:] if words and numbers.kinds.get(words[0]) == "and" else words
    counted = len(part) > 1 and numbers.read(part[:1]) is not None and part[1] in units
    return counted or any(map(_is_count, part[:1])) or any(map(str.isnumeric, "".join(words)))


def _is_count(word: str) -> bool:
    return word[-1].isnumeric() or (len(word) > 2 and number_reader(*languages()).is_number(word))


@cache
def _units() -> Mapping[str, int]:
    """Returns the seconds in each word for a unit."""
    return {word: _UNITS[unit] for word, unit in kinds_of_words("unit.", _UNITS).items()}
