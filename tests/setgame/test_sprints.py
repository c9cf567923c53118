"""Sprints, a break of them, and the times that a game ends with."""

from tests.setgame.playing import Game
from upcard.games.setgame.scene import SetTime
from upcard.games.setgame.set_times import slowest_kind


def test_five_sets_end_a_sprint_whatever_the_penalties(chat):
    game = Game(chat(setPenalty="on", setLockoutSec=0), "sprint")
    game.claim("ida", game.a_miss())
    assert "1. ida: 4" in game.finish("ida").texts["gameOver"]
    assert (len(game.scene.times), game.scene.cancelled) == (5, False)


def test_three_minutes_end_it_and_set_no_best_time(chat):
    game = Game(chat(), "sprint")
    game.chat.wait(100)
    game.claim("ida", game.a_set())
    assert "Time left: 1 min 20 s" in game.chat.say("rui", "!board").text
    assert game.chat.wait(79).keys == []
    assert "is over after 3 min!\n1. ida: 1" in game.chat.wait(1).texts["gameOver"]
    assert "best time" not in game.chat.say("ida", "!ranking set sprint").text


def test_in_the_last_grace_only_the_winning_set_can_be_claimed(chat):
    game = Game(chat(setGraceSec=3), "sprint")
    for _ in range(5):
        game.claim("ida", last := game.a_set())
    assert game.claim("rui", game.a_set()).keys == ["sprintWon"]
    assert game.claim("rui", last).keys == ["setFound"]
    assert "1. ida: 5\n2. rui: 1" in game.chat.wait(3).texts["gameOver"]


def test_a_fifth_set_that_is_shared_within_the_grace_wins_too(chat):
    game = Game(chat(setGraceSec=3), "sprint")
    for _ in range(4):
        game.claim("ida", game.a_set())
    game.claim("rui", last := game.a_set())
    game.claim("ida", last)
    assert "1. ida: 5" in game.chat.wait(3).texts["gameOver"]


def test_only_a_quicker_game_is_a_new_best(chat):
    table = chat()
    ends = [Game(table, "sprint").finish("ida", seconds=each).text for each in (9, 10, 8)]
    assert ["New best!" in end for end in ends] == [False, False, True]
    assert "Seconds for each set: 8, 8, 8, 8, 8." in table.say("ida", "!showstats 3").text


def test_a_chat_without_pictures_is_told_the_times(chat):
    game = Game(chat(community="twitch:1", setGraceSec=0), "sprint")
    assert "each set: 4, 4, 4, 4, 4." in game.finish("ida", seconds=4).texts["setTimes"]


def test_the_slowest_kind_goes_by_the_players_average():
    times = [(30, 4, False), (2, 4, False), (20, 1, False), (90, 2, True)]
    sets = [SetTime(seconds=s, differences=d, by_rival=rival) for s, d, rival in times]
    assert slowest_kind(sets) == SetTime(seconds=20, differences=1)
    assert slowest_kind(sets[:2]) is None


def test_a_break_plays_sprint_after_sprint_and_refuses_bets(chat, database_url):
    table = chat(url=database_url)
    assert table.say("mod", "!break set").keys == ["breakOn", "sprintStarted"]
    game = Game(table)
    assert game.opening.keys == ["gameRunning"]
    for line in ("!blackjack 100", "!crowd 100", "!create_table"):
        assert table.say("ana", line).keys == ["breakOtherGame"]
    assert table.say("mod", "!rival hard").keys == ["rivalInBreak"]
    game.finish("ana")
    assert table.say("bo", "!newgame ultra").keys == ["breakNextRound"]
    assert table.wait(8).keys == ["sprintStarted"]
    game.claim("bo", game.a_set())
    assert table.say("mod", "!break off").keys == ["breakEnding"]
    end = game.finish("ana")
    assert "ana +10, bo +1" in end.texts["breakOff"]
    assert table.wait(600).keys == []
    assert not table.say("ana", "!blackjack 100").update.refused


def test_a_break_that_nobody_plays_records_nothing_and_ends_at_once(chat):
    table = chat()
    table.say("mod", "!break set")
    assert table.wait(190).keys == ["sprintUnplayed", "sprintStarted"]
    assert table.say("mod", "!break off").keys == ["breakOff"]
    assert table.say("mod", "!showstats").keys == ["noStats"]
    assert table.wait(600).keys == []


def test_a_moderators_cancel_ends_the_break(chat):
    table = chat()
    table.say("mod", "!break set")
    assert table.say("ana", "!cancel").keys == ["notStarter"]
    assert "breakOff" in table.say("mod", "!cancel").keys
    assert table.wait(600).keys == []
