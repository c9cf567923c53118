"""The computer rival: its pace, and that it never counts as a player."""

from datetime import timedelta
from random import Random
from statistics import median

import pytest
from sqlalchemy import select

from tests.setgame.playing import Game
from tests.support.chat import NOON
from upcard.games.setgame.board import Board
from upcard.games.setgame.cards import differences
from upcard.games.setgame.modes import MODES, NORMAL, sets_in
from upcard.games.setgame.rivals.search import MEDIAN_SECONDS, Rival
from upcard.store import schema


def searches(mode, level, games=40):
    """Yields each board of whole games with the rival that faces it."""
    rng = Random(7)
    for _ in range(games):
        board = Board.deal(mode, rng)
        while board.find_claim():
            rival = Rival.facing(board, level, MEDIAN_SECONDS[level], NOON, rng)
            yield board, rival
            board.take(rival.cards, rng)


def until_its_set(game):
    return (game.chat.state("set").deadline() - game.chat.clock()).total_seconds()


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(("level", "seconds"), [("easy", 40), ("medium", 18), ("hard", 7)])
def test_each_level_keeps_its_pace_and_claims_only_sets(mode, level, seconds):
    times = []
    for board, rival in searches(MODES[mode], level):
        assert board.accepts(rival.cards)
        times.append(rival.seconds)
    assert median(times) == pytest.approx(seconds, rel=0.1)


def test_it_is_slower_with_more_differences_and_with_fewer_sets():
    by_count, by_kind = {}, {}
    for board, rival in searches(NORMAL, "medium", 200):
        count = len([*sets_in(board.cards)])
        by_count.setdefault(count, []).append(rival.seconds)
        if count == 1:
            by_kind.setdefault(differences(rival.cards), []).append(rival.seconds)
    kinds = [median(by_kind[kind]) for kind in (1, 2, 3, 4)]
    counts = [median(by_count[count]) for count in (4, 3, 2, 1)]
    assert kinds == sorted(kinds)
    assert counts == sorted(counts)


def test_only_the_starter_adds_one_and_only_before_the_first_set(chat):
    table = chat()
    assert table.say("ida", "!rival hard").keys == ["noGame"]
    game = Game(table)
    assert table.say("rui", "!rival hard").keys == ["rivalNotStarter"]
    assert table.say("ida", "!rival brutal").keys == ["rivalUsage"]
    assert "🤖 Computer (easy) joins" in table.say("ida", "!rival Fácil!").texts["rivalJoined"]
    assert table.say("ida", "!rival easy").keys == ["rivalHere"]
    assert "about 7 s" in table.say("ida", "!rival hard").text
    game.claim("ida", game.a_set())
    assert "!newgame normal easy" in table.say("ida", "!rival easy").texts["rivalTooLate"]


def test_nothing_that_a_player_does_moves_its_time(chat):
    game = Game(chat(), "easy")
    due = game.chat.state("set").deadline()
    game.chat.wait(1)
    game.claim("rui", game.a_miss())
    game.pick("ida", 1)
    assert game.chat.wait(until_its_set(game) - 0.01).keys == []
    assert game.chat.state("set").deadline() == due
    assert "🤖 Computer (easy) finds a set" in game.chat.wait(0.02).texts["setFound"]


def test_its_game_pays_rates_and_stores_nothing_for_it(chat, database_url):
    game = Game(table := chat(url=database_url, chips="on"), "junior hard")
    table.wait(until_its_set(game))
    assert game.finish("ida", "rui").keys == ["setFound", "gameOver", "setTimes"]
    assert (table.chips("ida"), table.chips("rui")) == (1000, 1000)
    assert "Nobody yet" in table.say("ida", "!ranking set junior").text
    assert "1. ida" not in table.say("ida", "!ranking week set").text
    assert "Best average score: Nobody yet" in table.say("ida", "!showstats").text
    assert "🤖 Computer (hard): 1" in table.say("ida", "!showstats 1").text

    people = {table.id_of(name) for name in ("ida", "rui")}
    for stored in (schema.members, schema.results):
        rows = table.read(lambda t, stored=stored: t.rows(select(stored.c.player)))
        assert {row.player for row in rows} == people


def test_it_can_win_and_is_named_as_the_winner(chat):
    game = Game(chat(), "sprint hard")
    game.claim("ida", game.a_set())
    assert "1. 🤖 Computer (hard): 5\n2. ida: 1" in game.chat.wait(170).texts["gameOver"]
    assert "winner: 🤖 Computer (hard)" in game.chat.say("ida", "!showstats").text
    assert game.chat.say("ida", "!history").keys == ["history"]


def test_a_game_that_only_the_rival_plays_still_ends_for_idleness(chat):
    keys = Game(chat(), "easy").chat.wait(600).keys
    assert (keys.count("gameIdle"), keys[-1]) == (1, "gameCancelled")


def test_its_set_can_be_shared_within_the_grace(chat):
    game = Game(chat(setGraceSec=3), "medium")
    game.chat.wait(until_its_set(game))
    assert game.claim("ida", game.scene.taken.labels).keys == ["setFound"]
    assert game.scores == {"ida": 1, "": 1}


def test_it_survives_a_restart_and_finds_nothing_during_the_outage(chat, database_url):
    game = Game(chat(url=database_url), "sprint medium")
    game.chat.wait(10 + until_its_set(game) / 10)
    before = game.chat.state("set")
    game.chat = chat(url=database_url, at=NOON + timedelta(hours=2))
    assert game.chat.wait(before.rival.seconds - 0.1).keys == []
    assert game.chat.wait(0.2).keys == ["setFound"]
    assert game.chat.state("set").found[-1].cards == before.rival.cards


def test_rival_me_plays_at_the_askers_own_pace(chat):
    game = Game(table := chat(), "sprint")
    assert "learns your pace" in table.say("ida", "!rival me").text
    table.say("ida", "!cancel")
    game = Game(table, "sprint")
    game.finish("ida", "rui", seconds=6)
    Game(table)
    assert "Like you, it finds a set in about 12 s" in table.say("ida", "!rival me").text
