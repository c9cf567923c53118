"""Finds typed text within a column."""

import re
import unicodedata
from functools import cache
from typing import Any

from sqlalchemy import ColumnElement, or_

from upcard.text.accents import without_accents


def any_holds(text: str, *columns: ColumnElement[Any]) -> ColumnElement[bool]:
    """Whatever the case and accents: `jose` finds `José`, and `José` finds `jose`."""
    spellings = _spellings()
    pattern = "".join(
        f"[{spellings[plain]}]" if (plain := _plain(letter)) in spellings else re.escape(letter)
        for letter in unicodedata.normalize("NFC", text)
    )
    return or_(*(column.regexp_match(pattern) for column in columns))


def _plain(letter: str) -> str:
    return without_accents(letter).lower()


@cache
def _spellings() -> dict[str, str]:
    """Each Latin, Greek and Cyrillic letter in both cases, with every accent."""
    spellings: dict[str, str] = {}
    for letter in filter(str.isalpha, map(chr, (*range(0x530), *range(0x1E00, 0x2000)))):
        spellings[_plain(letter)] = spellings.get(_plain(letter), "") + letter
    return spellings
