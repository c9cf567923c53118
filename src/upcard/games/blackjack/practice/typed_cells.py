"""Reads the hand that someone asks the chart about: `16 10`, `soft 18 vs 6`, `A7 6`, `8 8 ace`."""

import re

from upcard.games.blackjack.practice.cells import ROWS, Cell, cell_of, cell_of_total, rank_of
from upcard.text.typed_words import fold, kinds_of_words, values_of_words, words_for

_RANKS = {each: each.upper() for each in "23456789tjqka"} | {"10": "T", "1": "A", "11": "A"}


def read_kind(word: str) -> str | None:
    """Returns `hard`, `soft` or `pairs` for a word that means it in any language."""
    return kinds_of_words("hands.", ROWS).get(fold(word))


def read_cell(text: str) -> Cell | None:
    """Returns the cell that the text names, or None."""
    # `8s` is a pair, and `A7`, `88` and `KQ` are two cards each.
    spaced = re.sub(r"\b([2-9]|10)'?s\b", r"\1 \1", fold(text))
    spaced = re.sub(r"\b([2-9])\1\b", r"\1 \1", spaced)
    spaced = re.sub(r"\b([tjqka])([tjqka])\b", r"\1 \2", spaced)
    named, filler = values_of_words("hands.ranks"), words_for("hands.filler")
    words = [word for word in re.findall(r"[a-z]+|[0-9]+", spaced) if word not in filler]
    words = [part for word in words for part in named.get(word, word).split("_")]
    kinds = {read_kind(word) for word in words} - {None}
    *hand, last = [word for word in words if not read_kind(word)] or [""]
    if hand[-1:] == ["a"] and re.search(r"(against|vs|versus)\W+a\W+\w", spaced):
        hand.pop()  # `16 against a 10`
    if len(kinds) > 1 or last not in _RANKS:
        return None
    upcard = f"{_RANKS[last]}D"
    if kinds == {"pairs"} and len(hand) == 1:
        hand *= 2
    if len(hand) == 2 and all(word in _RANKS for word in hand):
        return cell_of([f"{_RANKS[word]}S" for word in hand], upcard)
    if len(hand) == 1 and re.fullmatch("[0-9]{1,2}", hand[0]):
        return cell_of_total(int(hand[0]), rank_of(upcard), soft=kinds == {"soft"})
    return None
