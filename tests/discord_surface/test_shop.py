"""The shop's page on Discord, and the roles that it sells."""

from tests.discord_surface.test_returning import QUICK, server, settled
from tests.returning.playing import DAY
from tests.support.program import until
from upcard.features.shop import editing
from upcard.features.shop.sql import Item

__all__ = ["server"]


async def selling(start, role, **terms):
    bot = await start(timing=QUICK, chips="on")
    item = Item("vip", "role", role, 400, server=bot.place.community, **terms)
    await bot.runtime.apply(bot.place, lambda scope: editing.save(scope, item))
    return bot


async def test_a_role_is_bought_with_a_button_and_ends_after_its_days(discord, server, start):
    bot, ana = await selling(start, "Champion", days=3), discord.person("ana")
    page = await ana.slash("shop").shown()
    await ana.click(page, "#9 · Buy for 400")
    await until(lambda: ana.user.roles == ("Champion",))
    await settled(bot)
    assert "already have" in (await ana.click(page, "#9 · Buy for 400").shown()).text
    bot.skip(4 * DAY)
    await until(lambda: ana.user.roles == ())
    assert bot.chips(ana) == 600


async def test_a_role_that_the_bot_cannot_give_is_refunded(discord, server, start):
    bot, ana = await selling(start, "Owners"), discord.person("ana")
    await ana.slash("bj", command="buy owners")
    await until(lambda: any("could not give" in post.text for post in discord.channel.posts))
    assert (bot.chips(ana), ana.user.roles, discord.calls["add_role"]) == (1000, (), 0)


async def test_a_block_suspends_a_role_and_forgetme_ends_it(discord, server, start):
    bot, ana = await selling(start, "Champion"), discord.person("ana")
    mod = discord.person("mod", roles=("Managers",))
    await ana.slash("bj", command="buy champion")
    await until(lambda: ana.user.roles)
    await settled(bot)
    await mod.slash("bj", command="block ana 5m")
    await until(lambda: not ana.user.roles)
    bot.skip(301)
    await until(lambda: ana.user.roles)
    await ana.slash("bj", command="forgetme confirm")
    await until(lambda: not ana.user.roles)
