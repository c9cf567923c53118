"""Represents a shoe as a count of each card value, and counts the draws from it."""

from collections import Counter
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

ACE = 1
TEN = 10
VALUES = range(ACE, TEN + 1)

# Aces first, ten-values last. Arrays of many shoes or hands have this as their last axis.
Shoe = tuple[int, ...]
Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]


class ImpossibleHand(ValueError):
    """Is raised when the cards include more of one value than the shoe holds."""


def fresh_shoe(decks: int) -> Shoe:
    if decks < 1:
        raise ValueError(f"A shoe needs at least one deck, not {decks}")
    return tuple(decks * (16 if value == TEN else 4) for value in VALUES)


def without(shoe: Shoe, cards: Iterable[int]) -> Shoe:
    taken = Counter(cards)
    for value, count in taken.items():
        if value not in VALUES:
            raise ValueError(f"{value!r} is not a card value: use 1 (ace) to 10")
        if count > shoe[value - 1]:
            name = {ACE: "aces", TEN: "ten-values"}.get(value, f"{value}s")
            raise ImpossibleHand(
                f"The hand and the up card need {count} {name}, "
                f"but the shoe holds only {shoe[value - 1]}"
            )
    return tuple(count - taken[value] for value, count in zip(VALUES, shoe, strict=True))


def ordered_draws(counts: Ints, most: int) -> Floats:
    """Counts the ways to draw `k` of `counts` cards in order, with `k` along a new first axis."""
    ways = np.ones((most + 1, *counts.shape))
    for drawn in range(most):
        ways[drawn + 1] = ways[drawn] * np.maximum(counts - drawn, 0)
    return ways


def next_card_chances(shoes: Ints) -> Floats:
    chances: Floats = shoes / np.maximum(shoes.sum(axis=-1, keepdims=True), 1)
    return chances


def sequence_chances(shoe: Shoe, drawn: Ints) -> Floats:
    """Returns, for each row of counts, the chance that those cards come next in one given order."""
    sizes = drawn.sum(axis=1)
    ways = ordered_draws(np.array([*shoe, sum(shoe)]), int(sizes.max(initial=0)))
    chances: Floats = ways[drawn, np.arange(TEN)].prod(axis=1) / np.maximum(ways[sizes, TEN], 1)
    return chances
