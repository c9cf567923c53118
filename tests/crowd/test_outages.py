"""Answers count once their card is out, and nobody loses chips because it is not."""

import asyncio

import pytest

from tests.crowd.playing import answer, bet, chips, enter, tell
from tests.support.chat import NOON, Answer
from upcard.runtime import jobs
from upcard.text.phrases import say

TWELVE, UNSHOWN = "TS 9D 2C 8H", 140  # two minutes and one step


def dealt(chat, cards, community="twitch:1", **stakes):
    table = chat(cards, community=community, chips="on")
    bet(table, **stakes)
    table.say("mod", "!deal")
    return table


def test_an_answer_counts_only_once_its_card_has_been_sent(chat):
    table = dealt(chat, f"{TWELVE} 7D KD", ana=100)
    deal = table.state("blackjack").step
    table.say("ana", "!surrender")
    assert table.wait(30).keys == []
    tell(table, "shown")
    assert table.say("ana", "!hit").keys == ["crowdCard"]
    tell(table, "shown", deal)
    assert table.say("ana", "!hit").keys == []
    tell(table, "shown")
    assert table.wait(19).keys == []
    assert table.wait(1).keys == ["crowdResults"]
    assert chips(table, "ana") == [1100]


def test_a_hand_that_is_never_sent_is_refunded(chat):
    table = dealt(chat, TWELVE, ana=100, bo=10)
    assert table.wait(UNSHOWN).keys == ["crowdCalledOff", "crowdResults"]
    assert chips(table, "ana bo") == [1000, 1000]


def test_a_later_card_that_is_never_sent_refunds_only_those_still_in(chat):
    table = dealt(chat, f"{TWELVE} 2D", ana=100, bo=100, cy=100)
    tell(table, "shown")
    answer(table, ana="hit", bo="stand", cy="double")
    assert "Called off on 14 (1 player)" in table.wait(UNSHOWN).texts["crowdResults"]
    assert chips(table, "ana bo cy") == [1000, 900, 800]


def test_when_nobody_can_reach_us_the_answers_given_count(chat):
    table = dealt(chat, f"{TWELVE} 7D", ana=100, bo=100, cy=100, di=100)
    tell(table, "shown")
    answer(table, ana="hit", bo="double", cy="surrender")
    table.clock.skip_to(table.state("blackjack").deadline())
    due = next(
        due
        for due in table.read(lambda t: jobs.due_by(table.runtime.services, t, table.clock()))
        if due.table
    )
    said = Answer([table.run(jobs.fire(table.runtime, due, reachable=[]))])
    assert said.keys == ["crowdCalledOff", "crowdResults"]
    assert chips(table, "ana bo cy di") == [1000, 1200, 950, 1000]


def test_a_late_question_holds_the_clock_but_late_counts_do_not(chat):
    table = dealt(chat, TWELVE, "discord:1", ana=100, bo=100)
    tell(table, "delayed")
    assert table.wait(60).keys == []
    tell(table, "shown")
    table.say("ana", "!stand")
    tell(table, "delayed")
    assert table.wait(20).keys == ["crowdResults"]


def test_a_tournaments_unsent_hand_is_dealt_again_once(chat):
    table = chat(f"{TWELVE} " * 3, community="twitch:1")
    enter(table, "ana")
    table.say("mod", "!deal")
    assert table.wait(UNSHOWN).keys == ["tournamentReplay"]
    assert table.wait(10).text.startswith("Hand 1 of 1")
    assert table.wait(UNSHOWN).keys == ["tournamentCalledOff"]


def test_a_muted_chat_holds_a_new_table_but_no_bet(chat):
    table, busy = chat(community="twitch:1"), {"hold_reason": say("textChat.muted")}
    assert table.say("ana", "!crowd 100", **busy).keys == ["textChat.muted"]
    bet(table, ana=100)
    table.say("bo", "!crowd 100", **busy)
    assert chips(table, "ana bo") == [900, 900]


@pytest.mark.parametrize(
    ("lines", "ending"),
    [
        (["!crowd 100"], "crowdClosed"),
        (["!tournament 2", "!enter", "!deal"], "tournamentCalledOff"),
    ],
)
def test_what_nobody_can_reach_for_minutes_is_closed_at_no_cost(chat, lines, ending):
    table = chat(TWELVE)
    for line in lines:
        table.say("mod", line)
    table.runtime.follow(lambda place: True, reachable=lambda place: asyncio.sleep(0, False))
    table.clock.skip_to(NOON + 2 * jobs.ABANDONED_AFTER)
    table.runtime.watch((told := []).append)
    table.run(jobs.Deadlines(table.runtime).fire_due())
    assert Answer(told).keys == [ending]
    assert chips(table, "mod") == [1000]
    assert table.say("mod", "!blackjack 10").keys == ["deal"]
