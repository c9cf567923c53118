"""Whatever fails, no command that was received is lost, and no result."""

import asyncio
import json

import pytest

from tests.support.program import until
from tests.twitch.standin import user_id
from upcard.errors import UserError
from upcard.surfaces.twitch.subscriptions import Subscriber

WIN = "TS 9D TH 8C"
WON = "ana wins 100 chips"


async def deal(twitch):
    await twitch.say("ana", "!blackjack 100")
    await twitch.heard("Dealer shows")


async def test_a_planned_reconnect_reads_the_old_socket_until_the_welcome(twitch, start):
    await start(WIN)
    twitch.eventsub.may_welcome.clear()
    await twitch.eventsub.ask_to_reconnect(twitch.socket_url)
    await until(lambda: twitch.eventsub.connections == 2)
    await deal(twitch)
    await twitch.say("bo", "!daily")
    (old,) = twitch.eventsub.sessions
    twitch.eventsub.may_welcome.set()
    await until(lambda: old not in twitch.eventsub.sessions)
    await twitch.say("ana", "!stand")
    await twitch.heard(WON)
    assert "bo collects" in twitch.chat()
    assert twitch.eventsub.connections == 2


@pytest.mark.parametrize("scene", [{"keepalive": 0.5}])
@pytest.mark.parametrize("death", ["silence", "closed"])
async def test_a_dead_socket_is_replaced(twitch, start, death):
    bot = await start(WIN, late_keepalive=1)
    await twitch.say("ana", "!blackjack 100")
    twitch.eventsub.fall_silent() if death == "silence" else await twitch.eventsub.close()
    await twitch.heard("Dealer shows")
    await until(lambda: twitch.eventsub.connections > 1)
    await twitch.listening()
    await twitch.say("ana", "!stand")
    await twitch.heard(WON)
    assert bot.status.state == "connected"


async def test_twitch_being_down_shows_in_the_status_and_passes(twitch, start):
    twitch.down = True
    bot = await start(WIN, wait=False)
    await bot.shows("503")
    assert bot.status.state == "connecting"
    twitch.down = False
    await twitch.listening()
    await deal(twitch)

    twitch.down = True
    await twitch.say("ana", "!stand")
    await twitch.eventsub.close()
    await until(lambda: bot.status.state == "connecting")
    twitch.down = False
    await twitch.heard(WON)
    await bot.shows("Playing in #streamer.")


async def test_a_duplicate_delivery_acts_once(twitch, start):
    bot = await start("2S 9D 3H 8C 4D 5D")
    await deal(twitch)
    await twitch.deliver(await twitch.say("ana", "!hit"))
    await twitch.say("ana", "!stand")
    await twitch.heard("ana loses 100 chips: 9 vs")
    assert bot.chips("ana") == 900


@pytest.mark.parametrize(
    "failure", [429, 500, 503, 403, "msg_duplicate", "unique_mode", "slow_mode"]
)
async def test_a_result_that_does_not_go_out_is_sent_again(twitch, start, failure):
    await start(WIN)
    await deal(twitch)
    twitch.failures.extend([failure] * 2)
    await twitch.say("ana", "!stand")
    await twitch.heard(WON)
    assert (len(twitch.rules.attempts), twitch.chat().count(WON)) == (4, 1)
    assert ("↻" in twitch.chat()) == (failure in ("msg_duplicate", "unique_mode"))


async def test_a_message_whose_answer_is_lost_is_not_said_twice(twitch, start):
    await start(WIN)
    twitch.lost_answers = 1
    await deal(twitch)
    await twitch.say("ana", "!stand")
    await twitch.heard(WON)
    assert twitch.chat().count("Dealer shows") == 1


async def test_an_expired_token_is_renewed_once_and_saved(twitch, start, tmp_path):
    await start(WIN)
    await deal(twitch)
    twitch.auth.expire()
    await twitch.say("ana", "!stand")
    await twitch.heard(WON)
    saved = json.loads((tmp_path / "home" / "twitch.json").read_text())
    assert (twitch.auth.refreshes, {saved["refresh_token"]}) == (1, twitch.auth.refresh)


async def test_the_sign_in_is_validated_as_time_passes(twitch, start):
    await start(validate=0.05)
    twitch.auth.expire()
    await until(lambda: twitch.auth.refreshes == 1 and twitch.auth.validations > 4)


async def test_a_revoked_sign_in_is_one_line_and_the_result_waits(twitch, start, tmp_path):
    bot = await start(WIN)
    await deal(twitch)
    twitch.auth.access.clear()
    await twitch.say("ana", "!stand")
    await twitch.revoke_sign_in()
    with pytest.raises(UserError, match=r"^The Twitch sign-in has been revoked .* again\.$"):
        await bot.running
    assert (bot.chips("ana"), WON in twitch.chat()) == (1100, False)

    await bot.aclose()
    twitch.signed_in(tmp_path / "home")
    await start()
    await twitch.heard(WON)


@pytest.mark.parametrize("scene", [{"channels": ["streamer", "friend"]}])
async def test_a_ban_in_one_chat_leaves_the_others_playing(twitch, start):
    bot = await start(WIN)
    twitch.banned_in.add("friend")
    await twitch.eventsub.revoke("chat_user_banned", user_id("friend"))
    await bot.shows("Cannot read #friend")
    await deal(twitch)
    twitch.banned_in.clear()
    await twitch.listening()
    await bot.shows("Playing in #streamer, #friend.")


async def test_a_ban_that_overtakes_the_answer_to_joining_is_noticed(twitch, start, monkeypatch):
    subscribe = Subscriber.subscribe

    async def answered_late(self, subscription, session):
        joined = await subscribe(self, subscription, session)
        if joined and subscription.kind == "channel.chat.message":
            twitch.banned_in.add("streamer")
            await twitch.eventsub.revoke("chat_user_banned", user_id("streamer"))
            await asyncio.sleep(0.2)
        return joined

    monkeypatch.setattr(Subscriber, "subscribe", answered_late)
    bot = await start(WIN)
    await bot.shows("Cannot read #streamer")


async def test_a_hand_that_overtakes_the_answer_to_joining_was_not_interrupted(
    twitch, start, monkeypatch
):
    join = Subscriber._join

    async def answered_late(*arguments):
        response = await join(*arguments)
        await twitch.say("ana", "!blackjack 100")
        await twitch.heard("Dealer shows")
        return response

    monkeypatch.setattr(Subscriber, "_join", answered_late)
    bot = await start(WIN)
    await bot.shows("Playing in #streamer.")
    await until(lambda: twitch.eventsub.listeners("stream.online", user_id("streamer")))
    await twitch.say("ana", "!stand")
    await twitch.heard("wins")
    assert "type it again" not in twitch.chat()


@pytest.mark.parametrize("scene", [{"channels": ["broken", "streamer"]}])
@pytest.mark.parametrize(
    ("status", "advice"), [(400, "suspended"), (429, "another program"), (500, "status 500")]
)
async def test_a_chat_that_cannot_be_joined_is_named_and_passed(twitch, start, status, advice):
    twitch.join_errors["broken"] = status
    bot = await start()
    await bot.shows("Playing in #streamer. Cannot read #broken")
    await bot.shows(advice)
    twitch.join_errors.clear()
    await bot.shows("Playing in #streamer, #broken.")


@pytest.mark.parametrize("scene", [{"channels": [f"c{n}" for n in range(103)], "speed": 50}])
async def test_joins_keep_to_the_limits_and_a_chat_past_the_hundredth_is_named(twitch, start):
    twitch.badges["c102"] = "moderator"
    bot = await start(wait=False, join_gap=0.01, margin=0.002)
    await bot.shows("Playing in 101 channels. Cannot read #c100")
    await bot.shows("100 chats that it does not moderate")


async def test_stopping_says_what_is_in_hand_and_a_restart_does_not_repeat_it(twitch, start):
    bot = await start(WIN, gap=0.5)
    await deal(twitch)
    await twitch.say("ana", "!stand")
    await until(lambda: bot.chips("ana") == 1100)
    await bot.aclose()
    assert WON in twitch.chat()

    await until(lambda: not twitch.eventsub.sessions)
    await start()
    await twitch.say("bo", "!daily")
    await twitch.heard("bo collects")
    assert twitch.chat().count(WON) == 1
