"""One crowd in Discord, Twitch and the room."""

import json
from datetime import timedelta

import pytest

from tests.support.chat import Answer
from upcard.games.blackjack.crowd.tournament_results import BOARD, Career
from upcard.games.blackjack.fairness.receipts import check
from upcard.runtime import jobs
from upcard.store import game_data

TWELVE = "TS 9D 2C 8H"  # against 17


@pytest.fixture
def joined(places):
    places.connect(places.discord, places.twitch)
    places.connect(places.room, places.discord)
    places.players = {"dee": places.discord, "tom": places.twitch, "rui": places.room}
    return places


def deal(joined, cards, line="!crowd 100"):
    joined.room.stack(cards)
    for name, where in joined.players.items():
        where.say(name, line)
    view = joined.room.say("mod", "!deal").table
    show(joined.discord, view)
    return view


def show(where, view):
    where.run(where.runtime.shown(where.place.channel, view.id, view.step))


def balances(joined):
    return [joined.balance(where, name) for name, where in joined.players.items()]


def test_each_places_answers_and_clock_wait_for_its_own_cards(joined):
    view = deal(joined, f"{TWELVE} 9D")
    joined.twitch.say("tom", "!surrender")
    joined.discord.say("dee", "!hit")
    assert joined.room.wait(25).keys == []
    show(joined.twitch, view)
    assert joined.room.wait(19).keys == []
    assert joined.twitch.say("tom", "!hit").keys == []
    assert joined.room.wait(0).keys == ["crowdCard", "crowdResults"]
    assert balances(joined) == [1100, 1100, 900]


def test_a_place_that_is_never_sent_the_cards_is_refunded_and_the_rest_play_on(joined):
    deal(joined, f"{TWELVE} 7D")
    joined.discord.say("dee", "!hit")
    assert joined.room.wait(49).keys == []
    drawn = joined.room.wait(1)
    assert drawn.keys == ["crowdCalledOff", "crowdCard"]
    assert drawn.texts["crowdCard"].startswith("Hit: 1, Stand: 1.")
    assert joined.room.wait(20).keys == ["crowdResults"]
    assert balances(joined) == [1100, 1000, 900]


def test_a_place_that_stops_answering_is_refunded_and_every_receipt_holds(joined):
    room = joined.room
    show(joined.twitch, deal(joined, "", "!crowd 50"))

    def fire_at(seconds):
        room.clock.skip_to(room.clock.started + timedelta(seconds=seconds))
        due = next(
            d
            for d in room.read(lambda t: jobs.due_by(room.runtime.services, t, room.clock()))
            if d.table
        )
        reachable = [joined.discord.place, room.place]
        return Answer([room.run(jobs.fire(room.runtime, due, reachable))]).keys

    assert fire_at(20) == fire_at(49) == []
    assert fire_at(50) == ["crowdCalledOff", "crowdResults"]
    hows = []
    for name, where in joined.players.items():
        receipt = json.loads(where.say(name, "!verify").reply.file.content)
        check(receipt)
        hows.append(receipt["moves"][0]["how"])
    assert hows == ["timeout", "calledOff", "timeout"]


def test_a_linked_player_can_answer_in_another_place_and_keeps_their_titles(joined):
    for name, where in ("dee", joined.discord), ("tom", joined.twitch):
        joined.room.stack("AS 9D KC 7H")
        joined.room.say("mod", "!tournament 1")
        where.say(name, "!enter")
        where.say(name, "!bet 200")
        joined.room.say("rui", "!enter")
        joined.room.wait(60)
    joined.link(joined.discord, "dee", joined.twitch, "tom")
    community = joined.room.view().update.place.community
    [(_, kept)] = joined.room.read(lambda t: game_data.whole_board(t, community, BOARD))
    assert len(Career.from_json(kept).titles) == 2

    joined.room.stack(f"{TWELVE} 7D")
    joined.twitch.say("tom", "!crowd 100")
    show(joined.discord, joined.room.say("mod", "!deal").table)
    assert joined.discord.say("dee", "!hit").keys == ["crowdCard"]
    assert joined.room.wait(20).keys == ["crowdResults"]
