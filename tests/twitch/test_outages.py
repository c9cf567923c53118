"""Nobody loses chips because our connection, our message or our database failed."""

import asyncio
from contextlib import contextmanager

import pytest

from tests.support.program import until
from tests.support.stopping import next_change, stop_at_each_turn
from upcard.errors import Unavailable

WIN = "TS 9D TH 8C"


async def test_a_hand_that_is_never_shown_is_refunded_and_bets_wait_for_a_reply(stream):
    chat = await stream(f"{WIN} {WIN}")
    chat.rules.filters["rudename"] = "channel_settings"
    chat.say("rudename", "!blackjack 100")
    await chat.wait(145)
    assert chat.chips("rudename") == 900
    await chat.wait(10)
    assert chat.chips("rudename") == 1000

    chat.say("rudename", "!blackjack 100")
    await chat.wait(5)
    assert chat.chips("rudename") == 1000

    chat.rules.filters.clear()
    chat.say("rudename", "!chips")
    await chat.wait(2)
    chat.say("rudename", "!blackjack 100")
    assert "Dealer shows" in " ".join(await chat.wait(2))


async def test_no_clock_starts_on_an_offer_whose_cards_were_dropped(stream):
    chat = await stream("TS AD 6H 8C")
    chat.say("streamer", "!config allowInsurance on")
    await chat.wait(2)
    chat.rules.filters["Dealer shows"] = "channel_settings"
    chat.say("ana", "!blackjack 100")
    said = " ".join(await chat.wait(160))
    assert "!insure" in said
    assert ("ran out of time" in said, chat.chips("ana")) == (False, 1000)


@pytest.mark.parametrize("scene", [{"keepalive": 0.4}])
@pytest.mark.parametrize("death", ["silence", "closed"])
async def test_no_turn_runs_out_while_chat_cannot_be_read(twitch, start, death):
    bot = await start("5S 9D 3H 8C TC", late_keepalive=1.5, recently_heard=0.15)
    await twitch.say("ana", "!blackjack 100")
    await twitch.heard("Dealer shows")
    twitch.down = True
    twitch.eventsub.fall_silent() if death == "silence" else await twitch.eventsub.close()
    await asyncio.sleep(0.3)  # a silent death is not yet noticed
    await bot.pass_time(60)
    twitch.down = False
    await twitch.heard("type it again")
    await twitch.say("ana", "!hit")
    await twitch.heard("ana draws 10♣")
    assert "ran out of time" not in twitch.chat()
    await bot.pass_time(151)
    await twitch.heard("ran out of time")
    await until(lambda: bot.chips("ana") == 1100)


@pytest.mark.parametrize("scene", [{"keepalive": 0.4}])
async def test_no_turn_runs_out_while_the_card_of_a_hit_cannot_be_said(twitch, start):
    bot = await start("5S 9D 3H 8C TC")
    await twitch.say("ana", "!blackjack 100")
    await twitch.heard("Dealer shows")
    twitch.rules.modes["streamer"] = "user_timed_out"
    await twitch.say("ana", "!hit")
    await bot.shows("timeout")
    await bot.pass_time(200)  # past a turn and the two minutes that a reply may wait
    twitch.rules.modes.clear()
    await twitch.heard("ana draws 10♣")
    await twitch.say("ana", "!stand")
    await twitch.heard("ana wins")
    assert "ran out of time" not in twitch.chat()


@contextmanager
def full_disk(monkeypatch, database):
    def refuse(*_, **__):
        raise Unavailable("The disk is full")

    with monkeypatch.context() as patches:
        patches.setattr(database, "writing", refuse)
        yield


async def test_a_short_database_outage_keeps_commands_in_order(twitch, start, monkeypatch, caplog):
    bot = await start(WIN)
    with full_disk(monkeypatch, bot.database):
        await twitch.say("ana", "!blackjack 100")
        await twitch.say("ana", "!stand")
        await asyncio.sleep(0.2)
    await twitch.heard("ana wins 100")
    assert "cannot be saved" not in twitch.chat()


async def test_a_long_one_is_told_once_and_old_moves_are_dropped(twitch, start, monkeypatch):
    bot = await start(f"{WIN} KD", command_retry=0.1)
    await twitch.say("ana", "!blackjack 100")
    await twitch.heard("Dealer shows")
    with full_disk(monkeypatch, bot.database):
        await twitch.say("ana", "!hit")
        await twitch.heard("cannot be saved")
        await twitch.say("ana", "!hit")
        await twitch.say("bo", "!chips")
        await asyncio.sleep(0.5)
    await twitch.say("ana", "!stand")
    await twitch.heard("ana wins 100")
    assert twitch.chat().count("cannot be saved") == 1


async def test_a_reply_that_waits_when_the_disk_fills_is_said_once(twitch, start, monkeypatch):
    bot = await start(WIN)
    twitch.rules.modes["streamer"] = "emote_only_mode"
    await twitch.say("ana", "!blackjack 100")
    await bot.shows("are waiting")
    with full_disk(monkeypatch, bot.database):
        twitch.rules.modes.clear()
        await bot.shows("database")
    await twitch.heard("Dealer shows")
    await twitch.say("ana", "!stand")
    await twitch.heard("ana wins 100")
    assert twitch.chat().count("Dealer shows") == 1


async def test_a_stop_is_obeyed_at_any_moment_of_connecting(twitch, start):
    bot, eventsub = await start(), twitch.eventsub
    await bot.disconnect()

    async def lead_up():
        await until(lambda: not eventsub.sessions)
        bot.connect()
        await next_change(lambda: eventsub.connections)

    def subscriptions():
        return sum(len(session.subscriptions) for session in eventsub.sessions.values())

    assert await stop_at_each_turn(bot, lead_up, subscriptions) > 3


async def test_connecting_again_in_one_process_says_what_was_left(twitch, start):
    bot = await start(WIN)
    await bot.disconnect()
    tasks = len(asyncio.all_tasks())
    for _ in range(3):
        await until(lambda: not twitch.eventsub.sessions)
        bot.connect()
        await twitch.listening()
        if not twitch.rules.modes:
            twitch.rules.modes["streamer"] = "emote_only_mode"
            await twitch.say("ana", "!blackjack 100")
        await bot.shows("are waiting")
        await bot.disconnect()
    await until(lambda: len(asyncio.all_tasks()) <= tasks)
    assert bot.status.state == "off"

    twitch.rules.modes.clear()
    bot.connect()
    await twitch.heard("Dealer shows")
    await twitch.listening()
    await twitch.say("ana", "!stand")
    await twitch.heard("ana wins 100")
    assert twitch.chat().count("Dealer shows") == 1
