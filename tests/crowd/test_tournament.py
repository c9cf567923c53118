"""A row of crowd hands, played for a score."""

import pytest

from tests.crowd.playing import answer, chips, enter
from tests.pictures.looking import where
from upcard.engine import Click
from upcard.engine.screen import Picture
from upcard.games.blackjack.crowd.tournament_results import BOARD, Career
from upcard.graphics import colors
from upcard.store import game_data

TWENTY, SIXTEEN = "TS 9D TC 8H", "TS 7D 6C TH"  # both against 17


def champions(table):
    rows = table.read(lambda t: game_data.whole_board(t, table.place.community, BOARD))
    return {player: Career.from_json(data) for player, data in rows}


def test_it_is_played_for_a_score_and_pays_its_prize(chat):
    table = chat(f"{TWENTY} TS 9D 2C 8H 7D", tournamentPrize=500)
    enter(table, "ana bo cy", hands=2)
    assert table.wait(60).text.startswith("Hand 1 of 2, 3 players.")
    assert table.say("di", "!enter").keys == ["entryClosed"]
    assert answer(table, ana="stand", bo="stand", cy="surrender").texts["tournamentStandings"] == (
        "After hand 1 of 2: #1 ana +100 · #1 bo +100 · #3 cy −50. Next hand in 10 s."
        " Stake 50 to 500 of your score: !bet 300."
    )
    assert table.say("di", "!enter").keys == ["entryClosed"]
    assert table.wait(10).keys == ["crowdDeal"]
    answer(table, ana="hit", bo="stand", cy="double")
    ended = table.say("ana", "!stand")
    assert ended.texts["tournamentResults"] == (
        "🏆 ana wins the tournament with +200! Prize: 500 chips. Sharpest play: ana,"
        " without a slip. #1 ana +200 · #2 cy +150 · #3 bo 0"
    )
    assert [each.climbed for each in ended.table.screen.scene.tournament.leaders] == [0, 1, -2]
    assert chips(table, "ana bo cy") == [1500, 1000, 1000]
    [(champion, career)] = champions(table).items()
    assert (champion, career.sharpest, career.titles[0].prize) == ("local:ana", 1, 500)


def test_a_tie_goes_to_whoever_gave_away_least(chat):
    table = chat(f"{SIXTEEN} KD")
    enter(table, "stands hits")
    table.wait(60)
    assert "hits wins the tournament with −100" in answer(table, stands="stand", hits="hit").text
    assert chips(table, "stands hits") == [1000, 2000]


def test_the_sharpest_need_not_be_the_champion(chat):
    table = chat(f"{TWENTY} AD")
    enter(table, "lucky sharp")
    table.wait(60)
    said = answer(table, lucky="double", sharp="stand").text
    assert "lucky wins" in said and "Sharpest play: sharp," in said


def test_those_still_level_share_the_prize_rounded_down(chat):
    table = chat(TWENTY, tournamentPrize=100)
    enter(table, "a b c d e f")
    table.wait(60)
    said = answer(table, **dict.fromkeys("abcdef", "stand")).text
    assert "a, b, c, d and 2 more tie for first! Prize: 16 chips each." in said
    assert chips(table, "a f") == [1016, 1016]


def test_a_place_takes_answers_in_half_of_the_hands_that_asked(chat):
    table = chat(f"{TWENTY} AS 9D KC 7H {TWENTY}")
    enter(table, "half idle", hands=3)
    table.wait(60)
    table.say("half", "!stand")
    assert table.wait(60).texts["tournamentResults"].endswith(" #1 half +350")
    assert chips(table, "half idle") == [1000, 1000]


def test_with_nobody_placed_there_is_no_champion(chat):
    table = chat(TWENTY)
    enter(table, "idle")
    assert "no champion" in table.wait(80).texts["tournamentResults"]
    assert (chips(table, "idle"), champions(table)) == ([1000], {})


def test_where_chips_are_off_there_is_no_prize(chat):
    table = chat(TWENTY, chips="off")
    enter(table, "ana bo")
    table.say("ana", "!bet 200")
    table.say("mod", "!deal")
    assert "Prize" not in answer(table, bo="stand", ana="stand").texts["tournamentResults"]
    assert list(champions(table)) == ["local:ana"]


def test_cancelling_ends_it_with_no_prize_and_frees_every_seat(chat):
    table = chat(f"{TWENTY} {TWENTY} {TWENTY}")
    enter(table, "ana", hands=2)
    table.wait(60)
    table.say("ana", "!stand")
    table.wait(10)
    assert table.say("mod", "!cancel").keys == ["tournamentCancelled"]
    assert chips(table, "ana") == [1000]
    assert table.say("ana", "!blackjack 10").keys == ["deal"]


def test_a_blocked_entrant_is_dropped_after_the_hand(chat):
    table = chat(f"{TWENTY} AD")
    enter(table, "cheat ana bo")
    table.wait(60)
    table.say("bo", "!surrender")
    table.say("cheat", "!double")
    table.say("mod", "!block cheat")
    assert "ana wins the tournament" in table.say("ana", "!stand").text


@pytest.mark.parametrize("line", ["!enter", "!enter 100", "!enter @ana"])
def test_enter_is_silent_with_no_tournament(chat, line):
    assert chat(blackjack="off").say("ana", line).keys == []


def test_a_bad_length_is_refused(chat):
    table = chat()
    for hands in "0", "31", "-3", "2.5", "many", "9" * 500:
        assert table.say("mod", f"!tournament {hands}").keys == ["tournamentUsage"]


def test_it_has_eight_hands_and_closes_if_nobody_enters(chat):
    table = chat()
    assert "8 hands" in table.say("mod", "!tournament").text
    assert table.wait(60).keys == ["tableEmpty"]


def test_join_enters_once_and_a_bet_is_refused(chat):
    table = chat(TWENTY)
    table.say("mod", "!tournament 1")
    assert [table.say("ana", "!join_table").reply.phrase.key for _ in range(2)] == ["entered"] * 2
    assert table.say("bo", "!crowd 100").reply.phrase.key == "crowdIsTournament"
    assert table.wait(60).text.startswith("Hand 1 of 1, 1 player")
    assert chips(table, "ana bo") == [1000, 1000]


def test_between_hands_each_is_told_their_place_and_whoever_leaves_loses_it(chat):
    table = chat(TWENTY)
    enter(table, "ana bo idle", hands=2)
    table.wait(60)
    answer(table, ana="stand", bo="surrender")
    shown = table.wait(20)

    def own(name):
        click = Click(shown.table.id, shown.table.step)
        told = table.say(name, "", command="crowd_seat", click=click)
        return told.update.voice.say(told.reply.phrase)

    assert own("bo").endswith("You are number 2 of 3, with −50. Your stake is 100.")
    assert "Your score is +100. Answer in at least half" in own("idle")
    table.say("ana", "!leave_table")
    assert [each.player for each in table.state("blackjack").tournament.leaders] == ["local:bo"]


def test_its_end_is_drawn_as_a_podium(chat):
    table = chat(f"{TWENTY} AD")
    enter(table, "ana bo cy")
    table.wait(60)
    screen = answer(table, ana="double", bo="stand", cy="surrender").table.screen
    [picture] = [block for block in screen.blocks if isinstance(block, Picture)]
    assert picture.subject.podium == ((1, 200), (2, 100), (3, -50))
    assert where(picture.png(), colors.GOLD)[320:420, 260:400].mean() > 0.8
