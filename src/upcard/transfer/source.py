"""What a file holds, whichever bot wrote it."""

import hashlib
import json
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from upcard.errors import UserError

MAX_ROWS = 100_000
LOCAL = "local"
COMMUNITY_ID = re.compile(r"local|(?:discord|twitch):[0-9]{1,20}")


class BadFile(UserError):
    """The file cannot be imported as it is. The text says where, and how to mend it."""


def too_many_rows() -> BadFile:
    return BadFile(f"it has over {MAX_ROWS:,} rows. Split it, and import each part.")


class Points(NamedTuple):
    won: int = 0
    net_halves: int = 0


class Entry(NamedTuple):
    """One person's balance or points."""

    where: str  # such as "line 12"
    user_id: str  # empty where only the name is known
    name: str
    key: str  # the name's `name_key`
    chips: int | None = None
    points: Points | None = None
    community: str = ""  # only upcard's own export says


class PastGame(NamedTuple):
    server: str
    number: int  # in the other bot
    started: datetime
    ended: datetime
    cancelled: bool
    scores: dict[str, int]  # by name


@dataclass
class Remarks:
    """What the host should know. Rows are grouped under what happened to them."""

    skipped: dict[str, list[str]] = field(default_factory=dict)
    adjusted: dict[str, list[str]] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)

    def skip(self, reason: str, row: str) -> None:
        self.skipped.setdefault(reason, []).append(row)

    def adjust(self, how: str, row: str) -> None:
        self.adjusted.setdefault(how, []).append(row)


@dataclass
class Source:
    title: str
    platform: str | None = None  # whose ids and names these are, where the file shows it
    entries: list[Entry] = field(default_factory=list)
    games: list[PastGame] = field(default_factory=list)
    snapshot: bool = False  # upcard's own export: values as they stood, and no opening balances
    remarks: Remarks = field(default_factory=Remarks)


def fingerprint(community: str, entries: Iterable[Entry]) -> str:
    """The same for the same data, whatever the file's form or order."""
    content = sorted(
        (e.user_id, "" if e.user_id else e.key, e.chips or 0, e.points or Points()) for e in entries
    )
    return f"import/{community}/{hashlib.sha256(json.dumps(content).encode()).hexdigest()}"
