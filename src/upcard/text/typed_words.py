"""Looks up the words that people type in the locales' `typed.<kind>` lines.

Such a line lists words with spaces between them. An underscore joins the words of a phrase.
"""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from unicodedata import category, normalize

from upcard.text.accents import without_accents
from upcard.text.command_forms import COMMAND_WORD
from upcard.text.voice import languages, locale


def fold(text: str) -> str:
    """Returns the text in lower case and without accents. A power such as ² stays one."""
    if text.isascii():
        return text.lower()
    plain = "".join(each if category(each) == "No" else normalize("NFKD", each) for each in text)
    return without_accents(plain).casefold()


@cache
def words_for(kind: str, *spoken: str) -> frozenset[str]:
    """Returns the folded words of one kind in these languages, or else in all."""
    lines = (locale(language).texts[f"typed.{kind}"] for language in spoken or languages())
    return frozenset(word for line in lines for word in fold(line).split())


def kinds_of_words(prefix: str, kinds: Iterable[str], *spoken: str) -> dict[str, str]:
    """Returns each word of the lines `typed.<prefix><kind>` with its kind."""
    return {word: kind for kind in kinds for word in words_for(prefix + kind, *spoken)}


@cache
def values_of_words(kind: str, *spoken: str) -> Mapping[str, str]:
    """Returns each word with its value, from lines that list pairs such as `two=2`."""
    return dict(pair.split("=") for pair in sorted(words_for(kind, *spoken)))


@cache
def command_words(language: str) -> Mapping[str, str]:
    """Returns each of a language's folded words for a command, with the English one."""
    lines = locale(language).texts.items()
    return {
        word: key.removeprefix(COMMAND_WORD)
        for key, line in lines
        if key.startswith(COMMAND_WORD)
        for word in fold(line).split()
    }


def join_phrases(text: str, known: Iterable[str]) -> str:
    """Makes one word of each known phrase in a folded text: `meio dia` becomes `meio_dia`."""
    phrases = _pattern_of(frozenset(word for word in known if "_" in word))
    return phrases.sub(lambda found: re.sub("[ -]", "_", found[0]), text) if phrases else text


@lru_cache(maxsize=64)
def _pattern_of(phrases: frozenset[str]) -> re.Pattern[str] | None:
    longest_first = sorted(phrases, key=len, reverse=True)
    either = "|".join(re.escape(phrase).replace("_", "[ -]") for phrase in longest_first)
    return re.compile(rf"(?<![^\W\d])(?:{either})(?!\w)") if phrases else None
