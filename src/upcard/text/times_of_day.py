"""Reads a time of day: `20:30`, `8pm`, `20hs`, `noon`, `half past 8`, `8 e meia da noite`."""

import re
from datetime import time
from functools import cache

from upcard.text.typed_words import fold, values_of_words, words_for


def split_time_of_day(text: str) -> tuple[str, time, str] | None:
    """Returns the folded text before its one time of day, that time, and the text after it."""
    text = fold(text)
    lookalikes = words_for("lookalikes")  # `once a week` does not say eleven o'clock
    found = [m for m in _pattern().finditer(text) if m[0].replace(" ", "_") not in lookalikes]
    at = _time_of(found[0]) if len(found) == 1 else None
    return None if at is None else (text[: found[0].start()], at, text[found[0].end() :])


def _time_of(match: re.Match[str]) -> time | None:
    hour = 12 if match["noon"] else 0 if match["midnight"] else int(_hours()[match["hour"]])
    minutes = [int(match["minute"])] if match["minute"] else []
    minutes += [30 for name in ("halfPast", "andHalf") if match[name]]
    if match["am"] or match["pm"] or match["night"]:
        early = match["am"] or (match["night"] and (hour < 6 or hour == 12))
        meant = hour % 12 + (0 if early else 12)
        # `20h da noite` agrees with itself, but `13am` and `noon at night` do not.
        if meant != hour and (not 1 <= hour <= 12 or match["noon"]):
            return None
        hour = meant
    return time(hour, sum(minutes)) if len(minutes) < 2 and sum(minutes) < 60 else None


@cache
def _hours() -> dict[str, str]:
    spelled = {word: n for word, n in values_of_words("numbers").items() if 0 < int(n) < 24}
    return spelled | {form: str(n) for n in range(24) for form in (str(n), f"{n:02}")}


@cache
def _pattern() -> re.Pattern[str]:
    def either(words: frozenset[str] | dict[str, str]) -> str:
        longest_first = sorted(words, key=len, reverse=True)
        return "|".join(re.escape(word).replace("_", "[ -]?") for word in longest_first)

    def said(kind: str) -> str:
        return f"(?P<{kind}>{either(words_for(f'clock.{kind}'))})"

    hour, minute = (either(words_for(f"unit.{unit}")) for unit in ("hour", "minute"))
    clock = (
        rf"(?P<hour>{either(_hours())})"
        rf"(?:(?:[:.]|(?<=\d)| ?(?:{hour}) ?)(?P<minute>[0-9][0-9])(?::00)?"
        rf"(?: ?(?:{minute}))?)?(?: ?(?:{hour}|{said('sharp')}))?"
    )
    return re.compile(
        rf"(?<![\w:.])(?:{said('at')} ?)?(?:{said('halfPast')} )?"
        rf"(?:(?:12(?::00)? ?)?(?:{said('noon')}|{said('midnight')})|{clock})"
        rf"(?: {said('andHalf')})?(?: ?(?:{said('am')}|{said('pm')}|{said('night')}))?"
        r"(?![\w:]|\.\d)"
    )
