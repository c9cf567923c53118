"""Works out how the dealer's hand ends, for many shoes at once.

The sets of cards that take the dealer to 17-21 depend on the up card and the soft 17 rule alone,
so they are listed once. The chance of each is then a product of counts from the shoe.
"""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from upcard.games.blackjack.odds.shoe import (
    ACE,
    TEN,
    VALUES,
    Floats,
    Ints,
    next_card_chances,
    ordered_draws,
)

_STANDING_TOTALS = np.arange(17, 22)
# A set of cards is coded with four bits per value: the dealer never draws 16 of one.
_BITS = 4
# Many sets share their aces to threes, or their higher cards, so each part is counted once.
_LOW_VALUES = 3
# Keeps the work arrays in the processor's cache.
_SHOES_AT_ONCE = 512


class Dealer(NamedTuple):
    upcard: int
    hits_soft_17: bool


@dataclass(frozen=True)
class _Group:
    """Holds the sets of `size` cards that end on `total`, each as a low part and a high part."""

    total: int
    size: int
    lows: Ints
    highs: Ints
    orders: Floats


@dataclass(frozen=True)
class _Endings:
    low_parts: Ints
    high_parts: Ints
    groups: tuple[_Group, ...]


def no_natural_chances(dealer: Dealer, shoes: Ints) -> Floats:
    if dealer.upcard not in (ACE, TEN):
        return np.ones(shoes.shape[:-1])
    hole_card = ACE + TEN - dealer.upcard
    return 1 - next_card_chances(shoes)[..., hole_card - 1]


def stand_paybacks(dealer: Dealer, shoes: Ints, totals: Ints) -> Floats:
    """Returns what a unit staked on each total brings back: 2 for a win, 1 for a push.

    A dealer natural brings back nothing, like any other loss.
    """
    endings = _endings(dealer)
    # Start as if the dealer always bust, which spares listing the ways to do so.
    paybacks = 2 * no_natural_chances(dealer, shoes)
    for start in range(0, len(shoes), _SHOES_AT_ONCE):
        batch = slice(start, start + _SHOES_AT_ONCE)
        forgone = 1 + np.sign(_STANDING_TOTALS[:, None] - totals[batch])
        paybacks[batch] -= (forgone * _total_chances(endings, shoes[batch])).sum(axis=0)
    return paybacks


def _total_chances(endings: _Endings, shoes: Ints) -> Floats:
    """Returns the dealer's chances, with a row for each of 17 to 21 and a column for each shoe."""
    by_value = np.ascontiguousarray(shoes.T)
    low_ways = _ways_to_draw(endings.low_parts, by_value[:_LOW_VALUES])
    high_ways = _ways_to_draw(endings.high_parts, by_value[_LOW_VALUES:])
    longest = max(group.size for group in endings.groups)
    all_ways = np.maximum(ordered_draws(by_value.sum(axis=0), longest), 1)
    chances = np.zeros((len(_STANDING_TOTALS), len(shoes)))
    for group in endings.groups:
        ways = low_ways[group.lows]
        ways *= high_ways[group.highs]
        # Unlike `@`, einsum stays out of BLAS, whose threads stall on a busy machine.
        chances[group.total - 17] += np.einsum("i,ij->j", group.orders, ways) / all_ways[group.size]
    return chances


def _ways_to_draw(parts: Ints, by_value: Ints) -> Floats:
    ways = np.ones((len(parts), by_value.shape[1]))
    for needed, available in zip(parts.T, by_value, strict=True):
        ways *= ordered_draws(available, int(needed.max()))[needed]
    return ways


@lru_cache(maxsize=20)
def _endings(dealer: Dealer) -> _Endings:
    lows: dict[int, int] = {}
    highs: dict[int, int] = {}
    groups = []
    for (total, size), orders in _standing_sets(dealer).items():
        parts = [divmod(code, 1 << _BITS * _LOW_VALUES) for code in orders]
        groups.append(
            _Group(
                total,
                size,
                lows=np.array([lows.setdefault(low, len(lows)) for _, low in parts]),
                highs=np.array([highs.setdefault(high, len(highs)) for high, _ in parts]),
                orders=np.array(list(orders.values()), dtype=np.float64),
            )
        )
    return _Endings(
        _decode(list(lows), _LOW_VALUES), _decode(list(highs), TEN - _LOW_VALUES), tuple(groups)
    )


def _decode(codes: list[int], values: int) -> Ints:
    counts: Ints = (np.array(codes)[:, None] >> _BITS * np.arange(values)) % (1 << _BITS)
    return counts


def _standing_sets(dealer: Dealer) -> dict[tuple[int, int], dict[int, int]]:
    """Counts the orders of each set of cards that the dealer stands on, but for naturals."""
    standing: dict[tuple[int, int], dict[int, int]] = defaultdict(lambda: defaultdict(int))
    drawing = {(0, dealer.upcard, dealer.upcard == ACE): 1}
    size = 0
    while drawing:
        size += 1
        earlier, drawing = drawing, defaultdict(int)
        for (code, hard, has_ace), orders in earlier.items():
            for card in VALUES[: 21 - hard]:
                new_code = code + (1 << _BITS * (card - 1))
                with_ace = has_ace or card == ACE
                soft = with_ace and hard + card <= 11
                total = hard + card + 10 * soft
                if total < 17 or (total == 17 and soft and dealer.hits_soft_17):
                    drawing[new_code, hard + card, with_ace] += orders
                elif (total, size) != (21, 1):
                    standing[total, size][new_code] += orders
    return standing
