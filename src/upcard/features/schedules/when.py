"""Reads a schedule's days and time as people type them, and finds when it is next due."""

import re
from datetime import date, datetime, time, timedelta, tzinfo
from itertools import count

from upcard.engine.local_time import DAY, day_of, moment_on
from upcard.engine.model import Frozen
from upcard.text.phrases import Value, listing, say
from upcard.text.times_of_day import split_time_of_day
from upcard.text.typed_words import join_phrases, kinds_of_words

EVERY_DAY = tuple(range(7))
_SPANS = {"daily": EVERY_DAY, "weekdays": EVERY_DAY[:5], "weekends": EVERY_DAY[5:]}
_DAYS = {**{str(day): (day,) for day in EVERY_DAY}, **_SPANS}
_KINDS = (*_DAYS, "every", "day", "week", "weekly", "through", "filler")


class When(Frozen):
    days: tuple[int, ...]  # Monday is 0
    at: time
    last: date | None = None  # the day on which it was last posted

    def first_from(self, start: datetime, zone: tzinfo) -> datetime:
        days = (day_of(start, zone) + ahead * DAY for ahead in count(-1))
        unposted = (d for d in days if d.weekday() in self.days and d > (self.last or date.min))
        return next(due for day in unposted if (due := moment_on(day, zone, self.at)) >= start)

    def first_after(self, now: datetime, zone: tzinfo) -> datetime:
        return self.first_from(now + timedelta.resolution, zone)

    def words(self) -> Value:
        span = next((name for name, days in _SPANS.items() if days == self.days), None)
        days = listing(say(f"when.{each}") for each in ([span] if span else map(str, self.days)))
        return say("when.at", days=days, time=f"{self.at:%H:%M}")


class NoDay(Exception):
    """A post is to be weekly, but its day was not named."""


def read_when(text: str, usual_days: tuple[int, ...]) -> When | None:
    """Reads `daily noon`, `fri 8pm` or `mon-fri at 20h30`; None unless every word is understood."""
    if (parts := split_time_of_day(text.replace("–", "-").rstrip("!"))) is None:
        return None
    before, at, after = _kinds_in(parts[0]), parts[1], _kinds_in(parts[2])
    if "every" in (*before[-1:], *after[-1:]):  # `every 2h` is no time of day
        return None
    if (days := _days_of([*before, *after])) is None:
        return None
    if not days and {"week", "weekly"} & {*before, *after} and len(usual_days) > 1:
        raise NoDay
    return When(days=tuple(sorted(days)) or usual_days, at=at)


def _kinds_in(text: str) -> list[str]:
    """Returns the kind of each word that is no filler, with "" for an unknown one."""
    known = kinds_of_words("when.", _KINDS)
    words = re.findall(r"[^\s,.;/&+-]+|-", join_phrases(text, known).strip(" -"))
    kinds = [known.get(word, "") for word in words]
    return [kind for kind in kinds if kind != "filler"]


def _days_of(kinds: list[str]) -> list[int] | None:
    """Returns the days named, or None where the words disagree or would leave one out."""
    found: list[int] = []
    for last, kind, following in zip(["", *kinds], kinds, [*kinds[1:], ""], strict=False):
        if kind == "through":
            if not (last.isdigit() and following.isdigit()):
                return None
            while (day := (found[-1] + 1) % 7) != int(following):
                found.append(day)
        elif kind in _DAYS:
            found += _DAYS[kind]
        elif not kind or (kind in ("day", "week") and last != "every"):
            return None
        elif kind == "day":
            found += EVERY_DAY
    weekly = "week" in kinds or "weekly" in kinds
    return None if len({*found}) < len(found) or (weekly and len(found) == 7) else found
