"""Play on YouTube and Kick, through the stand-in for Streamer.bot."""

import asyncio

import pytest

from tests.streamerbot.standin import account
from tests.support.program import until
from upcard.config import load_config
from upcard.status import Problem, english
from upcard.surfaces import doctor
from upcard.surfaces.streamerbot.login import current_login, read_url

BOTH = pytest.mark.parametrize("platform", ["youtube", "kick"])


async def findings():
    found = await doctor.examine(load_config(), "streamerbot")
    return [(each.level, english(each.text)) for each in found]


@BOTH
async def test_a_hand_is_played_and_paid_to_the_players_id(play, platform):
    stream = await play("TS 9D TH 9C")
    await stream.bot.say(platform, "ana", "!blackjack 100", id="once")
    await stream.bot.say(platform, "ana", "!blackjack 100", id="once")
    await stream.bot.heard(platform, "!hit")
    await stream.bot.say(platform, "ana", "@dealerbot !stand")
    await stream.bot.heard(platform, "wins")
    assert await stream.chips(platform, "ana") == 1100
    assert "already" not in stream.bot.chat(platform)


@BOTH
async def test_only_the_owner_and_moderators_change_settings(play, platform):
    stream = await play()
    await stream.bot.say(platform, "streamer", "!config minBet 20")
    await stream.bot.heard(platform, "20")
    await stream.bot.say(platform, "mod", "!config minBet 30", moderator=True)
    await stream.bot.heard(platform, "30")
    await stream.bot.say(platform, "ana", "!config minBet 40")
    await stream.bot.heard(platform, "ana")
    assert (await stream.runtime.view(account(platform))).settings.values["minBet"] == 30


async def test_long_replies_fit_youtube_and_our_own_lines_are_no_commands(play):
    stream = await play()
    await stream.bot.say("youtube", "dealerbot", "!blackjack 100")
    await stream.bot.say("youtube", "ana", "!newgame")
    await until(lambda: len(stream.bot.chat("youtube")) > 250)
    assert all(len(text) <= 200 for _, _, text in stream.bot.requested)
    assert "dealerbot" not in stream.bot.chat("youtube")


async def test_twitch_is_not_heard_and_odd_events_are_reported_once(play, caplog):
    stream = await play()
    ((socket, wanted),) = stream.bot.clients.items()
    assert "Twitch" not in wanted
    for data in (None, {"text": "!chips"}, {"text": "!chips"}, {"user": []}):
        await stream.bot.emit("Kick", "ChatMessage", data)
    for frame in ("[", "[]", '{"event": 3}', '{"event": {"source": [], "type": {}}, "id": []}'):
        await socket.send_str(frame)
    await stream.bot.say("kick", "ana", "!chips")
    await stream.bot.heard("kick", "ana")
    assert caplog.text.count("missing required field `messageId`") == 1


async def test_a_hand_waits_while_streamerbot_is_away(play):
    stream = await play("TS 9D TH 9C")
    await stream.bot.say("kick", "ana", "!blackjack 100")
    await stream.bot.heard("kick", "!hit")
    await stream.bot.quit()
    await until(lambda: stream.status.state == "connecting")
    assert not await stream.runtime.feed.can_reach(
        (await stream.runtime.view(account("kick"))).place
    )
    await stream.bot.start()
    await stream.bot.heard("kick", "start afresh")
    await stream.bot.say("kick", "ana", "!stand")
    await stream.bot.heard("kick", "wins")


async def test_a_lost_platform_is_told_while_the_other_plays_on(play):
    stream = await play()
    stream.bot.connected.remove("kick")
    await stream.bot.emit("Kick", "BroadcasterChatDisconnected", {})
    await until(lambda: "not connected to Kick" in stream.detail)
    assert stream.status.state == "connected"
    assert ("fault", "Streamer.bot is not connected to Kick.") in await findings()
    stream.bot.connected.add("kick")
    await stream.bot.emit("Kick", "BroadcasterChatConnected", {})
    await until(lambda: "not connected" not in stream.detail)


async def test_live_only_follows_each_platforms_stream(play):
    stream = await play("TS 9D TH 9C")
    await stream.configure("kick", liveOnly="on")
    for event, answer in [("StreamOffline", "only while"), ("ViewerCountUpdate", "!hit")]:
        await stream.bot.emit("Kick", event, {})
        async with asyncio.timeout(20):
            while await stream.is_live("kick") != (answer == "!hit"):
                await asyncio.sleep(0.02)
        await stream.bot.say("kick", "ana", "!blackjack 100")
        await stream.bot.heard("kick", answer)


async def test_the_doctor_names_each_fault_and_writes_nothing(streamerbot):
    assert [level for level, _ in await findings()] == ["ok"] * 3
    streamerbot.password = "another"
    assert await findings() == [("fault", "Streamer.bot refuses this password.")]
    streamerbot.password = ""
    assert "only with a password" in dict(await findings())["fault"]
    await streamerbot.quit()
    assert "Cannot reach Streamer.bot" in dict(await findings())["fault"]
    assert streamerbot.requested == []
    assert "sesame" not in repr(current_login(load_config()))


def test_addresses_are_read_as_hosts_type_them():
    assert read_url(" localhost:9 ") == read_url("http://localhost:9") == "ws://localhost:9/"
    for typed in ("", "ftp://x", "localhost:port", "ws://", "a b", "ws://[1"):
        with pytest.raises(Problem, match="not an address"):
            read_url(typed)
