"""Defines playing cards, written as rank then suit ("AS", "TD"), and what a hand is worth."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

Card = str

RANKS = "A23456789TJQK"
SUITS = "SHDC"
DECK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in RANKS)
SUIT_SYMBOLS = dict(zip(SUITS, "♠♥♦♣", strict=True))

_POINTS = {card: min(RANKS.index(card[0]) + 1, 10) for card in DECK}


class Total(NamedTuple):
    points: int
    soft: bool


_TOTALS = cache(Total)  # finding one is quicker than making it


def value(card: Card) -> int:
    """Returns a card's points. An ace is 1 here; `total` decides when it counts 11."""
    return _POINTS[card]


def total(cards: Sequence[Card]) -> Total:
    hard, ace = 0, False
    for card in cards:
        hard += _POINTS[card]
        ace = ace or card[0] == "A"
    return _TOTALS(hard + 10, True) if ace and hard <= 11 else _TOTALS(hard, False)


def is_natural(cards: Sequence[Card]) -> bool:
    return len(cards) == 2 and total(cards).points == 21


def rank_name(card: Card) -> str:
    return "10" if card[0] == "T" else card[0]


_SHOWN = {card: rank_name(card) + SUIT_SYMBOLS[card[1]] for card in DECK}


def show(cards: Iterable[Card]) -> str:
    return " ".join(map(_SHOWN.__getitem__, cards))


def read_cards(text: str) -> list[Card]:
    """Reads cards as people type them: "AS KD", "as, 10d" or "A♠ K♦"."""
    letters = text.upper().replace("10", "T").replace(",", " ").replace(";", " ")
    for suit, symbol in SUIT_SYMBOLS.items():
        letters = letters.replace(symbol, suit)
    cards = letters.split()
    for card in cards:
        if card not in DECK:
            raise ValueError(
                f"{card[:20]!r} is not a card: write a rank ({RANKS}) and a suit ({SUITS}), like AS"
            )
    return cards
