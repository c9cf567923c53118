"""Writes numbers, lists and dates as each language does, from Babel's data.

That data takes 5 MB, so it is loaded at the first use. Python writes English numbers by itself.
"""

from collections.abc import Sequence
from datetime import date
from functools import cache
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from babel import Locale

DEFAULT_LANGUAGE = "en"
_ENGLISH = "en_001"  # the world's English: "a, b and c", "14 Mar 2026"


@cache
def babel_locale(language: str) -> "Locale":
    """Returns Babel's facts about a language, or about English for one that it does not know."""
    from babel import Locale, UnknownLocaleError

    for code in (language, language.partition("-")[0]):
        try:
            return Locale.parse(_ENGLISH if code == DEFAULT_LANGUAGE else code.replace("-", "_"))
        except (UnknownLocaleError, ValueError):
            continue
    return Locale.parse(_ENGLISH)


@cache
def separators(language: str) -> tuple[str, str]:
    """Returns the signs between thousands and before a fraction."""
    if language == DEFAULT_LANGUAGE:
        return ",", "."
    symbols = babel_locale(language).number_symbols["latn"]
    return symbols["group"], symbols["decimal"]


def write_number(size: float, places: int, language: str) -> str:
    if language == DEFAULT_LANGUAGE:
        return f"{size:,.{places}f}"
    from babel.numbers import format_decimal

    facts = babel_locale(language)
    whole = facts.decimal_formats[None].pattern.partition(".")[0]
    return format_decimal(size, f"{whole}.{'0' * places}" if places else whole, facts)


def write_list(items: Sequence[str], style: Literal["standard", "or"], language: str) -> str:
    from babel.lists import format_list

    return format_list(items, style, babel_locale(language))


def write_day(day: date, language: str) -> str:
    from babel.dates import format_date

    return format_date(day, "medium", babel_locale(language))
