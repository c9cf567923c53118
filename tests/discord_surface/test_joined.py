"""A Discord server that is joined to a Twitch channel."""

import re

from tests.support.program import until
from upcard.runtime.messages import Person, Place, Request


async def test_a_twitch_players_table_is_shown_and_played_here_and_pings_no_stranger(
    discord, start
):
    bot = await start("TS TD 9D TH TC 8C")
    stream, amy = Place("twitch:7", "twitch:7", "amy"), Person("twitch:7", "amy", moderator=True)

    async def on_twitch(line):
        assert not (await bot.runtime.submit(Request(line, stream, amy, line))).refused

    ana = discord.person("ana", roles=["Managers"])
    code = re.search(r"connect ([A-Z0-9]{6,12})", await ana.slash("connect").told())[1]
    await on_twitch(f"!connect {code}")
    ana.type("!connect confirm")
    await until(lambda: len(discord.channel.posts) == 2)

    await on_twitch("!create_table")
    (table,) = await until(
        lambda: [post for post in discord.channel.posts if "Join" in post.labels]
    )
    await ana.click(table, "Join").shown()
    await on_twitch("!deal")
    await until(lambda: "Stand" in table.labels)
    view = (await bot.runtime.view(stream.channel)).tables[0]
    await bot.runtime.shown(stream.channel, view.id, view.step)
    await until(lambda: "amy (Twitch) to play" in table.text)
    assert table.pinged == set()
    await on_twitch("!stand")
    await until(lambda: "amy (Twitch) to play" not in table.text)
    await ana.click(table, "Stand").shown()
    assert table.text.count("Win") >= 2
    assert discord.channel.posts[2:] == [table]
