"""Who is heard, and what the chat sees."""

import pytest

from tests.support.program import until
from tests.twitch.standin import user_id

WIN = "TS 9D TH 8C"  # 20 against 17
TWO_CHANNELS = pytest.mark.parametrize("scene", [{"channels": ["streamer", "friend"]}])


async def test_a_viewer_plays_a_hand(twitch, start):
    bot = await start(WIN)
    await twitch.say("Ana", "hello everyone")
    await twitch.say("Ana", "!blackjack 100")
    await twitch.heard("Dealer shows")
    await twitch.say("Ana", "!stand \U000e0000")
    await twitch.heard("wins")
    assert twitch.chat().splitlines() == [
        "Ana: 10♠ 10♥ (20). Dealer shows 9♦. Type !hit or !stand.",
        "Ana wins 100 chips! 20 tops 9♦ 8♣ (17). Now 1,100.",
    ]
    assert bot.status.state == "connected"
    await bot.shows("Playing in #streamer.")


async def test_a_reply_to_a_message_is_a_command_but_telling_someone_how_is_not(twitch, start):
    bot = await start(WIN)
    await twitch.say("bo", "@ana !blackjack 500")
    await twitch.say("ana", "@DealerBot !blackjack 100\u034f", reply={"parent_message_id": "1"})
    await twitch.heard("Dealer shows")
    assert (bot.chips("ana"), bot.chips("bo")) == (900, 1000)


@pytest.mark.parametrize("start_of_line", ["@DealerBot", "@dealerbot,", "@DEALERBOT:"])
async def test_a_command_may_be_addressed_to_the_bot_but_talk_to_it_is_talk(stream, start_of_line):
    chat = await stream()
    chat.say("bo", f"{start_of_line} blackjack 100 is a bad bet")
    chat.say("ana", f"{start_of_line} !chips")
    assert await chat.wait(3) == ["ana has 1,000 chips."]


async def test_the_bot_is_known_by_a_display_name_unlike_its_login(stream):
    chat, mention = await stream(), {"user_id": user_id("dealerbot")}
    fragments = [{"type": "mention", "text": "@딜러", "mention": mention}]
    chat.say("ana", "", message={"text": "@딜러 !chips", "fragments": fragments})
    assert await chat.wait(1) == ["ana has 1,000 chips."]


async def test_a_player_keeps_their_chips_through_a_rename(twitch, start):
    await start()
    await twitch.say("ana", "!daily")
    await twitch.say("Anastasia", "!chips", chatter_user_id=user_id("ana"))
    await twitch.heard("Anastasia has 1,100 chips.")


async def test_only_the_badges_of_moderators_moderate(twitch, start):
    bot = await start()
    await twitch.say("ana", "hi")
    badges = {"broadcaster": 1, "moderator": 10, "lead_moderator": 100, "vip": 5000}
    for badge, amount in badges.items():
        await twitch.say(f"a_{badge}", f"!addchips ana {amount}", badge=badge)
    await twitch.heard("a_vip, only moderators")
    assert bot.chips("ana") == 1111


async def test_shared_chat_counts_only_lines_typed_here(twitch, start):
    bot = await start()
    await twitch.say("guest", "!daily", source_broadcaster_user_id=user_id("elsewhere"))
    await twitch.say("ana", "!daily", source_broadcaster_user_id=user_id("streamer"))
    await twitch.heard("ana collects")
    assert bot.chips("guest") is None


@pytest.mark.parametrize("scene", [{"bot": "streamer"}])
async def test_a_streamer_plays_on_the_bots_account_and_the_echo_does_not(twitch, start):
    bot = await start()
    await twitch.say("ana", "!chips")
    await twitch.heard("ana has")
    await twitch.say("bo", "!chips")
    await twitch.heard("bo has")
    assert bot.chips("streamer") is None

    await twitch.say("streamer", "!message chips !addchips $user 500")
    await twitch.say("streamer", "!daily")
    await twitch.heard("streamer collects")
    await twitch.say("ana", "!chips")
    await twitch.heard("» !addchips ana 500")
    await twitch.say("bo", "!daily")
    await twitch.heard("bo collects")
    assert bot.chips("ana") == 1000


@TWO_CHANNELS
async def test_each_channel_has_its_own_chips_and_settings(twitch, start):
    await start()
    await twitch.say("friend", "!config currencyName gems", "friend")
    await twitch.say("ana", "!daily", "friend")
    await twitch.say("ana", "!chips")
    await twitch.heard("ana collects 100 gems and has 1,100.", "friend")
    await twitch.heard("ana has 1,000 chips.")


@pytest.mark.parametrize(
    "scene", [{"channels": [f"channel{n}" for n in range(310)], "speed": 1000}]
)
async def test_channels_past_one_sockets_limit_get_another(twitch, start):
    twitch.badges = dict.fromkeys(twitch.channels, "moderator")
    bot = await start(join_gap=0, margin=0.001)
    await twitch.say("ana", "!chips", "channel309")
    await twitch.heard("ana has", "channel309")
    await bot.shows("Playing in 310 channels.")
    assert len(twitch.eventsub.sessions) == 2


@pytest.mark.parametrize("scene", [{"channels": [f"channel{n}" for n in range(6)]}])
@pytest.mark.parametrize("channel", ["channel0", "channel5"], ids=["by event", "by the list"])
async def test_live_only_follows_the_stream(twitch, start, channel):
    twitch.live.clear()
    bot = await start(WIN, check_live=0.05 if channel == "channel5" else 600)
    await twitch.say(channel, "!config liveOnly on", channel)
    await twitch.say("ana", "!blackjack 100", channel)
    await twitch.heard("only while the stream is live", channel)

    await until(lambda: twitch.eventsub.listeners("stream.offline", user_id("channel4")))
    await twitch.set_live(channel, True)
    await until(lambda: bot.is_live(channel))
    await twitch.say("ana", "!blackjack 100", channel)
    await twitch.heard("Dealer shows", channel)
    await twitch.set_live(channel, False)
    await until(lambda: not bot.is_live(channel))
    await twitch.say("ana", "!stand", channel)
    await twitch.heard("ana wins", channel)


async def test_set_is_read_out_and_long_answers_come_in_parts(twitch, start):
    await start()
    await twitch.say("ana", "!newgame")
    await twitch.heard("12: ")
    await twitch.say("streamer", "!config")
    await twitch.heard("!config names")
    assert "Seconds to decide: 30" in twitch.chat()
    assert "Most received in gifts: 0" in twitch.chat()


async def test_an_event_that_cannot_be_read_is_skipped(twitch, start):
    await start()
    await twitch.say("bo", "!chips", message=None)
    await twitch.say("ana", "!chips")
    await twitch.heard("ana has")
    assert twitch.eventsub.connections == 1
