"""Taking a place out: what is said first, and what goes with it."""

import pytest
from sqlalchemy import func, select

from tests.setgame.playing import Game
from upcard.features.economy.causes import chips_by_cause
from upcard.store import schema


def test_disconnect_says_whose_chips_go_where_and_waits_for_confirm(places):
    discord, twitch = places.discord, places.twitch
    places.connect(discord, twitch)
    twitch.say("rui", "!daily")
    places.link(discord, "ida", twitch, "ida_tv")
    asked = places.as_owner(twitch, "disconnect")
    assert asked.keys == ["disconnectAsk"]
    assert "Going with it: 2 players, with 2,100 chips" in asked.text  # the broadcaster too
    assert "Starting from 0 in amy (Twitch), as they can play in both: 1 player" in asked.text
    assert places.as_owner(twitch, "disconnect cancel").keys == ["disconnectCancelled"]
    assert discord.say("ida", "!give rui 1").keys == ["gave"]
    assert places.as_owner(twitch, "disconnect yes").keys == ["disconnected"]


@pytest.mark.parametrize("larger", ["discord", "twitch"])
@pytest.mark.parametrize("leaving", ["discord", "twitch"])
def test_each_place_ends_with_its_own_audit_games_and_economy(places, larger, leaving):
    discord, twitch = places.discord, places.twitch
    for name in "abcdefg":
        getattr(places, larger).say(name, "!help")

    def play(where, name):
        where.configure(setGraceSec=0, chips="on")
        Game(where).finish(name)
        where.say("mod", f"!addchips {name} 7")

    play(discord, "eva")
    play(twitch, "ida")
    places.connect(discord, twitch)
    play(twitch, "ida")
    twitch.say("ida", "!give eva 300")
    twitch.say("gone", "!daily")
    twitch.say("gone", "!forgetme confirm")
    places.as_owner(getattr(places, leaving), "disconnect confirm")

    for where, name, other, times in ((discord, "eva", "ida", 1), (twitch, "ida", "eva", 2)):
        community, audit = where.place.community, schema.audit.c
        lines = select(audit.target).where(audit.community == community, audit.action == "grant")
        assert where.read(lambda t, q=lines: t.rows(q)) == [(where.id_of(name),)] * times
        assert "took" in where.say("mod", "", command="audit").text
        stats = where.say(name, "!showstats").text
        assert f"completed: {times}." in stats and other not in stats
        rounds = select(func.count()).where(schema.rounds.c.community == community)
        assert where.read(lambda t, q=rounds: t.value(q)) == times

        causes = where.run(chips_by_cause(where.runtime, community, 30))
        held = select(func.sum(schema.members.c.chips)).filter_by(community=community)
        assert sum(c.made - c.lost for c in causes) == where.read(lambda t, q=held: t.value(q))
