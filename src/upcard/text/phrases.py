"""Defines phrases: things to say, as a key and its values. `voice.Voice` puts them into words."""

import json
import re
from collections.abc import Iterable, Iterator
from datetime import date
from typing import Any, Literal

import msgspec


class _Stored(msgspec.Struct, array_like=True):
    """Is stored as a JSON array of its tag and its fields, so their order must not change."""


class Who(_Stored, tag="who"):
    """Names a player by id.

    The name is looked up when the phrase is said, so it can change or go.
    """

    player: str | None  # None for someone who asked to be forgotten
    account: bool = False  # the account's name even where there is a nickname


class Titled(Who, tag="who"):
    """Names a player with the title that they wear, as rankings do. It is stored as a `Who`."""


class Number(_Stored, tag="number"):
    value: float
    places: int = 0
    signed: bool = False


class Mention(_Stored, tag="mention"):
    """Names a channel or role on Discord, which shows its markup as a link. It pings nobody."""

    markup: str
    plain: str  # for everywhere else


class Listing(_Stored, tag="listing"):
    items: "tuple[Value, ...]"
    separator: str = ", "


class Series(Listing, tag="series"):
    """Lists items as a sentence does, with the language's "and" or "or" before the last."""

    separator: Literal["standard", "or"] = "standard"


class Day(_Stored, tag="day"):
    day: date


class Phrase(_Stored, tag="phrase"):
    key: str
    values: "dict[str, Value]" = {}


Value = str | int | Who | Number | Day | Mention | Listing | Phrase


def say(key: str, /, **values: Value) -> Phrase:
    return Phrase(key, values)


def counted(key: str, count: int) -> Phrase:
    """Names the form that English needs. Another language picks its own: see `plurals.py`."""
    return Phrase(f"{key}.one" if count == 1 else f"{key}.other", {"count": count})


def listing(items: Iterable[Value], separator: str = ", ") -> Listing:
    return Listing(tuple(items), separator)


def lines(items: Iterable[Value]) -> Listing:
    return Listing(tuple(items), "\n")


def halves(count: int) -> Number:
    """Returns a signed number for a score that is stored in half points."""
    return Number(count / 2, count % 2, signed=True)


def duration(seconds: float) -> Phrase:
    """Returns a length of time in its two largest units, or in one if the second is zero."""
    minutes, whole_seconds = divmod(round(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    if hours >= 48:
        days, hours = divmod(hours, 24)
        return say("time.days", days=days, hours=hours) if hours else counted("days", days)
    if hours:
        return say("time.hours" if minutes else "time.wholeHours", hours=hours, minutes=minutes)
    if minutes:
        key = "time.minutes" if whole_seconds else "time.wholeMinutes"
        return say(key, minutes=minutes, seconds=whole_seconds)
    return say("time.seconds", seconds=whole_seconds)


def mentioned(value: Value) -> Iterator[str]:
    """Lists the ids of the players whose names are needed to say this."""
    if isinstance(value, Who):
        if value.player:
            yield value.player
    elif isinstance(value, Phrase):
        for inner in value.values.values():
            yield from mentioned(inner)
    elif isinstance(value, Listing):
        for inner in value.items:
            yield from mentioned(inner)


def markup_in(value: Value) -> Iterator[str]:
    """Yields the markup of each mention of a channel or role."""
    if isinstance(value, Mention):
        yield value.markup
    elif isinstance(value, Phrase | Listing):
        for inner in value.items if isinstance(value, Listing) else value.values.values():
            yield from markup_in(inner)


def _unpack(data: Any) -> Any:
    match data:
        case ["phrase", key, values]:
            return Phrase(key, {name: _unpack(inner) for name, inner in values.items()})
        case ["who", player, account]:
            return Who(player, account)
        case ["number", value, places, signed]:
            return Number(value, places, signed)
        case ["mention", markup, plain]:
            return Mention(markup, plain)
        case ["listing", items, separator]:
            return Listing(tuple(map(_unpack, items)), separator)
        case ["series", items, style]:
            return Series(tuple(map(_unpack, items)), style)
        case ["day", day]:
            return Day(date.fromisoformat(day))
        case _:
            return data


_STORED_WHO = re.compile(r'\["who",("(?:[^"\\]|\\.)*")')
_encode = msgspec.json.Encoder().encode


def dump_phrases(phrases: list[Phrase]) -> str:
    return _encode(phrases).decode()


def mentioned_in_stored(text: str) -> list[str]:
    """Lists the players' ids in stored phrases, without the cost of loading the phrases."""
    return [json.loads(q) if "\\" in q else q[1:-1] for q in _STORED_WHO.findall(text)]


def load_phrases(text: str) -> list[Phrase]:
    return [_unpack(packed) for packed in msgspec.json.decode(text)]
