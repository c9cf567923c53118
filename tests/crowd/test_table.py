"""A crowd table, from the first bet to the results."""

import json

import pytest
from sqlalchemy import func, select, update

from tests.crowd.playing import answer, bet, chips
from upcard.store import schema

TWELVE = "TS 9D 2C 8H"  # against the dealer's 17


def test_each_player_is_settled_on_the_cards_that_they_stopped_at(chat):
    table = chat(f"{TWELVE} 4D 5S")
    assert table.say("ana", "!crowd 100").keys == ["crowdOpen"]
    assert table.say("bo", "!crowd 100").keys == []
    bet(table, cy=50, di=101)
    assert "4 players with 351 chips at stake" in table.wait(20).texts["crowdDeal"]
    assert answer(table, ana="stand", bo="hit", cy="double").keys == []
    assert table.chips("cy") == 900
    assert table.say("di", "!surrender").text == (
        "Hit: 1, Stand: 1, Double: 1, Surrender: 1. The card is 4♦: 10♠ 2♣ 4♦ (16) against 9♦."
        " If you hit, answer again: !hit or !stand within 20 s."
    )
    assert table.say("bo", "!hit").texts["crowdResults"] == (
        "Dealer has 9♦ 8♥ (17). Stood on 12 (1 player): Loss · Surrendered on 12 (1 player) ·"
        " Doubled to 16 (1 player): Loss · Hit to 21 (1 player): Win. Biggest wins: bo +100."
        " The coach would hit on 12, hit on 16."
    )
    assert chips(table, "ana bo cy di") == [900, 1100, 900, 949]
    assert [table.points(name) for name in ("bo", "cy", "di")] == [(1, 1), (0, -2), (0, -0.5)]
    assert table.read(lambda t: t.value(select(func.count()).select_from(schema.seats))) == 0


def test_a_first_legal_answer_is_final_and_no_answer_stands(chat):
    table = chat("8S 7D 8C TH 2D 3D")
    bet(table, ana=100, bo=600, cy=100)
    table.wait(20)
    assert table.say("bo", "!double").keys == ["notEnough"]
    assert table.say("bo", "!split").keys == ["cantSplit"]
    assert table.say("bo", "!insure").keys == ["noInsurance"]
    assert table.say("zoe", "!hit").keys == ["crowdNotIn"]
    answer(table, ana="hit", bo="hit")
    assert table.say("ana", "!stand").reply.phrase.key == "crowdAnswered"
    assert table.wait(19).keys == []
    assert table.wait(1).keys == ["crowdCard"]
    assert table.say("ana", "!double").keys == ["cantDouble"]
    late = table.say("cy", "!hit")
    assert late.update.voice.say(late.reply.phrase) == "cy, you already chose to stand."
    assert table.wait(20).keys == ["crowdResults"]
    assert chips(table, "ana bo cy") == [1100, 1600, 900]


def test_no_hidden_card_is_on_the_screen_and_there_are_no_hints(chat):
    table = chat(f"{TWELVE} 4D")
    bet(table, ana=100, bo=100)
    table.wait(20)
    shown = table.say("ana", "!hit")
    screen, say = shown.table.screen, shown.update.voice.say
    everything = screen.scene.to_json() + " ".join(map(say, screen.values()))
    assert "9D" in everything
    assert not [card for card in ("8H", "8♥", "4D", "4♦") if card in everything]
    assert table.say("bo", "!hint").keys == ["crowdNoHints"]


@pytest.mark.parametrize(
    ("cards", "balance"), [("AS 9D KC 7H", 1022), ("TS AD TC KH", 985), ("AS AD KC KH", 1000)]
)
def test_a_natural_ends_the_hand_at_once_with_no_insurance(chat, cards, balance):
    table = chat(cards, allowInsurance="on")
    bet(table, ana=15)
    assert table.wait(20).keys == ["crowdDeal", "crowdResults"]
    assert chips(table, "ana") == [balance]


def test_the_dealer_draws_only_if_a_hand_depends_on_it(chat):
    table = chat("TS 6D 6C 5H KD 9C")
    bet(table, ana=100, bo=100)
    table.wait(20)
    assert "Dealer has 6♦ 5♥ (11)" in answer(table, ana="hit", bo="surrender").text


def test_where_chips_are_off_it_is_for_win_points(chat):
    table = chat("TS 9D TC 8H", chips="off")
    assert "for Win Points" in table.say("ana", "!crowd").text
    table.say("ana", "!deal")
    table.say("ana", "!stand")
    assert table.points("ana") == (1, 1)


def test_bets_keep_to_the_usual_limits(chat):
    table = chat(TWELVE, maxBet=500, cooldownSec=60)
    assert "!crowd 100" in table.say("ana", "!crowd").texts["usage"]
    bet(table, ana="all")
    assert table.say("bo", "!crowd 501").keys == ["badBet"]
    assert table.say("ana", "!crowd 10").reply.phrase.key == "crowdAlreadyIn"
    table.say("ana", "!leave_table")
    assert table.say("ana", "!crowd 10").keys == ["cooldown"]
    assert table.wait(20).keys == ["tableEmpty"]
    assert chips(table, "ana") == [1000]


def test_only_its_opener_or_a_moderator_deals_early(chat):
    table = chat(TWELVE)
    bet(table, ana=100, bo=100)
    assert table.say("bo", "!deal").keys == ["notHost"]
    assert table.say("ana", "!deal").keys == ["crowdDeal"]
    assert table.say("mod", "!deal").keys == ["roundRunning"]
    assert table.say("cy", "!crowd 100").keys == ["crowdBusy"]
    assert table.say("bo", "!leave_table").keys == ["crowdCantLeave"]


def test_it_is_the_channels_one_shared_table_and_a_players_one_seat(chat):
    table = chat("TS 9D TC 8H")
    table.say("ida", "!blackjack 100")
    bet(table, ana=100)
    assert table.say("ida", "!crowd 100").keys == ["already"]
    assert table.say("ida", "!stand").keys == ["win"]
    assert table.say("ana", "!blackjack 100").keys == ["seated"]
    assert table.say("ana", "!forgetme confirm").keys == ["forgetSeated"]
    assert table.say("ida", "!create_table").keys == ["crowdHasTable"]
    assert table.say("mod", "!tournament").keys == ["sharedTableOpen"]
    table.configure(maxPlayers=3)
    assert table.say("ida", "!blackjack 50").reply.phrase.key == "crowdJoined"


def test_it_repeats_until_stopped_or_empty(chat):
    table = chat("TS 9D TC 8H " * 3)
    assert table.say("ana", "!crowd repeat").keys == ["notAllowed"]
    assert table.say("mod", "!crowd repeat").keys == ["crowdOpen"]
    bet(table, ana=100)
    table.wait(20)
    assert table.say("ana", "!stand").keys == ["crowdResults", "crowdOpen"]
    assert table.wait(20).keys == ["tableEmpty"]

    table.say("mod", "!crowd 10 repeat")
    table.wait(20)
    assert table.say("mod", "!crowd stop").keys == ["crowdStops"]
    assert table.say("mod", "!stand").keys == ["crowdResults"]
    assert chips(table, "ana mod") == [1100, 1010]


def test_a_moderator_can_cancel_the_bets_but_not_a_hand(chat):
    table = chat(TWELVE)
    bet(table, ana=100)
    assert table.say("ana", "!cancel").keys == ["notAllowed"]
    assert table.say("mod", "!cancel").keys == ["crowdClosed"]
    assert "crowd table" in table.say("mod", "!audit").text.lower()
    assert table.say("mod", "!cancel").keys == ["noGame"]
    bet(table, ana=100)
    table.wait(20)
    assert table.say("mod", "!cancel").keys == ["crowdStops"]
    table.wait(20)
    assert chips(table, "ana") == [900]


def test_a_button_of_an_earlier_step_is_no_answer(chat):
    table = chat(f"{TWELVE} 2D 7D")
    opened = table.say("ana", "!crowd 100")
    table.click("bo", opened, "Bet 10")
    dealt = table.wait(20)
    table.click("ana", dealt, "Hit")
    drawn = table.click("bo", dealt, "Hit")
    assert table.click("bo", dealt, "Hit").keys == ["stale"]
    table.click("ana", drawn, "Stand")
    settled = table.click("bo", drawn, "Hit")
    own = table.click("bo", settled, "My result")
    assert own.update.voice.say(own.reply.phrase) == "bo: 10♠ 2♣ 2♦ 7♦ (21). Win, +10 chips."
    assert table.click("cy", settled, "Again for 100").keys == ["crowdOpen"]


def rewrite_snapshot(table, change):
    with table.runtime.database.writing() as transaction:
        stored = transaction.value(select(schema.tables.c.snapshot))
        transaction.run(update(schema.tables).values(snapshot=change(stored)))


def test_a_full_table_refuses_in_words(chat):
    table = chat()
    bet(table, ana=100)
    rewrite_snapshot(table, lambda stored: json.dumps(json.loads(stored) | {"players": 10_000}))
    assert table.say("bo", "!crowd 100").text == "bo, the table is full: it takes 10,000 players."


def test_the_snapshot_does_not_grow_with_the_crowd(chat):
    table = chat(TWELVE)
    bet(table, ana=100)
    alone = len(table.state("blackjack").to_json())
    bet(table, **{f"viewer{n}": 10 for n in range(40)})
    assert len(table.state("blackjack").to_json()) < alone + 10


def test_a_damaged_table_is_refunded_and_leaves_nobody_in_the_next(chat):
    table = chat(f"{TWELVE} TS 9D TC 8H")
    bet(table, ana=100, bo=50)
    table.wait(20)
    table.say("ana", "!double")
    rewrite_snapshot(table, lambda stored: stored[:40])
    assert table.wait(20).keys == ["tableDamaged"]
    bet(table, bo=10)
    table.wait(20)
    assert "Stood on 20 (1 player)" in table.say("bo", "!stand").text
    assert chips(table, "ana bo") == [1000, 1010]


def test_a_blocked_player_gets_their_bet_back_or_finishes_the_hand(chat):
    table = chat("TS 9D TC 8H")
    bet(table, ana=100, bo=100, cy=100)
    table.say("mod", "!block bo")
    assert "2 players" in table.wait(20).text
    table.say("mod", "!block cy")
    assert answer(table, cy="stand", ana="stand").keys == ["crowdResults"]
    assert chips(table, "ana bo cy") == [1100, 1000, 1100]


def test_a_moderator_bets_and_sets_an_open_table_repeating_in_one_line(chat):
    table = chat("TS 9D TC 8H")
    assert table.say("mod", "!crowd stop").keys == ["crowdNone"]
    bet(table, ana=100)
    for _ in range(2):
        assert table.say("mod", "!crowd repeat 10").keys == ["crowdRepeats"]
    assert chips(table, "ana mod") == [900, 990]


@pytest.mark.parametrize("line", ["!crowd 10", "!crowd repeat 10", "!join_table 10"])
def test_no_way_of_joining_takes_a_second_seat(chat, line):
    table = chat("TS 9D TC 8H")
    table.say("mod", "!blackjack 100")
    bet(table, ana=100)
    assert table.say("mod", line).reply.phrase.key == "already"
    assert table.say("mod", "!stand").keys == ["win"]
    assert not table.say("mod", line).update.refused
    assert chips(table, "mod") == [1090]


def test_an_empty_table_is_not_dealt_and_only_the_seated_leave(chat):
    table = chat()
    table.say("mod", "!crowd repeat")
    assert table.say("mod", "!deal").reply.phrase.key == "nobodySeated"
    assert table.say("ana", "!leave_table").reply.phrase.key == "notSeated"
