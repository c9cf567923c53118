"""Works out the worth of standing, hitting and doubling against one up card.

Worth is kept as a payback: the expected win plus the initial bet, counted as nothing when the
dealer has a natural. A bust is then 0, and cards are drawn at their plain chances, although the
peek says something about them. Dividing by the chance of no natural brings the peek back in.
"""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np

from upcard.games.blackjack.odds.dealer import Dealer, no_natural_chances, stand_paybacks
from upcard.games.blackjack.odds.hands import all_hands
from upcard.games.blackjack.odds.shoe import Flags, Floats, Shoe, next_card_chances


@dataclass(frozen=True)
class Paybacks:
    """Holds each hand's worth, by its row in `all_hands`. A hand that was not solved has zeros."""

    stand: Floats
    hit: Floats
    double: Floats
    best_is_hit: Flags
    no_natural: Floats


@lru_cache(maxsize=128)
def paybacks(shoe: Shoe, dealer: Dealer, card: int) -> Paybacks:
    """Solves the hands that contain `card`: the higher it is, the fewer they are.

    `shoe` lacks the up card, and still holds the player's cards.
    """
    hands = all_hands()
    rows = np.flatnonzero(hands.cards[:, card - 1])
    rows = rows[(hands.cards[rows] <= np.array(shoe)).all(axis=1)]
    left = np.array(shoe) - hands.cards[rows]
    chances = next_card_chances(left)
    after = hands.after[rows]

    stand, hit, double, no_natural = np.zeros((4, hands.bust + 1))
    no_natural[rows] = no_natural_chances(dealer, left)
    stand[rows] = stand_paybacks(dealer, left, hands.totals[rows])
    double[rows] = 2 * (chances * stand[after]).sum(axis=1) - no_natural[rows]

    best = stand.copy()
    # A card always raises the hard total, so each level needs only those above it.
    for stop, start in pairwise(np.searchsorted(hands.hard[rows], range(22, card - 1, -1))):
        level = rows[start:stop]
        hit[level] = (chances[start:stop] * best[after[start:stop]]).sum(axis=1)
        may_hit = level[hands.totals[level] < 21]
        best[may_hit] = np.maximum(hit[may_hit], stand[may_hit])
    return Paybacks(stand[:-1], hit[:-1], double[:-1], (best > stand)[:-1], no_natural[:-1])
