"""Reads numbers that are spelled out, wholly or in part: `twenty five`, `2 mil e quinhentos`."""

import re
from collections.abc import Sequence
from fractions import Fraction
from functools import cache

from upcard.text.amounts import read_amount
from upcard.text.typed_words import kinds_of_words, values_of_words, words_for
from upcard.text.voice import locale

FACTORS = {"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
_HALF = Fraction(1, 2)


class NumberReader:
    """Reads folded words in the given languages."""

    def __init__(self, spoken: Sequence[str]) -> None:
        self.values = {word: int(n) for word, n in values_of_words("numbers", *spoken).items()}
        self.kinds = kinds_of_words("", (*FACTORS, "and", "a", "andHalf"), *spoken)
        self._decimal_comma = any(locale(language).decimal_comma for language in spoken)

    def is_number(self, word: str) -> bool:
        """Tells whether the word holds a digit, or is a number that no sentence uses in passing."""
        if any(map(str.isnumeric, word)):
            return True
        if word in words_for("lookalikes"):
            return False
        return self.values.get(word, 1) != 1 or self.kinds.get(word) in (*FACTORS, "andHalf")

    def leading(self, words: Sequence[str]) -> tuple[Fraction, int] | None:
        """Returns the number that the words start with, and how many of them it takes."""
        for count in range(min(len(words), 16), 0, -1):
            if (number := self.read(words[:count])) is not None:
                return number, count
        return None

    def read(self, words: Sequence[str]) -> Fraction | None:
        """Returns the number that all of these words make, if they make exactly one."""
        kinds = [self.kinds.get(word, "") for word in words]
        factors = [FACTORS.get(kind, 0) for kind in kinds]
        if not any(factors):
            return self._plain(words, kinds)
        factor = max(factors)
        at = factors.index(factor)
        if factors.count(factor) > 1 or (at and self._could_be_grouped(words[at - 1])):
            return None
        one = Fraction(1) if len(words[0]) > 2 else None  # `mil` is a number, but `k` is not
        times = self.read(words[:at]) if at else one
        if times is None or at + 1 == len(words):
            return times and times * factor
        more = self._remainder(words[at + 1 :], kinds[at + 1 :], factor)
        return times * factor + more if more and times > 0 and times.denominator == 1 else None

    def whole(self, digits: str) -> int | None:
        """Returns a number that has no decimal part: `10.00` may be a slip for `10.000`."""
        return read_amount(digits, decimal_comma=self._decimal_comma)

    def _remainder(self, words: Sequence[str], kinds: list[str], factor: int) -> Fraction | None:
        """Returns what follows a factor. `2 thousand five` could be 2,500, so it is no number."""
        joined = kinds[0] == "and"
        more = self.read(words[joined:])
        if more == _HALF:
            return more * factor if joined else None
        least = {100: 1, 1000: 1 if joined else 100}.get(factor, factor // 1000)
        spelled = kinds[joined:] != ["a"]
        return more if more and spelled and least <= more < factor else None

    def _plain(self, words: Sequence[str], kinds: list[str]) -> Fraction | None:
        match kinds:
            case ["andHalf"] | ["a", "andHalf"] | ["andHalf", "a"]:
                return _HALF
            case ["a"]:
                return Fraction(1)
            case [*whole, "and", "a", "andHalf"] | [*whole, "and", "andHalf"]:
                number = self._plain(words[: len(whole)], whole)
                return number + _HALF if number and number > 0 and number % 1 == 0 else None
        if len(words) == 1 and words[0] not in self.values:
            return self._digits(words[0])
        total, room = 0, 1000
        for place, word in enumerate(words):
            if kinds[place] == "and" and 0 < place < len(words) - 1:
                continue
            if (value := self.values.get(word, room)) >= room:
                return None
            # Units may follow tens, and tens hundreds.
            total, room = total + value, 100 if value >= 100 else 10 if value >= 20 else 0
        return Fraction(total) if words else None

    def _digits(self, word: str) -> Fraction | None:
        if not word[-1:].isdigit():
            return None
        if (whole := self.whole(word)) is not None:
            return Fraction(whole)
        # Read as billions, so that 1.5 and 1,5 are whole numbers to the plain reader.
        billionths = read_amount(f"{word}b", decimal_comma=self._decimal_comma)
        return None if billionths is None else Fraction(billionths, 10**9)

    def _could_be_grouped(self, word: str) -> bool:
        """Tells whether, as in `1.500 mil`, the mark could be a decimal one or a thousands one."""
        return self._decimal_comma and bool(re.fullmatch(r"\d+[.,]\d{3}", word))


@cache
def number_reader(*spoken: str) -> NumberReader:
    """Returns the shared reader for these languages."""
    return NumberReader(spoken)
