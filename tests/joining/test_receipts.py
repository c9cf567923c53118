"""A player's last round is the latest of any of their accounts."""

import json

from upcard.games.blackjack.fairness.receipts import check


def play(where, name):
    where.say(name, "!blackjack 10")
    where.say(name, "!stand")


def receipt(where, name):
    return json.loads(where.say(name, "!verify").reply.file.content)


def test_verify_and_review_reach_what_the_second_account_played_before_the_link(places):
    discord, room = places.discord, places.room
    places.connect(room, discord)
    play(discord, "ida")
    discord.configure(maxPlayers=2)
    room.say("rui", "!blackjack 20")
    room.say("ida_web", "!blackjack 30")
    room.wait(120)
    before, reviewed = receipt(room, "ida_web"), room.say("ida_web", "!review").text

    places.link(discord, "ida", room, "ida_web")
    assert receipt(room, "ida_web") == receipt(discord, "ida") == before
    assert room.say("ida_web", "!review").text == reviewed
    check(before)

    discord.configure(maxPlayers=1)
    play(room, "ida_web")
    assert [seat["stake"] for seat in receipt(room, "ida_web")["seats"]] == [10]


def test_the_second_accounts_part_in_a_crowd_is_still_shown_after_the_link(places):
    discord, room = places.discord, places.room
    places.connect(room, discord)
    room.say("rui", "!crowd 20")
    room.say("ida_web", "!crowd 30")
    ended = room.wait(200)
    before = receipt(room, "ida_web")
    places.link(discord, "ida", room, "ida_web")
    assert receipt(discord, "ida") == before
    assert room.click("ida_web", ended, "My result").reply.phrase.key == "crowdOwn"
