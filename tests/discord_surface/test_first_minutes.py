"""What a new member meets: stakes, a finished hand's buttons, private answers, and advice."""

import re

import pytest

from tests.discord_surface.test_commands import answer_to

WIN = "TS 9D TH 8C "
HASH = re.compile(r"[0-9a-f]{32}")


async def test_a_bare_blackjack_offers_stakes_and_a_second_press_takes_no_more(discord, start):
    bot = await start(WIN, chips="on")
    ana = discord.person("ana")
    offer = await ana.slash("blackjack").shown()
    assert (offer.viewer, discord.channel.posts, bot.chips(ana)) == (ana.user, [], 1000)
    table = await ana.click(offer, "Bet 50").shown()
    assert "finish your hand" in await ana.click(offer, "Bet 50").told()
    assert (discord.channel.posts, bot.chips(ana)) == ([table], 950)


async def test_a_finished_hand_has_four_buttons_and_no_hash(discord, start):
    bot = await start(WIN * 3, chips="on")
    ana = discord.person("ana")
    table = await ana.slash("blackjack", bet=50).shown()
    await ana.click(table, "Stand").shown()
    assert table.labels == ["Play again", "Change bet", "Review", "Verify"]
    assert not HASH.search(table.text)
    assert "stand ✓" in await ana.click(table, "Review").told()
    assert HASH.search(await ana.click(table, "Verify").told())

    assert await ana.click(table, "Play again").shown() is table
    assert bot.chips(ana) == 1000
    await ana.click(table, "Stand").shown()
    offer = await ana.click(table, "Change bet").shown()
    assert offer.viewer is ana.user
    assert "100 chips" in (await ana.click(offer, "Bet 100").shown()).text
    assert bot.chips(ana) == 1000


async def test_another_member_gets_a_hand_of_their_own_and_cannot_move_this_one(discord, start):
    bot = await start(WIN * 2, chips="on")
    ana, bob = discord.person("ana"), discord.person("bob")
    table = await ana.slash("blackjack", bet=50).shown()
    assert "ana's" in await bob.click(table, "Hit").told()
    await ana.click(table, "Stand").shown()
    result = table.text
    own = await bob.click(table, "Play again").shown()
    assert (own.viewer, "bob" in own.text, "ana" in own.text) == (None, True, False)
    assert (table.text, bot.chips(ana), bot.chips(bob)) == (result, 1050, 950)


@pytest.mark.parametrize("command", ["daily", "chips", "bj balance"])
async def test_chips_are_shown_to_the_asker_alone(discord, start, command):
    bot = await start(chips="on")
    assert re.search("1,[01]00", await discord.person("ana").slash(command).told())
    await bot.delivered()
    assert discord.channel.posts == []


async def test_where_chips_are_off_only_a_moderator_can_press_them_on(discord, start):
    await start()
    ana, mod = discord.person("ana"), discord.person("mod", roles=["Managers"])
    instead = await ana.slash("daily").shown()
    assert "Win Points" in instead.text
    assert instead.labels == ["Play blackjack", "Ranking"]
    await ana.click(instead, "Ranking").shown()
    assert discord.channel.posts == []

    in_public = await answer_to(mod, "!chips")
    assert "only moderators" in await ana.click(in_public, "Switch chips on").told()
    await mod.click(await mod.slash("chips").shown(), "Switch chips on").shown()
    assert "1,100" in await ana.slash("daily").told()


async def test_advice_is_in_the_form_that_was_used(discord, start):
    await start()
    ana = discord.person("ana")
    assert "/blackjack" in await ana.slash("hit").told()
    assert "!blackjack" in (await answer_to(ana, "!hit")).text
    assert "/bj join_table" in (await ana.slash("create_table").shown()).text
