"""A crowd plays in one message, and each player is answered in private."""

from tests.support.program import until


async def test_clicks_are_confirmed_in_private_and_one_message_shows_the_hand(discord, start):
    bot = await start("TS 9D 2C 8H 7D", chips="on")
    ana, bo = discord.person("ana"), discord.person("bo")
    assert "you are in" in await ana.slash("crowd", bet=50).told()
    await bot.delivered()
    [table] = discord.channel.posts
    assert "100 chips" in await bo.click(table, "Bet 100").told()
    await ana.click(table, "Deal").shown()
    await until(lambda: "Hit" in table.labels)
    uploads, old_hit = table.uploads, table.button("Hit")

    assert "your answer on 12: hit" in await ana.click(table, "Hit").told()
    await until(lambda: "1 of 2 answered" in table.text)
    assert table.uploads == uploads
    await bo.click(table, "Stand").told()
    await until(lambda: "7♦" in table.text)
    assert "out of date" in await ana.press(table, old_hit).told()
    await ana.click(table, "Stand").told()
    await until(lambda: "Stood on 19 (1 player): Win" in table.text)
    assert "Loss, −100 chips" in await bo.click(table, "My result").told()
    assert (bot.chips(ana), bot.chips(bo)) == (1050, 900)
    assert discord.channel.posts == [table]


async def test_typed_answers_count_once_the_card_is_out_and_get_no_reply(discord, start):
    bot = await start("TS 9D TC 8H", chips="on")
    ana = discord.person("ana")
    await ana.slash("crowd", bet=50).told()
    await bot.delivered()
    [table] = discord.channel.posts
    await ana.click(table, "Deal").shown()
    await bot.delivered()
    ana.type(f"{discord.bot.mention} stand")
    await until(lambda: "Stood on 20" in table.text)
    assert discord.channel.posts == [table]


async def test_enter_with_no_tournament_is_answered_in_private(discord, start):
    await start()
    assert "no tournament" in await discord.person("ana").slash("enter").told()
