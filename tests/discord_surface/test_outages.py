"""No turn runs out, and no stake is lost, because the bot's connection or message failed."""

import asyncio

import pytest

from tests.discord_surface import world
from tests.discord_surface.limits import Refused, rate_limited
from tests.support.program import until

ANA_HAS_8 = "5S TD 3H TC 2D 2C"  # against 20
PROMPT = {"late_after": 0.05, "silence": 0.1}


async def time_passes(bot, seconds):
    """Long enough for deadlines to be looked at."""
    bot.skip(seconds)
    await asyncio.sleep(0.5)


async def open_hand(discord, start):
    bot = await start(ANA_HAS_8, chips="on", timing=PROMPT)
    ana = discord.person("ana")
    table = await ana.slash("blackjack", bet=100).shown()
    await bot.delivered()
    return bot, ana, table


@pytest.mark.parametrize("how", ["closed", "silent"])
async def test_a_turn_waits_for_the_gateway_and_is_then_whole(discord, start, how):
    bot, _, table = await open_hand(discord, start)
    discord.gateway.away = True
    if how == "closed":
        await discord.gateway.hang_up()
    else:
        discord.gateway.fall_silent()
        await asyncio.sleep(PROMPT["silence"])
    await time_passes(bot, 60)
    await until(lambda: bot.status.state == "connecting")
    assert "Hit" in table.labels

    discord.gateway.away = False
    await bot.connected()
    await time_passes(bot, 20)
    assert "Hit" in table.labels
    assert "ran out of time" not in table.text
    bot.skip(31)
    await until(lambda: "ana ran out of time" in table.text)


async def test_a_turn_waits_while_discord_has_lost_the_server(discord, start):
    bot, _, table = await open_hand(discord, start)
    (session,), server = discord.gateway.connected, discord.servers[0]
    session.dispatch("GUILD_DELETE", {"id": server.id, "unavailable": True})
    await time_passes(bot, 0)
    await time_passes(bot, 60)
    session.dispatch("GUILD_CREATE", server.wire())
    await time_passes(bot, 0)
    assert "Hit" in table.labels
    bot.skip(31)
    await until(lambda: "ana ran out of time" in table.text)


async def test_a_quiet_gateway_that_answers_the_probe_holds_nothing(discord, start):
    bot, _, table = await open_hand(discord, start)
    await asyncio.sleep(2 * PROMPT["silence"])
    bot.skip(31)
    await until(lambda: "ana ran out of time" in table.text)


async def test_a_turn_starts_when_a_rate_limited_deal_gets_out(discord, start):
    bot = await start(ANA_HAS_8, chips="on", timing=PROMPT)
    discord.outages["post"] = rate_limited(1)
    discord.person("ana").type("!blackjack 100")
    await until(lambda: discord.calls["post"])
    await time_passes(bot, 0)
    await time_passes(bot, 40)
    discord.outages.clear()
    (table,) = await until(lambda: discord.channel.posts)
    await until(lambda: "Time runs out" in table.text)
    await time_passes(bot, 20)
    assert "Hit" in table.labels
    bot.skip(11)
    await until(lambda: "ana ran out of time" in table.text)


async def test_a_click_brings_a_rate_limited_table_up_to_date(discord, start):
    bot = await start(ANA_HAS_8, timing=PROMPT | {"finish": 0})
    ana = discord.person("ana")
    table = await ana.slash("blackjack").shown()
    discord.outages["edit"] = rate_limited(600)
    ana.type("!hit")
    await until(lambda: discord.calls["edit"])
    await time_passes(bot, 0)
    assert "out of date" in await ana.click(table, "Hit").told()
    assert "(10)" in table.text
    await ana.click(table, "Hit").shown()
    assert "(12)" in table.text


async def test_a_hand_never_shown_is_refunded_and_bets_wait_for_a_reply(discord, start):
    bot = await start(f"{ANA_HAS_8} 5S TD 3H TC", chips="on", timing=PROMPT)
    ana = discord.person("ana")
    discord.outages["post"] = Refused(403, 50001, "Missing Access")
    ana.type("!blackjack 100")
    await until(lambda: discord.calls["post"])
    await time_passes(bot, 0)
    await time_passes(bot, 60)
    assert bot.chips(ana) == 900
    bot.skip(100)
    await until(lambda: bot.chips(ana) == 1000)

    await bot.delivered()
    posts = discord.calls["post"]
    ana.type("!blackjack 100")
    await until(lambda: discord.calls["post"] > posts)
    assert bot.chips(ana) == 1000

    discord.outages.clear()
    await ana.slash("blackjack", bet=100).told()
    await time_passes(bot, 0)
    await ana.slash("blackjack", bet=100).shown()
    assert bot.chips(ana) == 900


async def test_a_table_is_shown_when_its_permission_comes_back(discord, start):
    bot, ana, table = await open_hand(discord, start)
    discord.deny(discord.channel, world.ATTACH)
    ana.type("!hit")
    await until(lambda: discord.broken)
    discord.broken.clear()
    await time_passes(bot, 0)
    await time_passes(bot, 60)
    discord.deny(discord.channel, 0)
    await until(lambda: "(10)" in table.text and "Time runs out" in table.text)
    assert "Hit" in table.labels


async def test_a_click_during_the_stop_is_answered(discord, start):
    bot, ana, table = await open_hand(discord, start)
    stopping = asyncio.Event()
    discord.faults = {"post": lambda _: stopping.wait()}
    ana.type("!chips")
    await until(lambda: not discord.faults)
    stopped = asyncio.create_task(bot.disconnect())
    await asyncio.sleep(0.05)
    assert "The bot is stopping" in await ana.click(table, "Hit").told()
    stopping.set()
    await stopped
    assert "(8)" in table.text


async def test_whose_hand_was_called_off_can_bet_again_once_a_table_says_so(discord, start):
    bot = await start(ANA_HAS_8, chips="on", timing=PROMPT)
    discord.outages["post"] = Refused(503, 0, "Service Unavailable")
    ana = discord.person("ana")
    ana.type("!blackjack 100")
    await until(lambda: discord.calls["post"])
    await time_passes(bot, 0)
    bot.skip(200)
    await until(lambda: bot.chips(ana) == 1000)
    discord.outages.clear()
    (table,) = await until(lambda: discord.channel.posts)
    assert "called off" in table.text
    await bot.delivered()
    assert "Hit" in (await ana.click(table, "Play again").shown()).labels
