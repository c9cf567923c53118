"""Lists every hand that is not bust, as rows linked by the card drawn. Order is ignored."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from upcard.games.blackjack.odds.shoe import ACE, TEN, VALUES, Ints


@dataclass(frozen=True)
class Hands:
    cards: Ints
    # Aces count 1 here. The rows are sorted by it.
    hard: Ints
    totals: Ints
    # The row that each card value leads to, or `bust`.
    after: Ints

    @property
    def bust(self) -> int:
        """Returns the row number that stands for any bust hand, which is one past the last row."""
        return len(self.cards)

    def row(self, cards: Iterable[int]) -> int:
        row = 0
        for card in cards:
            row = int(self.after[row, card - 1])
            if row == self.bust:
                raise ValueError("A bust hand has no moves")
        return row


@lru_cache(maxsize=1)
def all_hands() -> Hands:
    # A hand's code has one digit per card value, so drawing a card is an addition.
    bases = np.array([21 // value + 2 for value in VALUES])
    places = np.cumprod(bases) // bases
    codes = hard = np.zeros(1, dtype=np.int64)
    for value in VALUES:
        copies = np.arange(21 // value + 1)
        codes = np.add.outer(codes, copies * places[value - 1]).ravel()
        hard = np.add.outer(hard, copies * value).ravel()
        codes, hard = codes[hard <= 21], hard[hard <= 21]

    # The hard total goes in front as one more digit, so that it decides the order.
    leading = bases.prod()
    keys = np.sort(hard * leading + codes)
    hard = keys // leading
    steps = np.arange(ACE, TEN + 1) * leading + places
    cards = keys[:, None] // places % bases
    return Hands(
        cards=cards,
        hard=hard,
        totals=np.where((cards[:, ACE - 1] > 0) & (hard <= 11), hard + 10, hard),
        after=np.ascontiguousarray(np.searchsorted(keys, np.add.outer(steps, keys)).T),
    )
