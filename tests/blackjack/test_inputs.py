"""Who has a say in a shuffle that no bet comes before."""

import pytest

from tests.blackjack.random_rounds import receipt_of
from tests.support.chat import Chat
from upcard.features.joining.connect_command import join_as_host
from upcard.games.blackjack.fairness.receipts import check
from upcard.runtime.messages import Place

WORD = "5" * 32
TWO_HANDS = "TS TH 9D 9S 9H 8C"


def host_a_round(table):
    table.say("ida", "!create_table")
    table.say("rui", "!join_table")
    table.stack(TWO_HANDS)
    table.say("ida", "!deal")
    return table.say("ida", "!stand")


def next_input(table):
    table.say("ida", "!deal")
    table.wait(60)
    receipt = receipt_of(table, "rui")
    check(receipt)
    return next(seat["input"] for seat in receipt["seats"] if "id" in seat)


def send_word(table, hash, name="rui"):
    return table.say(name, "", command="shuffle_input", args=f"{hash} {WORD}")


@pytest.mark.parametrize("asked", [False, True])
def test_a_guests_click_counts_once_verify_has_shown_the_hash(chat, asked):
    table = chat(community="discord:1")
    shown = host_a_round(table)
    told = table.say("rui", "!verify").text if asked else ""
    table.click("rui", shown, "Stand")
    assert bool(next_input(table)) == asked
    assert (receipt_of(table, "rui")["seed_hash"] in told) == asked


@pytest.mark.parametrize("asked", [False, True])
def test_on_twitch_a_guests_move_counts_once_verify_has_shown_the_hash(chat, asked):
    table = chat(community="twitch:1")
    host_a_round(table)
    if asked:
        table.say("rui", "!verify")
    table.say("rui", "!stand", id="the move")
    table.say("ida", "!deal")
    assert table.state("blackjack").round.seats[1].input == ("the move" if asked else None)


def test_a_pages_word_counts_silently_and_makes_no_button_stale(chat):
    table = chat()
    shown = host_a_round(table)
    assert send_word(table, table.state("blackjack").next_hash).keys == []
    assert "results" in table.click("rui", shown, "Stand").keys
    assert next_input(table) == WORD


def test_a_word_for_another_hash_or_from_no_seat_counts_for_nothing(chat):
    table = chat()
    host_a_round(table)
    table.say("rui", "!stand")
    for hash, name in ("0" * 64, "rui"), ("", "rui"), (table.state("blackjack").next_hash, "eva"):
        assert send_word(table, hash, name).keys == []
    assert next_input(table) is None


def test_a_pages_word_counts_in_a_tournaments_later_hands_but_not_once_they_are_dealt(chat):
    table = chat("TS 9D TC 8H", seed=1)
    table.say("mod", "!tournament 2")
    table.say("rui", "!enter")
    table.say("mod", "!deal")
    table.say("rui", "!stand")
    send_word(table, table.state("blackjack").next_hash)
    table.say("mod", "!deal")
    assert table.state("blackjack").in_play
    table.say(
        "rui", "", command="shuffle_input", args=f"{table.state('blackjack').next_hash} {'6' * 32}"
    )
    table.wait(60)
    receipt = receipt_of(table, "rui")
    check(receipt)
    assert receipt["seats"][0]["input"] == WORD


def test_a_table_dealt_from_twitch_sends_its_hashes_to_the_joined_room(chat):
    room = chat()
    stream = Chat(room.run, room.runtime, room.clock, Place("twitch:7", "twitch:7"))
    for where in room, stream:
        room.run(room.runtime.introduce(where.place))
    room.run(join_as_host(room.runtime, room.place.channel, stream.place.channel, None))
    opened = stream.say("ida", "!create_table").table.state.next_hash
    dealt = stream.say("ida", "!deal").table.state.next_hash
    assert opened and dealt and opened != dealt
