"""A bank behind a Twitch chat: a slow one holds up nobody, and a renamed viewer is found."""

from functools import partial

from tests.banks.standins import TOKEN, Firebot, StreamElements
from tests.support.program import until
from tests.twitch.standin import user_id
from upcard.config import load_config
from upcard.engine.platforms import TWITCH
from upcard.features.banks import setup
from upcard.features.banks.calls.timing import Timing
from upcard.features.banks.calls.worker import BankWorker
from upcard.surfaces.registry import login_of
from upcard.surfaces.text_chat import inbox


async def test_more_buy_ins_than_the_inbox_has_slots_hold_up_nobody(twitch, start):
    viewers = [f"viewer{n}" for n in range(inbox.MAX_AT_ONCE + 2)]
    bot, bank = await start(), await Firebot(**{user_id(name): 50 for name in viewers}).start()
    bot.push_async_callback(bank.stop)
    await bot.enter_async_context(
        BankWorker(bot.runtime, load_config, Timing(call=60, patience=90))
    )
    wish = setup.Wish("firebot", f"twitch:{user_id('streamer')}", bank.address)
    await setup.connect(bot.runtime, load_config(), wish)
    bank.open.clear()
    for name in viewers:
        await twitch.say(name, "!buyin 20")
    await twitch.say("ana", "!help cashout")
    await twitch.heard("Send your chips back")
    assert bank.applied == []
    bank.open.set()
    await until(lambda: bot.chips(viewers[-1]) == 20)
    await twitch.heard("brings 20 chips from Firebot")


async def test_streamelements_pays_the_login_that_twitch_has_for_the_viewer_now(twitch, start):
    bot, bank = await start(), await StreamElements(ana=500, anna=0).start()
    bot.push_async_callback(bank.stop)
    config, community = load_config(), f"twitch:{user_id('streamer')}"
    bank.owner = user_id("streamer")
    await bot.enter_async_context(BankWorker(bot.runtime, load_config))
    await setup.connect(
        bot.runtime, config, setup.Wish("streamelements", community, bank.address, TOKEN)
    )
    await twitch.say("ana", "!buyin 100")
    await twitch.heard("brings 100 chips")
    twitch.logins |= {user_id("ana"): "anna", "42": "ana"}
    twitch.auth.access.clear()  # the look-up renews the bot's token, as any call does
    await setup.disconnect(bot.runtime, config, community, partial(login_of, config))
    assert bank.points == {"ana": 400, "anna": 100}
    assert await login_of(config, TWITCH, "404") is None
