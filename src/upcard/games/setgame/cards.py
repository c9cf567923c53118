"""Defines the 81 cards. Each is a number from 0 to 80 whose base-3 digits are its attributes."""

from collections.abc import Iterable
from typing import NamedTuple

Card = int

DECK: tuple[Card, ...] = tuple(range(81))

NUMBERS = (1, 2, 3)
COLORS = ("red", "green", "purple")
SHADINGS = ("solid", "striped", "open")
SHAPES = ("oval", "squiggle", "diamond")


class Face(NamedTuple):
    number: int
    color: str
    shading: str
    shape: str


def _digits(card: Card) -> tuple[int, int, int, int]:
    return card // 27, card // 9 % 3, card // 3 % 3, card % 3


FACES: tuple[Face, ...] = tuple(
    Face(NUMBERS[number], COLORS[color], SHADINGS[shading], SHAPES[shape])
    for number, color, shading, shape in map(_digits, DECK)
)


def _complete(first: Card, second: Card) -> Card:
    card = 0
    for one, other in zip(_digits(first), _digits(second), strict=True):
        card = card * 3 + -(one + other) % 3
    return card


_THIRDS = [[_complete(first, second) for second in DECK] for first in DECK]


def third(first: Card, second: Card) -> Card:
    """Returns the one card that makes a set with these two."""
    return _THIRDS[first][second]


def is_set(first: Card, second: Card, last: Card) -> bool:
    return first != second and _THIRDS[first][second] == last


def differences(cards: Iterable[Card]) -> int:
    """Returns in how many of the four attributes these cards are not all the same."""
    return sum(len(set(values)) > 1 for values in zip(*map(_digits, cards), strict=True))
