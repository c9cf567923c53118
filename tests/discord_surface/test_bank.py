"""A server bets its UnbelievaBoat cash."""

import asyncio

from tests.banks.standins import TOKEN, UnbelievaBoat
from tests.support.program import until
from upcard.config import load_config
from upcard.features.banks import setup
from upcard.features.banks.calls.timing import Timing
from upcard.features.banks.calls.worker import BankWorker


async def test_a_slash_bet_and_a_double_buy_in_and_the_job_pays_back(discord, start):
    bot, ana = await start("6S 9D 5H 8C TS"), discord.person("ana")
    bank = await UnbelievaBoat(**{str(ana.user.id): 500}).start()
    bank.server = str(discord.channel.server.id)
    bot.push_async_callback(bank.stop)
    worker = await bot.enter_async_context(BankWorker(bot.runtime, load_config, Timing(poll=0.05)))
    bot.callback(asyncio.create_task(worker.run()).cancel)
    wish = setup.Wish("unbelievaboat", bot.place.community, bank.address, TOKEN)
    await setup.connect(bot.runtime, load_config(), wish)

    table = await ana.slash("blackjack", bet=100).shown()
    await ana.click(table, next(label for label in table.labels if "Double" in label))
    await until(lambda: "21" in table.text)
    assert "400 chips here, 300 in UnbelievaBoat" in await ana.slash("chips").told()
    bot.skip(601)
    await until(lambda: list(bank.points.values()) == [700])
