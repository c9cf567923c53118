"""Finds amounts in a line of chat: `100`, `2 mil e quinhentos`, `25%`, `half`.

An amount is never a guess: where the words could mean another one, there is none.
"""

import re
import unicodedata
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from upcard.text.number_words import FACTORS, number_reader
from upcard.text.typed_words import fold, join_phrases, kinds_of_words, words_for
from upcard.text.voice import DEFAULT_LANGUAGE, languages

_SHARES = {"all": Fraction(1), "half": Fraction(1, 2)}
_KINDS = (*FACTORS, *_SHARES, "percent", "in", "of", "to", "changesAmount")
# Digits, and any word that is glued to them.
_NUMBER = re.compile(r"([-+−]?[0-9][0-9.,]*)(\D*)")
_CHANGE_AN_AMOUNT = ("percent", "half", "changesAmount")
_CUSTOM_EMOJI = re.compile(r"<a?:\w+:\d+>|:\w+:")
_PUNCTUATION = ",.!?"


class Amount(NamedTuple):
    chips: int | None = None
    share: Fraction | None = None

    def of(self, balance: int) -> int:
        return int(balance * self.share) if self.share is not None else self.chips or 0


@cache
def _vocabulary(*spoken: str) -> dict[str, str]:
    """Returns the kind of each word, from the locales' `typed.<kind>` lines."""
    return kinds_of_words("", _KINDS, *spoken)


@dataclass(frozen=True, slots=True)
class AmountReader:
    language: str = DEFAULT_LANGUAGE
    currency: Collection[str] = ()  # its names
    emotes: Collection[str] = ()

    def read(self, text: str, *, alone: bool = False) -> Amount | None:
        """Reads the amount in the text. Other words may follow it, unless it must stand `alone`."""
        if text.isascii() and text.isdigit():
            return Amount(int(text))
        words = self._words(text)
        if not words:
            return None
        return self._number(words, alone) or self._share(words, alone)

    def is_mentioned(self, text: str) -> bool:
        """Tells whether any word is, or would change, an amount."""
        words = self._words(text)
        return not self._may_follow(words, alone=False) or "all" in map(self._kind, words[:1])

    def is_to(self, word: str) -> bool:
        """Tells whether the word means "to", as in `give 100 to ana`."""
        return self._kind(fold(word)) == "to"

    def _words(self, text: str) -> list[str | None]:
        """Returns the words in lower case, with None for an emoji, an emote or the currency."""
        spaced = "".join(" \0 " if unicodedata.category(c) == "So" else c for c in text)
        words = _CUSTOM_EMOJI.sub(" \0 ", spaced).split()
        line = " ".join(
            "\0" if word in self.emotes else word.rstrip(_PUNCTUATION) for word in words
        )
        line = f" {fold(line)} "
        line = join_phrases(line, _vocabulary(*languages()))
        for name in self.currency:
            line = line[:1] + line[1:].replace(f" {fold(name)} ", " \0 ")
        # What shapes an emoji, such as a skin tone, is left over as a word of no letters.
        kept = (word for word in line.split() if word.isascii() or any(map(str.isalnum, word)))
        return [None if word == "\0" else word for word in kept]

    def _kind(self, word: str | None) -> str:
        return _vocabulary(DEFAULT_LANGUAGE, self.language).get(word or "", "")

    def _share(self, words: list[str | None], alone: bool) -> Amount | None:
        share, rest = _SHARES.get(self._kind(words[0])), words[1:]
        if rest and self._kind(rest[0]) == "in":
            rest = rest[1:] if alone else [None, *rest[1:]]
        # "all of you should try this" is a sentence.
        counts = share and (not rest or rest[0] is None)
        return Amount(share=share) if counts and self._may_follow(rest, alone) else None

    def _number(self, words: list[str | None], alone: bool) -> Amount | None:
        numbers = number_reader(DEFAULT_LANGUAGE, self.language)
        parts = [part for word in words for part in self._parts(word or "")]
        if (leading := numbers.leading(parts)) is None:
            return None
        number, taken = leading
        rest = parts[taken:]
        if not _NUMBER.fullmatch(parts[0]):
            # "one more time" is a sentence, and so are "a" and "half".
            alone = True
            if taken == 1 and parts[0] in numbers.kinds and self._kind(parts[0]) not in FACTORS:
                return None
        kinds = [*map(self._kind, rest[:2]), "", ""]
        if kinds[0] == "percent":
            is_share = kinds[1] != "of" and self._may_follow(rest[1:], alone)
            return Amount(share=number / 100) if is_share else None
        bare_digits = taken == 1 and _NUMBER.fullmatch(parts[0])
        whole = numbers.whole(parts[0]) is not None if bare_digits else number.denominator == 1
        return Amount(int(number)) if whole and self._may_follow(rest, alone) else None

    def _parts(self, word: str) -> list[str]:
        """Splits `5k`, `25%` and `twenty-five` in two."""
        if (match := _NUMBER.fullmatch(word)) and self._kind(match[2]) in (*FACTORS, "percent"):
            return [match[1], match[2]]
        halves = word.split("-")
        spelled = all(half in number_reader(*languages()).values for half in halves)
        return halves if spelled else [word]

    def _may_follow(self, rest: Sequence[str | None], alone: bool) -> bool:
        """Tells whether these words may follow an amount, as in `100 please` but not `100 000`."""
        return not any(alone or self._changes_an_amount(word) for word in rest if word)

    def _changes_an_amount(self, word: str) -> bool:
        if word in words_for("lookalikes"):  # `once` is eleven only where Spanish is spoken
            return word in words_for("lookalikes", self.language)
        kind = _vocabulary(*languages()).get(word)
        return kind in _CHANGE_AN_AMOUNT or number_reader(*languages()).is_number(word)
