from datetime import timedelta

import pytest

from tests.support import sets
from tests.support.chat import Answer
from upcard.engine.platforms import TWITCH
from upcard.runtime import jobs, views
from upcard.store import schema
from upcard.surfaces.text_chat.outbox import Outbox
from upcard.surfaces.twitch.timing import LIMITS, REAL_TIME

THREE_SEATS = "TS 9S 8S 7D TC 9C 8C TH"  # 20, 18 and 16, against 17


@pytest.fixture
def table(places):
    places.connect(places.discord, places.twitch)
    places.connect(places.room, places.discord)
    places.room.configure(maxPlayers=3, turnOrder="together")
    places.heard = {"discord:10": [], "twitch:7": []}
    places.room.runtime.follow(lambda p: True, lambda u: places.heard[u.place.channel].append(u))
    return places


def deal(table):
    table.room.stack(THREE_SEATS)
    for where in (table.discord, table.twitch, table.room):
        dealt = where.say("ana", "!blackjack 100")
    return dealt.table


def show_on_twitch(table, view):
    table.room.run(table.room.runtime.shown("twitch:7", view.id, view.step))


def test_three_places_play_one_hand_and_namesakes_are_told_apart(table):
    deal(table)
    for where in (table.twitch, table.room, table.discord):
        last = where.say("ana", "!stand")
    assert "ana: 20 wins" in last.text and "ana (web): 16 loses" in last.text
    on_twitch = Answer(table.heard["twitch:7"]).texts["results"]
    assert "ana (Discord): 20 wins" in on_twitch and "· ana: 18 wins" in on_twitch
    held = [table.balance(where, "ana") for where in (table.discord, table.twitch, table.room)]
    assert held == [1100, 1100, 900]


def test_a_finished_table_is_looked_for_only_among_its_outlets_latest(table):
    hand = deal(table)
    for where in (table.twitch, table.room, table.discord):
        where.say("ana", "!stand")
    table.room.wait(3600)
    channels, shown = schema.channels.c, []
    for lines in (views.EVENTS_SEARCHED - 10, 10):
        busy = schema.channels.update().values(last_event=channels.last_event + lines)
        table.room.run(table.room.runtime.act(lambda t, busy=busy: t.run(busy)))
        shown.append([(view.id, view.closed) for view in table.room.view().update.tables])
    assert shown == [[(hand.id, True)], []]


@pytest.mark.parametrize("hosted", [True, False])
def test_a_slow_chat_skips_old_rounds_that_none_of_its_viewers_played(table, hosted):
    deal(table)
    for where in (table.twitch, table.room, table.discord):
        where.say("ana", "!stand")
    if hosted:
        table.discord.say("bo", "!create_table")
    for cards in ["TS 7D TC TH"] * 40 + ["9S 7D 9C TH"]:
        table.room.stack(cards)
        for line in ["!deal"] if hosted else ["!blackjack 10", "!deal"]:
            table.discord.say("bo", line)
        assert "results" in table.discord.say("bo", "!stand").keys

    outbox = Outbox(TWITCH, LIMITS, REAL_TIME)
    for update in table.heard["twitch:7"]:
        outbox.announce(update, 0)
    waiting = " ".join(line.text for line in outbox.lines)
    assert "ana: 9♠ 9♣ (18)" in waiting and "· ana: 18 wins" in waiting
    assert "bo (Discord): 18 wins" in waiting
    assert outbox.length < 1500


def test_a_private_hand_is_shown_and_played_only_where_it_was_dealt(table):
    table.room.configure(maxPlayers=1)
    table.link(table.discord, "ana", table.twitch, "ana")
    table.room.stack("TS 9D 7C TH")
    assert table.discord.say("ana", "!blackjack 100").update.elsewhere == []
    assert table.twitch.say("ana", "!hit").keys == ["noHand"]
    assert table.twitch.view().update.tables == []


def test_a_twitch_players_clock_starts_when_their_cards_were_sent(table):
    view = deal(table)
    table.room.wait(20)
    show_on_twitch(table, view)
    assert table.room.wait(10).keys == ["timeout", "timeout"]
    assert table.room.wait(19).keys == []
    assert table.room.wait(1).keys == ["timeout", "results"]


def test_a_place_that_is_never_shown_the_cards_is_called_off_after_30_s_more(table):
    deal(table)
    table.discord.say("ana", "!stand")
    table.room.say("ana", "!stand")
    assert table.room.wait(59).keys == []
    assert table.room.wait(1).keys == ["calledOff", "results"]
    held = [table.balance(where, "ana") for where in (table.discord, table.twitch, table.room)]
    assert held == [1100, 1000, 900]


@pytest.mark.parametrize("answers", [False, True])
def test_a_deadline_waits_30_s_for_word_from_a_place_that_is_not_ours(table, answers):
    room = table.room
    show_on_twitch(table, deal(table))
    table.discord.say("ana", "!stand")
    room.say("ana", "!stand")

    def fire_at(seconds, reachable):
        room.clock.skip_to(room.clock.started + timedelta(seconds=seconds))
        due = next(
            d
            for d in room.read(lambda t: jobs.due_by(room.runtime.services, t, room.clock()))
            if d.table
        )
        return Answer([room.run(jobs.fire(room.runtime, due, [reachable.place]))]).keys

    assert fire_at(30, table.discord) == fire_at(59, table.discord) == []
    if answers:
        assert fire_at(59, table.twitch) == ["timeout", "results"]
    else:
        assert fire_at(60, table.discord) == ["calledOff", "results"]
    assert table.balance(table.twitch, "ana") == (1100 if answers else 1000)


def test_set_is_raced_across_places_with_twitchs_grace(table):
    started = table.discord.say("ana", "!newgame")
    claim = f"!set {sets.typed(next(sets.labels(started.table.screen.scene)))}"
    assert "setFound" in table.room.say("rui", claim).keys
    table.room.wait(2)
    assert "setFound" in table.twitch.say("eva", claim).keys
    assert "newCards" in Answer(table.heard["twitch:7"]).keys
    assert "newCards" not in Answer(table.heard["discord:10"]).keys


def test_each_outlet_keeps_its_own_message(table):
    view, runtime = deal(table), table.room.runtime
    for channel, message in (("discord:10", "5"), ("twitch:7", "6")):
        table.room.run(runtime.set_message(view.id, message, channel))
    shown = [where.view().table.message for where in (table.discord, table.twitch, table.room)]
    assert shown == ["5", "6", None]
