"""Drills, Coach me, the trend, and the Practice entry that leads to them."""

import random
from collections import Counter

import pytest

from tests.support.chat import buttons_of
from upcard.games.blackjack.coach.trend import Trend
from upcard.games.blackjack.practice.cells import CELLS
from upcard.games.blackjack.practice.learner import Learner, is_obvious
from upcard.games.blackjack.practice.strategy import compute
from upcard.games.blackjack.rules.options import Rules

SIXTEEN, ELEVEN = "TS 6D 6C ", "6S 5D 5C "  # stand, and double


def in_room(table, name, text="", **fields):
    return table.say(name, text, input="page", **fields)


def labels(answer):
    return list(buttons_of(answer.update.replies[-1].screen, answer.update.voice))


def test_each_answer_gets_a_verdict_and_the_next_hand(chat):
    table = chat(SIXTEEN + ELEVEN)
    assert "10♠ 6♣ (16) against 6♦" in table.say("ana", "!drill").texts["drill"]
    assert table.wait(3600).keys == []
    assert table.say("ana", "!split").keys == ["cantSplit"]
    wrong = table.say("ana", "!hit")
    assert wrong.keys == ["drillWrong", "drill"]
    assert "With 16 against a 6, stand: the dealer often busts" in wrong.texts["drillWrong"]
    assert "hand 2 of 10: 6♠ 5♣ (11) against 5♦" in wrong.texts["drill"]
    assert in_room(table, "ana", "!double").keys == ["drillRight", "drill"]
    assert (table.chips("ana"), table.points("ana")) == (1000, (0, 0))
    assert "ana" not in table.say("bo", "!top").text
    assert table.say("ana", "!skill").keys == ["noRound"]
    assert table.say("ana", "!drill stop").keys == ["drillStopped"]
    assert table.say("ana", "!hit").keys == ["noHand"]
    assert table.say("ana", "!drill banana").keys == ["drillUsage"]


@pytest.mark.parametrize(
    ("move", "key"), [("hit", "drillRight"), ("surrender", "drillRight"), ("stand", "drillWrong")]
)
def test_neither_the_charts_move_nor_the_exact_best_is_wrong(chat, move, key):
    table = chat("8S TD 7C")
    table.say("ana", "!drill")
    said = table.say("ana", f"!{move}").texts[key]
    assert "The chart says surrender and these very cards say hit" in said


def test_ten_make_a_lesson_and_the_chart_fills_in(chat):
    table = chat("AS 5D KC " + SIXTEEN * 9 + ELEVEN)  # a natural has no decision
    table.say("ana", "!drill")
    for _ in range(9):
        table.say("ana", "!stand")
    last = table.say("ana", "!hit")
    assert last.keys == ["drillWrong", "drillDone"]
    assert "9 of 10 right. You have mastered 1 of the chart's 330 cells." in last.text
    scene = last.update.replies[1].screen.page.parts[-1].scene
    shown = [r.label for s in scene.sections for r in s.rows for cell in r.cells if cell.values]
    assert shown == ["16"]
    assert "In drills: 90% best moves" in table.say("ana", "", command="trend").text


@pytest.mark.parametrize("kind", ["soft", "macios"])
def test_a_lesson_keeps_to_its_kind(chat, kind):
    table = chat()
    asked = [table.say("ana", f"!drill {kind}"), *(table.say("ana", "!hit") for _ in range(9))]
    assert all("(soft " in each.texts["drill"] for each in asked)


def test_a_second_press_answers_nothing(chat):
    table = chat(SIXTEEN + ELEVEN)
    first = table.say("ana", "!drill")
    assert table.click("ana", first, "Stand").keys == ["drillRight", "drill"]
    again = table.click("ana", first, "Stand")
    assert again.keys == ["drill"]
    assert "hand 2 of 10" in again.text


def test_a_real_hands_moves_come_first_and_its_slip_comes_back(chat):
    table = chat(SIXTEEN + "AS 9D 7C 9H")
    table.say("ana", "!drill")
    table.say("ana", "!blackjack 100")
    assert "real hand first" in table.say("ana", "!drill").text
    assert "drillRight" not in table.say("ana", "!stand").keys
    assert table.elsewhere("other").say("ana", "!stand").keys == ["noHand"]
    table.say("ana", "!drill")
    assert "(soft 18) against 9" in table.say("ana", "!stand").texts["drill"]


def test_a_drill_survives_a_restart_and_ends_with_forgetme(chat, database_url):
    table = chat(SIXTEEN + ELEVEN, url=database_url)
    table.say("ana", "!drill")
    table.say("ana", "!hit")
    table = chat(url=database_url)
    assert table.say("ana", "!double").keys == ["drillRight", "drill"]
    assert "(16) against 6" in table.say("ana", "!hit").texts["drill"]
    table.say("ana", "!forgetme")
    table.say("ana", "!forgetme confirm")
    assert table.say("ana", "!hit").keys == ["noHand"]


def asked_in_turn(count, seed):
    """Returns the cells asked of a player who misses the first and gets all others right."""
    strategy, learner, rng, asked = compute(Rules()), Learner(), random.Random(seed), []
    for _ in range(count):
        asked.append(cell := learner.next_cell(None, strategy, rng))
        learner.dealt += 1
        if len(asked) == 1:
            learner.note_slip(cell)
        else:
            learner.note_right(cell, strategy.best(cell))
    return asked


@pytest.mark.parametrize("seed", range(3))
def test_a_missed_hand_returns_sooner_than_a_mastered_one_at_growing_intervals(seed):
    asked = asked_in_turn(100, seed)
    assert [at for at, cell in enumerate(asked) if cell == asked[0]] == [0, 3, 11, 31, 81]
    assert {times for cell, times in Counter(asked[:50]).items() if cell != asked[0]} == {1}


def test_obvious_hands_are_rare_and_soft_ones_are_not():
    strategy, asked = compute(Rules()), [c for seed in range(10) for c in asked_in_turn(30, seed)]
    assert sum(is_obvious(cell, strategy.best(cell)) for cell in asked) < 0.08 * len(asked)
    assert sum(cell.kind == "soft" for cell in asked) > 0.2 * len(asked)


def test_a_cell_whose_move_has_changed_is_not_mastered():
    learner, cell = Learner(), CELLS["hard 16 T"]
    learner.note_right(cell, "hit")
    assert learner.mark(cell, compute(Rules(allow_surrender=False))) == "mastered"
    assert learner.mark(cell, compute(Rules())) == "none"


def test_linked_accounts_keep_the_slips_of_both():
    veteran, newcomer, strategy = Learner(dealt=500), Learner(dealt=2), compute(Rules())
    veteran.note_right(CELLS["hard 12 2"], "hit")
    veteran.note_right(CELLS["hard 12 3"], "hit")
    newcomer.note_slip(CELLS["hard 12 2"])
    both = newcomer.merged(veteran)
    assert (both.cells["hard 12 2"].due, both.mastered(strategy)) == (503, 1)


def test_a_trend_keeps_its_latest_decisions():
    trend = Trend()
    for number in range(1005):
        trend.add(is_best=number >= 900 or number % 2 == 0)
    points = trend.points()
    assert (len(points), points[900], points[1000]) == (50, 50, 100)


def test_coach_me_remarks_on_slips_alone(chat):
    table = chat("TS 6D 3C TH 7D 9S " + "TS 6D 3C TH 7D 9S")
    on = table.click("ana", in_room(table, "ana", "!practice"), "Coach me")
    assert on.keys == ["coachMeOn"]
    in_room(table, "ana", "!blackjack 100")
    assert "it was better to stand, as the dealer often busts" in in_room(table, "ana", "!hit").text
    assert "coachRemark" not in in_room(table, "ana", "!stand").keys
    table.click("ana", in_room(table, "ana", "!practice"), "Stop coaching")
    in_room(table, "ana", "!blackjack 100")
    assert "coachRemark" not in in_room(table, "ana", "!hit").keys
    trend = table.say("ana", "", command="trend").text
    assert "At the table: your trend starts after 10 decisions, and you have made 2." in trend


def test_practice_offers_only_what_works_here(chat):
    table = chat()
    room = set(labels(in_room(table, "ana", "!practice")))
    assert {"Drill me", "Strategy chart", "Coach me", "Hi-Lo counting", "Your trend"} <= room
    assert "!drill · " in table.say("ana", "!practice").text
    table.configure(hints="off")
    assert not {"Strategy chart", "Coach me"} & set(labels(table.say("ana", "!practice")))
    table.configure(blackjack="off", set="off")
    assert table.say("ana", "!practice").keys == ["practiceNothing"]
    assert table.say("ana", "!drill").keys == ["gameOff"]


def test_a_stream_is_told_in_one_line_where_drills_are(chat):
    stream = chat(community="twitch:1")
    for line in ("!drill", "!drill soft", "!practice"):
        assert stream.say("ana", line).keys == ["practiceElsewhere"]
    assert stream.say("ana", "!hit").keys == ["noHand"]
