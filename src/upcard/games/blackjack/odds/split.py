"""Works out the worth of splitting a pair, resplits included.

Each split hand makes the move that is best for the same cards unsplit. Its play then depends on
no other hand, so the cards that other hands draw average out, with one exception: whether their
second cards matched the pair, as that decides how many hands there are.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import comb

import numpy as np

from upcard.games.blackjack.odds.dealer import Dealer, no_natural_chances, stand_paybacks
from upcard.games.blackjack.odds.hands import all_hands
from upcard.games.blackjack.odds.play import Paybacks, paybacks
from upcard.games.blackjack.odds.shoe import (
    ACE,
    VALUES,
    Floats,
    Shoe,
    sequence_chances,
    without,
)


@lru_cache(maxsize=4096)
def split_win(shoe: Shoe, dealer: Dealer, card: int, most_hands: int, may_double: bool) -> float:
    """Returns the expected win of all resulting hands, counting a dealer's natural as nothing.

    `shoe` lacks the up card, and still holds the pair. The player resplits up to whichever number
    of hands is worth most.
    """
    if card == ACE:
        most_hands = 2
    unmatched, matched = _hand_wins(shoe, dealer, card, 2 * (most_hands - 2), may_double)
    either = unmatched + matched
    return max(
        sum(
            (misses * _given(unmatched, matches, misses - 1) if misses else 0)
            + (2 + matches - misses) * _given(either, matches, misses)
            for matches, misses in _second_card_runs(limit - 2)
        )
        for limit in range(2, most_hands + 1)
    )


def _second_card_runs(
    resplits: int, matches: int = 0, misses: int = 0
) -> Iterator[tuple[int, int]]:
    """Lists each way for second cards to fall until all hands have one or no resplit is left."""
    if matches == resplits or misses == 2 + matches:
        yield matches, misses
    else:
        yield from _second_card_runs(resplits, matches + 1, misses)
        yield from _second_card_runs(resplits, matches, misses + 1)


def _given(wins: Floats, matches: int, misses: int) -> float:
    """Returns a hand's win, counted only when so many other cards match the pair and so many miss.

    A miss is any card less a match, so inclusion and exclusion leave only matches to count.
    """
    return sum((-1) ** k * comb(misses, k) * float(wins[matches + k]) for k in range(misses + 1))


def _hand_wins(
    shoe: Shoe, dealer: Dealer, card: int, most_matches: int, may_double: bool
) -> tuple[Floats, Floats]:
    """Returns one hand's win when its second card does not match the pair, and when it does.

    Entry `k` counts the win only when `k` given cards outside the hand match the pair.
    """
    hands = all_hands()
    play = paybacks(shoe, dealer, card)
    rest = without(shoe, [card, card])
    misses = [value for value in VALUES if value != card]
    stakes = np.array([_stakes(play, card, seconds, may_double) for seconds in (misses, [card])])
    rows = np.flatnonzero(stakes.any(axis=(0, 1)))
    placed, standing = stakes[:, 0, rows], stakes[:, 1, rows]

    # The hand's first card is out of `rest` already, hence the start at -1.
    copies = np.outer(np.arange(-1, most_matches), np.array(VALUES) == card)
    drawn = hands.cards[rows] + copies[:, None]
    chances = sequence_chances(rest, drawn.reshape(-1, len(VALUES))).reshape(drawn.shape[:2])
    left = np.array(rest) - drawn
    totals = np.broadcast_to(hands.totals[rows], chances.shape)
    possible = chances > 0
    back = np.zeros_like(chances)
    back[possible] = stand_paybacks(dealer, left[possible], totals[possible])
    at_risk = no_natural_chances(dealer, left)
    wins = (chances * (standing[:, None] * back - placed[:, None] * at_risk)).sum(axis=2)
    return wins[0], wins[1]


def _stakes(play: Paybacks, card: int, seconds: list[int], may_double: bool) -> Floats:
    """Returns, by row, the stake placed on two cards and the stake that stands, over all orders."""
    hands = all_hands()
    placed = np.zeros(hands.bust)
    placed[[hands.row([card, second]) for second in seconds]] = 1
    if card == ACE:
        return np.array([placed, placed])

    doubles = may_double & (play.double > np.maximum(play.stand, play.hit)) & (hands.totals < 21)
    placed[doubles] *= 2
    standing = _draw_one(placed * doubles)
    playing = placed * ~doubles
    while playing.any():
        standing += playing * ~play.best_is_hit
        playing = _draw_one(playing * play.best_is_hit)
    return np.array([placed, standing])


def _draw_one(stakes: Floats) -> Floats:
    """Carries each hand's stake to every hand one card on. What busts is dropped."""
    hands = all_hands()
    rows = np.flatnonzero(stakes)
    carried = np.zeros(hands.bust + 1)
    np.add.at(carried, hands.after[rows].ravel(), stakes[rows].repeat(len(VALUES)))
    return carried[:-1]
