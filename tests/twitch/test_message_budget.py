"""`chatMessagesPerMin`: a chat stays readable, however much the platform lets the bot write."""

from tests.joining.conftest import Places, code_in
from tests.twitch.crowd import Crowd
from upcard.runtime.messages import Person


def busiest_minute(chat):
    times = [said.at for said in chat.rules.said]
    return max(sum(start <= at <= start + 60 for at in times) for start in times)


async def test_thirty_viewers_get_packed_messages_within_the_budget(stream):
    chat = await stream(streamer="moderator")
    for _ in range(3):
        await chat.play(crowd := Crowd(30, ["!hit", "!stand"]))
        assert crowd.finished and not crowd.timed_out
    assert 20 <= busiest_minute(chat) <= 30


async def test_a_lone_viewer_is_answered_at_once(stream):
    chat = await stream(streamer="moderator")
    for _ in range(25):
        chat.say("ana", "!chips")
        assert len(await chat.wait(0.3)) == 1


async def test_the_budget_follows_the_setting_and_outlasts_a_restart(stream):
    chat = await stream(streamer="moderator")
    chat.say("streamer", "!config chatMessagesPerMin 2", badge="broadcaster")
    await chat.wait(1)
    chat.say("ana", "!chips")
    assert len(await chat.wait(39)) == 1
    await chat.restart()
    chat.say("bo", "!chips")
    assert await chat.wait(19) == []
    assert "bo has" in (await chat.wait(2))[0]


async def test_those_turned_away_are_pointed_to_a_crowd_that_opens(stream):
    chat = await stream(streamer="moderator")
    for n in range(200):
        chat.say(f"viewer_with_a_long_name{n}", "!blackjack 100")
    await chat.wait(0.1)
    chat.say("ana", "!crowd 100")
    said = " ".join(await chat.wait(3))
    assert "Try again in a moment. Or play with everyone at once: !crowd 100." in said
    assert chat.chips("ana") == 900


def test_each_place_keeps_its_own_through_connect_and_disconnect(chat):
    places = Places(chat())
    amy, discord = places.twitch, places.discord
    other = amy.elsewhere("8", "twitch:8")

    def budgets():
        updates = (each.say("mod", "!chips").update for each in (amy, other))
        return [each.settings.values["chatMessagesPerMin"] for each in updates]

    amy.say("mod", "!config chatMessagesPerMin 12")
    assert "connected" in places.connect(discord, amy).keys
    code = code_in(places.as_owner(discord, "connect"))
    other.say("8", f"!connect {code}", person=Person("twitch:8", "bea", moderator=True))
    assert "connected" in places.as_owner(discord, "connect confirm").keys
    assert budgets() == [12, 30]
    assert "50" in other.say("mod", "!config chatMessagesPerMin 50").text
    assert "in the chat that you mean" in discord.say("mod", "!config chatMessagesPerMin 5").text
    assert amy.say("mod", "!config chatMessagesPerMin@twitch:99 5").update.refused
    assert amy.say("mod", "!config chatMessagesPerMin 601").update.refused
    assert budgets() == [12, 50]
    assert "disconnected" in places.as_owner(amy, "disconnect confirm").keys
    assert budgets() == [12, 50]
    amy.say("mod", "!config chatMessagesPerMin reset")
    assert "connected" in places.connect(discord, amy).keys
    assert budgets() == [30, 50]
