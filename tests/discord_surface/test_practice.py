"""Practice on Discord: one private message, which each press turns into the next."""


async def test_practice_leads_to_a_private_drill_and_the_chart(discord, start):
    await start("TS 6D 6C 6S 5D 5C")
    ana = discord.person("ana")
    message = await ana.slash("practice").shown()
    await ana.click(message, "Drill me").shown()
    assert message.labels == ["Hit", "Stand", "Double", "Surrender"]
    await ana.click(message, "Hit").shown()
    assert "With 16 against a 6, stand" in message.text
    assert "6♠ 5♣ (11) against 5♦" in message.text
    chart = await ana.slash("bj chart").shown()
    assert chart.files[0].content.startswith(b"\x89PNG")
    assert discord.channel.posts == []
