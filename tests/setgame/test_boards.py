import random
from collections import Counter
from datetime import date, timedelta
from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import sets
from upcard.games.setgame.board import Board
from upcard.games.setgame.cards import DECK, FACES, is_set, third
from upcard.games.setgame.lessons import LESSONS
from upcard.games.setgame.modes import MODES, NORMAL, sets_in
from upcard.games.setgame.puzzle.cards import cards_of
from upcard.games.setgame.ratings import rating_changes

CARD = {face: card for card, face in enumerate(FACES)}
# Twenty cards with no set: the non-zero points of an elliptic quadric.
NO_SET = [
    27 * a + 9 * b + 3 * c + d
    for a, b, c, d in product(range(3), repeat=4)
    if (a * b + c * c + d * d) % 3 == 0 and (a, b, c, d) != (0, 0, 0, 0)
]


def faces(cards):
    return [FACES[card] for card in cards]


def legal_claims(mode, cards, last_set):
    found = sets.candidates(mode, faces(cards), faces(last_set))
    return ([CARD[face] for face in claim] for claim, legal in found if legal)


def board_from(first, mode="normal"):
    board = Board(mode=mode, deck=[*first, *(card for card in DECK if card not in first)])
    board.refill(random.Random(0))
    return board


def test_the_deck_holds_1080_sets_and_any_two_cards_have_one_third():
    found = [trio for trio in combinations(DECK, 3) if sets.is_set(faces(trio))]
    assert len(found) == 1080
    assert found == sorted(sets_in(DECK))
    assert set(Counter(pair for trio in found for pair in combinations(trio, 2)).values()) == {1}
    assert all(third(a, b) == c and is_set(c, a, b) for a, b, c in found)


def test_twenty_cards_can_hold_no_set_but_no_card_can_join_them():
    assert len(NO_SET) == 20
    assert not list(sets_in(NO_SET))
    assert all(list(sets_in([*NO_SET, card])) for card in DECK if card not in NO_SET)


@pytest.mark.parametrize("size", [15, 18, 21])
def test_a_board_with_no_set_grows_by_threes_and_shrinks_from_the_end(size):
    board = board_from([*NO_SET[: size - 1], third(NO_SET[0], NO_SET[4])])
    assert len(board.cards) == size
    board.deck = []
    before = list(board.cards)
    board.take([before[0], before[4], before[-1]], random.Random(0))
    assert board.cards == [before[-3], *before[1:4], before[-2], *before[5:-3]]


def test_new_cards_take_the_places_of_a_set_and_get_new_labels():
    board = board_from(DECK)
    board.take([0, 4, 8], random.Random(0))
    assert [board.label(card) for card in board.cards] == [13, 2, 3, 4, 14, 6, 7, 8, 15, 10, 11, 12]


def test_simulated_games_match_the_known_figures():
    rng, games = random.Random(3), 1500
    no_set_at_first, taken, left = 0, 0, Counter()
    for _ in range(games):
        board = Board.deal(NORMAL, rng)
        no_set_at_first += len(board.cards) > 12
        while found := list(sets_in(board.cards)):
            board.take(rng.choice(found), rng)
            taken += 1
        assert not board.deck
        left[len(board.cards)] += 1
    assert 3 not in left and left[0] and left[6]
    assert no_set_at_first / games == pytest.approx(0.032, abs=0.014)
    assert taken / games == pytest.approx(24.4, abs=0.1)


@pytest.mark.parametrize("mode", MODES)
@settings(max_examples=15)
@given(seed=st.integers(0, 2**32))
def test_random_play_ends_and_agrees_with_brute_force(mode, seed):
    rng = random.Random(seed)
    board, gone = Board.deal(MODES[mode], rng), []
    for _ in range(42):
        legal = list(legal_claims(mode, board.cards, board.last_set))
        assert bool(legal) == bool(board.find_claim())
        assert sorted(board.cards + board.deck + gone) == sorted(MODES[mode].deck)
        if not legal:
            break
        assert len(board.cards) <= 21
        assert len(board.cards) >= MODES[mode].board_size or not board.deck
        shown, size = board.cards + board.last_set, MODES[mode].claim_size
        for claim in [*legal, *(rng.sample(shown, size) for _ in range(40))]:
            assert board.accepts(claim) == (sorted(claim) in map(sorted, legal))
        claim = rng.choice(legal)
        gone += [card for card in claim if card in board.cards]
        board.take(claim, rng)
    assert not list(legal_claims(mode, board.cards + board.deck, board.last_set))


def stuck_chain(extra):
    """The 21 cards dealt first complete no card of the last set."""
    last_set = [0, 1, 2]
    # Of each two parallel lines that mirror each other about the last set, only one is used.
    barren = [card for card in DECK[3:] if card // 3 < third(0, card) // 3]
    deck = barren[:21] + extra(barren)
    board = Board(mode="chain", deck=deck, last_set=last_set, dealt=[*last_set])
    board.refill(random.Random(0))
    return board, barren


def test_21_cards_with_no_claim_are_shuffled_back_and_keep_their_labels():
    board, barren = stuck_chain(lambda barren: [third(0, barren[0]), *barren[21:]])
    assert board.find_claim()
    assert [board.label(card) for card in barren[:21]] == list(range(4, 25))
    assert board.cards != barren[:21]


def test_a_chain_ends_when_the_deck_could_not_help():
    board, _ = stuck_chain(lambda barren: barren[21:])
    assert board.deck and board.find_claim() is None


def test_ten_years_of_puzzles_hold_six_sets_each_and_none_repeats():
    days = [date(2026, 1, 1) + timedelta(days) for days in range(3653)]
    puzzles = [cards_of(day) for day in days]
    assert len({frozenset(cards) for cards in puzzles}) == len(days)
    assert all(len(set(cards)) == 12 for cards in puzzles)
    assert all(sum(is_set(*trio) for trio in combinations(cards, 3)) == 6 for cards in puzzles)


@given(st.lists(st.tuples(st.floats(400, 2800), st.integers(1, 27)), min_size=2), st.randoms())
def test_ratings_ignore_the_order_of_players_and_move_no_points_in_total(players, rng):
    def changes(entries):
        return rating_changes({n: r for n, (r, _) in entries}, {n: s for n, (_, s) in entries})

    entries = list(enumerate(players))
    assert changes(rng.sample(entries, len(entries))) == changes(entries)
    assert sum(changes(entries).values()) == pytest.approx(0, abs=1e-9)


def test_a_rating_moves_by_the_share_of_sets_less_the_share_of_strength():
    changes = rating_changes({"ida": 2000, "rui": 1200}, {"ida": 12, "rui": 12})
    assert changes["rui"] == pytest.approx(64 * (1 / 2 - 1 / 11))


@pytest.mark.parametrize("mode", MODES)
def test_each_lesson_shows_what_its_caption_says(mode):
    differing = {"one": 1, "two": 2, "three": 3, "four": 4}
    for caption, cards in LESSONS[mode]:
        assert set(cards) <= set(MODES[mode].deck)
        if caption == "fifth":
            assert third(*LESSONS[mode][0].cards[:2]) == cards[0]
            continue
        legal = (sets.is_ultra if mode == "ultra" else sets.is_set)(faces(cards))
        assert legal == (caption != "miss")
        if caption in differing:
            assert (
                sum(len(set(v)) == 3 for v in zip(*faces(cards), strict=True)) == differing[caption]
            )
