"""What must go on working in each place once places are joined or parted."""

import pytest
from msgspec.structs import replace

from tests.support.chat import Answer


def shown(where):
    return [(view.shared, view.closed) for view in where.view().update.tables]


def test_every_outlets_overlay_shows_the_result_of_a_shared_table(places):
    places.connect(places.discord, places.twitch)
    places.discord.configure(maxPlayers=2)
    places.room.stack("TS 9D KH 8C")
    for line in ("!blackjack 100", "!deal", "!stand"):
        places.discord.say("ana", line)
    assert shown(places.twitch) == shown(places.discord) == [(True, True)]


def test_a_busier_outlet_does_not_push_newer_hands_off_the_overlay(places):
    for _ in range(30):
        places.discord.say("ana", "!create_table")
        places.discord.say("ana", "!delete_table")
    places.connect(places.discord, places.twitch)
    for _ in range(12):
        places.twitch.say("eva", "!create_table")
        places.discord.say("mod", "!delete_table")
    places.room.wait(1)
    places.room.stack("TS 9D KH 8C")
    places.twitch.say("eva", "!blackjack 100")
    assert shown(places.twitch)[-1] == (False, False)


@pytest.mark.parametrize("first", ["discord", "twitch"])
@pytest.mark.parametrize("parted", [None, "discord", "twitch"])
def test_tables_go_on_opening_by_themselves(places, first, parted):
    twitch = places.twitch
    twitch.configure(maxPlayers=3, autoStartMin=1)
    if first == "twitch":
        twitch.say("eva", "!chips")
        twitch.say("kim", "!chips")
    else:
        for name in "abcd":
            places.discord.say(name, "!daily")
    places.connect(places.discord, twitch, "there")
    if parted:
        assert places.as_owner(getattr(places, parted), "disconnect confirm").keys == [
            "disconnected"
        ]
    twitch.say("eva", "hello")
    twitch.wait(61)
    assert shown(twitch) == [(True, False)]


def test_tables_stop_opening_by_themselves_if_the_other_settings_stay(places):
    places.discord.configure(maxPlayers=3)
    places.twitch.configure(maxPlayers=3, autoStartMin=1)
    for name in "abcd":
        places.twitch.say(name, "!chips")
    places.connect(places.discord, places.twitch, "here")
    assert places.twitch.wait(61).keys == []


def test_the_place_left_behind_is_told_whichever_channel_disconnects(places):
    places.connect(places.discord, places.twitch)
    other = replace(places.discord.place, channel="discord:11", aliases=frozenset({"11"}))
    places.discord.place = other
    told = places.as_owner(places.discord, "disconnect confirm").update.elsewhere
    assert [(each.place.channel, Answer([each]).keys) for each in told] == [
        ("twitch:7", ["disconnected"])
    ]
