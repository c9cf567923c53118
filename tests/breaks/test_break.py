"""A stream's break, from `break` to its winners."""

import pytest
from sqlalchemy import func, select, update

from tests.crowd.playing import chips
from tests.joining.conftest import Places
from upcard.store import deadlines, schema
from upcard.text.phrases import say

WIN, LOSE = "TS 9D TC 8H ", "TS 9D 7C TH "


def in_a_hand(chat, cards=WIN + WIN, **options):
    """Ana plays for 100, and Bo's 50 waits for the next hand."""
    table = chat(cards, **options)
    table.say("mod", "!break")
    table.say("ana", "!blackjack 100")
    assert "crowdDeal" in table.wait(20).keys
    assert table.say("bo", "!bet 50").reply.phrase.key == "crowdJoinedNext"
    assert table.chips("bo") == 950
    return table


def test_a_waiting_bet_plays_the_next_hand_and_the_winners_count_every_hand(chat, database_url):
    table = in_a_hand(chat, LOSE + WIN, url=database_url)
    assert table.say("bo", "!stand").reply.phrase.key == "crowdWait"
    assert table.say("bo", "!bet 50").reply.phrase.key == "crowdAlreadyIn"
    assert "crowdOpen" in table.say("ana", "!stand").keys
    table.say("ana", "!bet 120")
    table.say("cy", "!join")
    assert table.say("mod", "!break off").keys == ["breakEnding"]
    assert "3 players" in table.wait(20).text
    over = table.wait(20)
    assert over.keys == ["crowdResults", "breakOff"]
    assert "Biggest winners: bo +50, ana +20, cy +10." in over.text
    assert chips(table, "ana bo cy") == [1020, 1050, 1010]
    assert table.say("mod", "!break off").keys == ["breakNone"]

    ledger, rounds = schema.ledger.c, schema.rounds.c
    by_round = select(func.sum(ledger.amount)).join_from(
        schema.ledger, schema.rounds, ledger.round_key == rounds.round_key
    )
    totals = table.read(lambda t: t.rows(by_round.group_by(rounds.id).order_by(rounds.id)))
    assert [total for (total,) in totals] == [-100, 180]
    left = select(schema.notes.c.board).where(schema.notes.c.board.startswith("break."))
    assert table.read(lambda t: t.rows(left)) == []


@pytest.mark.parametrize(
    ("who", "line"),
    [
        ("bo", "!leave_table"),
        ("mod", "!block bo"),
        ("mod", "!break off"),
        ("mod", "!crowd stop"),
        ("mod", "!cancel"),
        ("mod", "!config blackjack off"),
    ],
)
def test_a_waiting_bet_is_returned_once(chat, who, line):
    table = in_a_hand(chat)
    table.say(who, line)
    assert table.chips("bo") == 1000
    ended = "breakOff" in table.say("ana", "!stand").keys
    assert ended == (line not in ("!leave_table", "!block bo"))
    assert "crowdDeal" not in table.wait(600).keys
    assert chips(table, "ana bo") == [1100, 1000]


def test_a_waiting_bet_is_a_seat_and_a_stake(chat):
    table = in_a_hand(chat)
    table.say("cy", "!daily")
    table.say("cy", "!bet all")
    assert "forgotten" not in table.say("cy", "!forgetme confirm").keys
    table.say("cy", "!daily")
    table.say("ana", "!stand")
    table.say("cy", "!daily")
    assert table.chips("cy") == 0


@pytest.mark.parametrize("after_the_hand", [False, True])
def test_a_damaged_table_returns_waiting_bets_too(chat, after_the_hand):
    table = in_a_hand(chat)
    if after_the_hand:
        table.say("ana", "!stand")
    table.run(table.runtime.act(lambda t: t.run(update(schema.tables).values(snapshot="{"))))
    assert "tableDamaged" in table.wait(20).keys
    assert chips(table, "ana bo") == [1100 if after_the_hand else 1000, 1000]
    assert "crowdOpen" in table.wait(60).keys


def test_a_break_survives_a_restart(chat, database_url):
    table = in_a_hand(chat, url=database_url)
    table.say("mod", "!break 10")
    table = chat(WIN, url=database_url, at=table.clock())
    table.say("ana", "!stand")
    assert table.wait(599).keys == ["crowdDeal", "crowdResults", "crowdOpen"]
    assert table.wait(1).keys == ["breakOff"]


def test_an_empty_break_sleeps_and_its_next_bet_opens_a_whole_window(chat):
    table = chat(WIN)
    table.say("mod", "!break")
    assert table.wait(3600).keys == []
    assert table.state("blackjack").deadline() is None
    assert table.read(deadlines.earliest).year > 2100
    assert "crowdOpen" in table.say("ana", "!join").keys
    assert table.wait(19).keys == []
    assert table.wait(1).keys == ["crowdDeal"]


def test_a_second_break_keeps_the_end(chat):
    table = chat()
    assert table.say("mod", "!break for 5 minutes").keys == ["breakOn", "crowdOpen"]
    table.wait(60)
    assert "It ends in 4 min." in table.say("mod", "!break").text
    assert table.say("mod", "!tournament").keys == ["breakHasTable"]
    assert table.wait(240).keys == ["breakOff"]


@pytest.mark.parametrize("words", ["0", "2s", "3 days", "5 bananas", "-5m"])
def test_a_length_that_cannot_be_is_refused(chat, words):
    assert chat().say("mod", f"!break {words}").keys == ["breakUsage"]


def test_a_break_waits_for_a_tournament(chat):
    table = chat()
    table.say("mod", "!tournament 1")
    assert table.say("mod", "!break").keys == ["breakOn", "breakWaits"]
    assert table.wait(70).keys == ["tableEmpty", "crowdOpen"]


def test_a_break_ends_with_the_stream_in_every_joined_place(chat):
    places = Places(chat())
    twitch = places.twitch
    twitch.run(twitch.runtime.introduce(twitch.place, live=True))
    assert "connected" in places.connect(places.discord, twitch).keys
    twitch.run(twitch.runtime.introduce(twitch.place, live=True))
    assert "breakOn" in places.discord.say("mod", "!break").keys
    ended = twitch.run(twitch.runtime.introduce(twitch.place, live=False))
    for update_there in (ended, *ended.elsewhere):
        assert [said.event.phrase.key for said in update_there.announcements] == ["breakOff"]
    assert len(ended.elsewhere) == 1


def test_join_bets_nothing_outside_a_break_and_join_table_is_still_one_command(chat):
    table = chat()
    table.say("mod", "!crowd repeat")
    assert table.say("ana", "!join").reply.private_only
    assert table.say("ana", "!join table 20").update.command == "join_table"


def test_a_busy_chat_still_takes_a_breaks_bets(chat):
    table = chat()
    assert table.say("ana", "!bet 100", hold_reason=say("busy")).keys == ["busy"]
    table.say("mod", "!break", hold_reason=say("busy"))
    assert table.say("ana", "!bet 100", hold_reason=say("busy")).reply.phrase.key == "crowdJoined"


def test_breaks_only_lets_viewers_join_what_a_moderator_opened(chat):
    table = chat(breaksOnly="on")
    assert table.say("ana", "!crowd 100").keys == []
    assert table.say("ana", "", command="blackjack", args="100").keys == ["notOnBreak"]
    table.say("mod", "!crowd 10")
    assert table.say("ana", "!blackjack 100").keys == []
    assert table.say("ana", "!puzzle").keys == []
    assert table.say("ana", "!crowd 100").reply.phrase.key == "crowdJoined"
