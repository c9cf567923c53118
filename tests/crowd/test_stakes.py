"""Stakes in a tournament, and the two placed entrants that its titles need."""

import pytest

from tests.crowd.playing import answer, chips, enter, receipt
from upcard.engine import Click
from upcard.engine.screen import Buttons
from upcard.games.blackjack.fairness.receipts import check

TWENTY = "TS 9D TC 8H"  # against 17


def scores(table):
    leaders = table.state("blackjack").tournament.leaders
    return {each.player.removeprefix("local:"): each.score for each in leaders}


def test_a_stake_stays_and_one_chosen_during_a_hand_counts_from_the_next(chat):
    table = chat(f"{TWENTY} {TWENTY} {TWENTY}")
    enter(table, "ana bo", hands=3)
    assert table.say("ana", "!bet 300").reply.phrase.key == "stakeSet"
    table.wait(60)
    assert table.say("bo", "!bet 500").reply.phrase.key == "stakeNext"
    answer(table, ana="stand", bo="stand")
    assert scores(table) == {"ana": 300, "bo": 100}
    assert table.state("blackjack").results.groups[0].chips == 400
    table.wait(10)
    answer(table, ana="stand", bo="stand")
    assert scores(table) == {"ana": 600, "bo": 600}
    table.say("ana", "!bet 50")
    table.wait(10)
    assert table.say("ana", "!bet 500").keys == ["stakeTooLate"]
    assert "bo wins the tournament with +1,100" in answer(table, ana="stand", bo="stand").text
    assert chips(table, "ana bo") == [1000, 2000]


@pytest.mark.parametrize("stake", ["49", "501", "0", "-300", "1k", "lots", ""])
def test_a_stake_out_of_range_is_refused(chat, stake):
    table = chat(TWENTY)
    enter(table, "ana", hands=2)
    assert "50 to 500" in table.say("ana", f"!bet {stake}").texts["badStake"]
    table.wait(60)
    table.say("ana", "!stand")
    assert scores(table) == {"ana": 100}


@pytest.mark.parametrize("settings", [{}, {"breaksOnly": "on"}, {"maxBet": 20}, {"maxPlayers": 6}])
def test_nobody_else_is_shown_a_stake_and_no_rule_for_chips_applies(chat, settings):
    table = chat(TWENTY, **settings)
    enter(table, "ana bo")
    chosen = table.say("ana", "!bet 437")
    assert chosen.keys == []
    assert (chosen.reply.private_only, chosen.reply.phrase.values["stake"]) == (True, 437)
    assert table.state("blackjack").staked == 0
    table.wait(60)
    assert "ana wins the tournament with +437" in answer(table, ana="stand", bo="stand").text


def test_a_button_enters_with_its_stake_and_never_bets_chips(chat):
    table = chat(TWENTY)
    shown = table.say("mod", "!tournament 1").table
    rows = [block.buttons for block in shown.screen.blocks if isinstance(block, Buttons)]
    buttons = {button.args: button for row in rows for button in row}

    def press(name, stake):
        button, click = buttons[stake], Click(shown.id, shown.step)
        return table.say(name, "", command=button.command, args=button.args, click=click)

    assert [press("ana", stake).reply.phrase.key for stake in ("50", "500")] == [
        "entered",
        "stakeSet",
    ]
    press("bo", "200")
    table.wait(60)
    assert "#1 ana +500 · #2 bo +200" in answer(table, ana="stand", bo="stand").text
    assert press("bo", "500").reply.phrase.key == "tournamentNone"
    assert chips(table, "bo") == [1000]


def test_the_coach_weighs_a_slip_alike_at_any_stake(chat):
    table = chat(TWENTY)
    enter(table, "ana bo")
    table.say("ana", "!bet 500")
    table.wait(60)
    said = answer(table, ana="surrender", bo="surrender").text
    assert "Sharpest play: ana and bo. #1 bo −50 · #2 ana −250" in said


def test_a_receipt_holds_at_any_stake(chat):
    table = chat()
    enter(table, "ana bo")
    table.say("ana", "!bet 500")
    table.wait(60)
    table.wait(20)
    check(receipt(table, "ana"))


def test_a_lone_entrant_gets_no_prize_trophy_or_title(chat):
    table = chat(TWENTY)
    enter(table, "ana")
    table.wait(60)
    ended = table.say("ana", "!surrender")
    assert ended.keys == ["crowdResults", "tournamentResults"]
    assert "it takes two players" in ended.text and "Sharpest" not in ended.text
    assert "No champions yet" in table.say("ana", "!ranking hall").text
    assert chips(table, "ana") == [1000]
