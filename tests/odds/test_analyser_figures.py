"""Figures computed with Eric Farmer's analyser (GitHub possibly-wrong/blackjack, a1f7dbb).

Each must be met to its last digit.
"""

import pytest

from upcard.games.blackjack.odds.decision import move_values
from upcard.games.blackjack.odds.edge import house_edge
from upcard.games.blackjack.rules.options import Move, Rules

MOVES: list[Move] = ["stand", "hit", "double", "split"]


@pytest.mark.parametrize(
    ("rules", "hand", "upcard", "figures"),
    [
        (Rules(decks=1), [6, 5], 1, [-0.6340131, 0.1729464, 0.2402591]),
        (Rules(decks=1), [7, 3], 10, [-0.5280078, 0.0302812, 0.0144839]),
        (Rules(decks=6), [1, 6], 7, [-0.1038256, 0.0547064, -0.0088570]),
        (Rules(decks=8), [1, 6, 4, 3, 2], 10, [-0.5429042, -0.5436196]),
        (Rules(decks=1), [1, 1], 2, [-0.2743273, 0.0947770, -0.0193595, 0.5657038]),
        (Rules(decks=1), [8, 8], 1, [-0.6435319, -0.4949054, -0.9898108, -0.3176354]),
        (
            Rules(decks=1, max_hands=2, double_after_split=False),
            [2, 2],
            8,
            [-0.5149166, -0.1408781, -1.0298332, -0.2123807],
        ),
        (
            Rules(decks=8, dealer_hits_soft_17=True),
            [2, 2],
            2,
            [-0.2862593, -0.1126257, -0.5725186, -0.0799588],
        ),
    ],
)
def test_move_values(rules: Rules, hand: list[int], upcard: int, figures: list[float]) -> None:
    expected = dict(zip(MOVES, figures, strict=False))
    assert move_values(rules, hand, upcard, expected) == pytest.approx(expected, abs=1e-7)


@pytest.mark.parametrize(
    ("rules", "percent"),
    [
        (Rules(), 0.33027),
        (Rules(max_hands=1, allow_double=False), 2.26451),
        (Rules(decks=1, allow_surrender=False), -0.18193),
        (Rules(decks=1, allow_surrender=False, blackjack_payout="6to5"), 1.21284),
        (Rules(decks=2, dealer_hits_soft_17=True, max_hands=2, double_after_split=False), 0.48575),
    ],
)
def test_house_edge(rules: Rules, percent: float) -> None:
    assert house_edge(rules) == pytest.approx(percent, abs=1e-5)
