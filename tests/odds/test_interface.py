"""What callers rely on besides the figures for hitting, standing, doubling and splitting."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from upcard.games.blackjack.odds.decision import move_values
from upcard.games.blackjack.odds.edge import house_edge, house_edge_from
from upcard.games.blackjack.odds.play import paybacks
from upcard.games.blackjack.odds.shoe import ImpossibleHand
from upcard.games.blackjack.odds.split import split_win
from upcard.games.blackjack.rules.options import Move, Rules


def test_only_the_moves_asked_for_are_valued() -> None:
    assert move_values(Rules(), [10, 6], 10, ["surrender"]) == {"surrender": -0.5}


@pytest.mark.parametrize(("hand", "tens"), [([9, 7], 16), ([1, 10], 15), ([10, 10], 14)])
def test_insurance_wins_the_bet_or_loses_half_of_it(hand: list[int], tens: int) -> None:
    values = move_values(Rules(decks=1), hand, 1, ["insure", "decline"])
    assert values == pytest.approx({"insure": (tens - (49 - tens) / 2) / 49, "decline": 0})


def test_21_after_a_split_is_no_natural() -> None:
    assert move_values(Rules(), [10, 1], 6, ["stand"]) == {"stand": 1.5}
    assert 0.8 < move_values(Rules(), [10, 1], 6, ["stand"], hands_held=2)["stand"] < 1


def test_hands_held_use_up_splits() -> None:
    def split(max_hands: int, hands_held: int) -> float:
        return move_values(Rules(max_hands=max_hands), [8, 8], 6, ["split"], hands_held)["split"]

    assert split(4, 3) == split(3, 2) == split(2, 1) < split(4, 2) == split(3, 1) < split(4, 1)


@pytest.mark.parametrize("card", [1, 5, 10])
def test_aces_fives_and_tens_are_not_resplit(card: int) -> None:
    once = move_values(Rules(max_hands=2), [card, card], 6, ["split"])
    assert move_values(Rules(max_hands=4), [card, card], 6, ["split"]) == pytest.approx(once)


def test_the_up_card_counts_against_the_shoe() -> None:
    assert -1 < move_values(Rules(decks=1), [1, 1, 1, 1], 2, ["hit"])["hit"] < 1
    with pytest.raises(ImpossibleHand, match="need 5 aces, but the shoe holds only 4"):
        move_values(Rules(decks=1), [1, 1, 1, 1], 1, ["hit"])


@pytest.mark.parametrize(
    ("rules", "hand", "upcard", "move", "message"),
    [
        (Rules(), [11, 5], 6, "hit", "11 is not a card value"),
        (Rules(), [10, 5], 0, "hit", "0 is not a card value"),
        (Rules(), [10, 5, 7], 6, "stand", "bust"),
        (Rules(), [10, 5], 6, "split", "equal value"),
        (Rules(max_hands=1), [8, 8], 6, "split", "No split is left"),
        (Rules(decks=0), [8, 8], 6, "hit", "at least one deck"),
    ],
)
def test_a_question_with_no_answer_is_refused(
    rules: Rules, hand: list[int], upcard: int, move: Move, message: str
) -> None:
    with pytest.raises(ValueError, match=message):
        move_values(rules, hand, upcard, [move])


def test_insurance_and_turn_order_share_a_cached_edge() -> None:
    house_edge_from.cache_clear()
    edge = house_edge(Rules(max_hands=1))
    assert house_edge(Rules(max_hands=1, allow_insurance=True, turn_order="together")) == edge
    assert house_edge_from.cache_info().misses == 1


def test_threads_get_the_same_values_as_one_caller() -> None:
    def ask(card: int) -> dict[Move, float]:
        return move_values(Rules(decks=3), [card, card], 4 + card % 2, ["hit", "split"])

    cards = range(1, 11)
    alone = [ask(card) for card in cards]
    paybacks.cache_clear()
    split_win.cache_clear()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(ask, cards)) == alone
