"""Defines what a player has chosen to show of themselves, which travels with their name."""

import json
from functools import lru_cache
from typing import NamedTuple


class Outfit(NamedTuple):
    """Names a card back and a seat's frame of `graphics/ornaments.py`, and holds a title's text."""

    back: str = ""
    frame: str = ""
    title: str = ""

    def stored(self) -> str | None:
        return json.dumps(self) if any(self) else None

    def completed_by(self, other: "Outfit") -> "Outfit":
        return Outfit(*(own or theirs for own, theirs in zip(self, other, strict=True)))


@lru_cache(maxsize=256)
def outfit_in(stored: str | None) -> Outfit:
    return Outfit(*json.loads(stored or "[]"))
