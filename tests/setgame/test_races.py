"""Two players go for the same cards, and the slower one clicks on a board that has changed."""

import pytest

from tests.setgame.playing import Game
from tests.support import sets
from upcard.games.setgame.modes import MODES


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("picked", [0, 1, 2])
def test_the_loser_is_too_late_with_nothing_picked_and_can_take_the_next_set(chat, mode, picked):
    game = Game(chat(setPenalty="on"), mode)
    for races in (1, 2):
        claim = game.a_set()
        for label in claim[:picked]:
            game.pick("eva", label, game.look())
        seen = game.look()
        game.claim("rui", claim)
        for label in claim[picked:]:
            assert game.pick("eva", label, seen).keys == ["setTaken"]
            assert game.scene.picks == {}
        assert game.scores == {"rui": races, "eva": races - 1}
        answers = [game.pick("eva", label, game.look()) for label in game.a_set()]
        assert answers[-1].keys == ["setFound"]


@pytest.mark.parametrize("gone", [0, 1, 2])
def test_a_set_that_shares_one_card_with_the_winners_leaves_nothing_picked(chat, gone):
    game = Game(chat())
    won = game.a_set()
    others = [card.label for card in game.scene.cards if card.label not in won][:2]
    first, *rest = [*others[:gone], won[0], *others[gone:]]
    game.pick("eva", first, game.look())
    seen = game.look()
    game.claim("rui", won)
    answers = [game.pick("eva", label, seen) for label in rest]
    assert (answers[-1].keys, game.scene.picks) == (["setTaken"], {})


def test_a_click_that_crosses_an_unrelated_set_still_picks(chat):
    game = Game(chat())
    won, seen = game.a_set(), game.look()
    other = next(card.label for card in game.scene.cards if card.label not in won)
    game.claim("rui", won)
    assert game.pick("eva", other, seen).keys == []
    assert game.scene.picks == {"local:eva": (other,)}


def test_whoever_loses_every_race_is_in_the_result_and_too_late_for_the_last_set(chat):
    game = Game(chat(), "junior")
    while claim := next(sets.labels(game.scene), None):
        last, seen = claim, game.look()
        ending = game.claim("rui", claim)
        assert (
            game.pick("eva", claim[0], seen).keys == game.claim("eva", claim).keys == ["setTaken"]
        )
    assert "2. eva: 0" in ending.texts["gameOver"]
    game.chat.wait(10)
    assert game.claim("eva", last).keys == ["noGame"]


def test_two_picks_of_a_set_that_a_rival_takes_are_a_lost_race(chat):
    game = Game(chat())
    claim = game.a_set()
    for name, label in (("eva", claim[0]), ("eva", claim[1]), ("leo", claim[0])):
        game.pick(name, label)
    game.claim("rui", claim)
    assert game.scores == {"rui": 1, "eva": 0}
