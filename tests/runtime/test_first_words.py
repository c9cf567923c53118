"""What a newcomer reads outside a game: help, the daily chips, rankings and settings."""

import re

import pytest
from msgspec.structs import replace

from tests.support.chat import buttons_of
from upcard.surfaces.twitch.chat_event import read_line
from upcard.text.command_forms import Slash
from upcard.text.questions import is_question
from upcard.text.voice import Voice, languages

INTERNAL = re.compile(r"\b[a-z]+[A-Z]\w+|\dto\d")


@pytest.mark.parametrize("community", ["local", "discord:1", "twitch:1"])
def test_help_is_short_and_its_first_command_works(chat, community):
    table = chat(community=community, chips="on", minBet=250)
    text = table.say("ana", "!help").text
    assert len(text) < 400
    assert "!crowd 250" in text
    assert "Gambling" not in text
    assert "Gambling" in table.say("ana", "!rules").text
    assert not table.say("ana", re.search(r"!blackjack \d+", text)[0]).update.refused


def test_help_offers_only_what_the_asker_can_use(chat):
    table = chat(hints="off", dailyChips=0, set="off", disabledCommands="crowd")
    for line in ("!help", "!commands"):
        offered = set(re.findall(r"!(\w+)", table.say("ana", line).text))
        assert "blackjack" in offered
        assert not offered & {"hint", "daily", "newgame", "crowd", "config", "tournament", "insure"}
        assert "!config" in table.say("mod", line).text


def test_another_bots_use_of_commands_gets_no_answer(chat):
    table = chat(community="twitch:1")
    assert table.say("mod", "!commands add !hi Hello").keys == []
    assert table.say("ana", "!rank").keys == ["rankingEmpty"]


def test_a_question_is_told_from_talk():
    assert all(map(is_question, ["how do I play", "rules?", "Como joga"]))
    assert not any(map(is_question, ["nice bot", "however", ""]))


def test_daily_counts_to_its_bonus(chat):
    table = chat()
    for _ in range(3):
        text = table.say("ana", "!daily").text
        table.wait(86_400)
    assert "day 3 of 7, and day 7 pays a bonus of 500" in text


def test_only_players_are_in_the_top(chat):
    table = chat()
    for name, line in [("mod", "!config decks 2"), ("bo", "hi"), ("cy", "!help")]:
        table.say(name, line)
    assert "Nobody yet" in table.say("di", "!top").text
    table.say("ana", "!chips")
    assert re.findall(r"\d\. (\w+)", table.say("di", "!top").text) == ["ana"]


@pytest.mark.parametrize("command", ["daily", "chips"])
def test_a_slash_command_about_ones_chips_is_private(chat, command):
    table = chat(community="discord:1", chips="on")
    update = table.say("ana", "", command=command).update
    assert update.replies
    assert all(reply.personal for reply in update.replies)
    assert not update.announcements


def test_a_moderator_switches_chips_on_with_a_button(chat):
    table = chat(community="discord:1")
    member = table.say("ana", "", command="daily")
    assert list(buttons_of(member.reply.screen, Voice())) == ["Play blackjack", "Ranking"]
    table.click("mod", table.say("mod", "", command="daily"), "Switch chips on")
    assert table.say("ana", "!daily").keys[0] == "daily"


def test_settings_are_shown_and_changed_by_their_labels(chat):
    table = chat()
    lines = (
        "blackjack pays 6:5",
        "Seconds to decide 45",
        "seconds to decide 1",
        "smallest bet",
        "",
    )
    said = [table.say("mod", f"!config {line}").text for line in lines]
    assert not INTERNAL.findall(" ".join([*said, table.say("mod", "!audit").text]))
    assert "turnTimeoutSec 45" in table.say("mod", "!config names").text


@pytest.mark.parametrize("language", languages())
def test_every_label_finds_its_own_setting(chat, language):
    table = chat(community="discord:1", language=language)
    for setting in table.runtime.services.schema.settings:
        reply = table.say("mod", f"!config {Voice(language).say(setting.label)}").reply
        assert reply.phrase.values["label"] == setting.label


def test_a_profile_is_short_in_a_streams_chat(chat):
    table = chat("9S 9D TC 8H", community="twitch:1")
    for line in ("!daily", "!blackjack 100", "!stand"):
        table.say("ana", line)
    short, whole = (table.say("ana", line).text for line in ("!profile", "!profile all"))
    assert len(short) <= 200
    assert "Day streak" in whole
    assert "Day streak" not in short


@pytest.mark.parametrize("command", ["link", "connect"])
def test_a_code_is_typed_in_the_other_place_whatever_form_was_used_here(chat, command):
    server = chat(community="discord:1")
    place = replace(server.place, aliases=frozenset({"main"}))
    answer = server.say("mod", "", command=command, place=place)
    voice = replace(answer.update.voice, commands=Slash(frozenset({"link"}), "bj"))
    assert f"!{command} " in " ".join(map(voice.say, answer.reply.screen.values()))


@pytest.mark.parametrize(
    ("text", "more", "to_bot"),
    [
        ("@dealer how do I play?", {}, True),
        ("@ana how do I play?", {}, False),
        ("@dealer why?", {"reply": {"parent_user_id": "9"}}, False),
        ("@dealer how are you?", {"broadcaster_user_id": "9"}, False),
    ],
)
def test_a_question_on_twitch_is_for_the_bot_only_if_it_is_not_the_streamer(text, more, to_bot):
    event = {
        "broadcaster_user_id": "1",
        "message_id": "m",
        "chatter_user_id": "2",
        "chatter_user_login": "bo",
        "message": {"text": text},
    }
    assert read_line(event | more, "9", "dealer").to_bot == to_bot
