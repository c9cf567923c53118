"""Describes what a file holds, whichever bot wrote it."""

import hashlib
import json
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from upcard.engine.platforms import CHATS
from upcard.errors import UserError
from upcard.text.phrases import Phrase, Value, listing, say
from upcard.text.voice import Voice

MAX_ROWS = 100_000
ROWS_NAMED = 10
LOCAL = "local"
COMMUNITY_ID = re.compile("|".join([LOCAL, *(f"{p.name}:{p.id_pattern}" for p in CHATS)]))


def in_stored_case(community: str) -> str:
    """Lowers the case of a typed community's platform. A YouTube id keeps its own."""
    platform, colon, id = community.partition(":")
    return f"{platform.lower()}{colon}{id}"


class ImportProblem(UserError):
    """Says why an import cannot go on, and how to mend that. As text, it is in English."""

    def __init__(self, phrase: Phrase) -> None:
        super().__init__(phrase)
        self.phrase = phrase

    def __str__(self) -> str:
        return Voice().say(self.phrase)


class Question(ImportProblem):
    """The file does not settle which sheet, column or rows hold the balances."""

    def __init__(self, reason: Phrase, option: str, choices: list[str]) -> None:
        advice = say("import.choose", option=option, first=choices[0])
        super().__init__(say("import.question", reason=reason, advice=advice))
        self.args = reason, option, choices  # so that it can come from a worker process
        self.option, self.choices = option, choices


def too_many_rows() -> ImportProblem:
    return ImportProblem(say("import.tooManyRows", limit=MAX_ROWS))


def at(unit: str, number: object) -> Phrase:
    """Names a line, row, entry, game or id, by which the host can find it in the file."""
    return Phrase(f"import.at.{unit}", {"number": str(number)})


def detailed(where: Value, *details: str) -> Value:
    """Names a place in the file with what stands there, such as "line 4 (ana, -20)"."""
    detail = ", ".join(filter(None, details))
    return say("import.at.detailed", where=where, detail=detail) if detail else where


def first_few(items: Iterable[Value]) -> Value:
    found = list(items)
    return listing([*found[:ROWS_NAMED], "…" * (len(found) > ROWS_NAMED)])


class Choices(NamedTuple):
    """Holds what the host has said about how to read a file."""

    column: str | None = None
    only: str | None = None  # the channel, currency or platform whose rows are wanted
    platform: str | None = None  # of the place that it is imported into


class Points(NamedTuple):
    won: int = 0
    net_halves: int = 0


class Entry(NamedTuple):
    """Holds one person's balance or points."""

    where: Value
    user_id: str  # empty where only the name is known
    name: str
    key: str  # the `name_key` of the account's own name; empty if `name` may be a nickname
    chips: int | None = None
    points: Points | None = None
    community: str = ""  # where the file says
    aside: int = 0  # in an export, chips from before a bank, which are not among `chips`

    @property
    def all_chips(self) -> int:
        return (self.chips or 0) + self.aside


class PastGame(NamedTuple):
    server: str
    number: int  # in the other bot
    started: datetime
    ended: datetime
    cancelled: bool
    scores: dict[str, int]  # by name


@dataclass
class Remarks:
    """Collects what the host should know, with rows grouped by what happened to them."""

    skipped: dict[str, list[Value]] = field(default_factory=dict)
    adjusted: dict[str, list[Value]] = field(default_factory=dict)
    warnings: list[Phrase] = field(default_factory=list)

    def skip(self, reason: Phrase, row: Value) -> None:
        self.skipped.setdefault(reason.key, []).append(row)

    def adjust(self, how: Phrase, row: Value) -> None:
        self.adjusted.setdefault(how.key, []).append(row)

    def add(self, more: "Remarks") -> None:
        for ours, theirs in ((self.skipped, more.skipped), (self.adjusted, more.adjusted)):
            for key, rows in theirs.items():
                ours.setdefault(key, []).extend(rows)
        self.warnings += more.warnings


@dataclass
class Source:
    title: Phrase
    platform: str | None = None  # whose ids and names these are, where the file shows it
    entries: list[Entry] = field(default_factory=list)
    games: list[PastGame] = field(default_factory=list)
    snapshot: bool = False  # upcard's own export: values as they stood, and no opening balances
    remarks: Remarks = field(default_factory=Remarks)
    unused: list[Value] = field(default_factory=list)  # the columns that nothing was taken from


def fingerprint(community: str, entries: Iterable[Entry]) -> str:
    """Returns a name that is the same for the same data, whatever the file's form or order."""
    content = sorted(
        (e.user_id, "" if e.user_id else e.key, e.all_chips, e.points or Points()) for e in entries
    )
    return f"import/{community}/{hashlib.sha256(json.dumps(content).encode()).hexdigest()}"
