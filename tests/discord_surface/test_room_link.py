"""`/room` on Discord itself. What its link does is in tests/web/test_staying_yourself.py."""

import re

from upcard.features.joining.connect_command import join_as_host
from upcard.features.rooms import room_links, rooms


async def test_room_tells_only_the_asker_a_link_that_admits_them(discord, start):
    bot = await start()
    ana, runtime = discord.person("ana"), bot.runtime
    assert "no room yet" in await ana.slash("room").told()
    await runtime.introduce(rooms.FIRST)
    assert not (await join_as_host(runtime, rooms.FIRST.channel, bot.place.channel, None)).refused
    await runtime.configure(bot.place, {"roomLinks": "on"})
    runtime.services.public_url = "https://cards.invalid"

    token = re.search(r"https://cards.invalid/join/([\w-]+)", await ana.slash("room").told())[1]
    assert (await room_links.find(runtime, token)).name == "ana"
