"""The three places, joined as their owners would. benchmarks/together.py adds Twitch's outages."""

import re

from playwright.async_api import expect

from tests.together import play
from tests.together.places import CODE
from tests.web.browsing import PHONE, command, hears


async def names_stay_text(places, overlays):
    """A command for Twitch, a ping for Discord and markup for the pages, each from elsewhere."""
    bob = places.discord.person("Bob", nick="/ban eva")
    names = ("/ban eva", "@everyone <b>x</b>", places.amy.user.mention)
    pages = [await places.browser.enter(places.served.url, n, viewport=PHONE) for n in names[1:]]
    post = await bob.slash("bj create_table").shown()
    await places.twitch.heard("» /ban eva (Discord) hosts")
    for page in pages:
        await command(page, "join_table")
        await hears(page, "takes seat")
    await places.on_twitch("eva", "!join_table", "eva takes seat")
    await places.on_twitch("streamer", "!deal", "Dealer shows")
    for page in (places.page, *overlays):
        for name in (*names, "eva"):
            await expect(page.locator(".seat").filter(has_text=name).first).to_be_visible()
        await expect(page.locator("b", has_text=re.compile("^x$"))).to_have_count(0)

    await places.on_twitch("streamer", "!delete_table", "table is closed")
    for overlay in overlays:  # the result, though the table was opened in one place only
        await expect(overlay.locator(".dealer [data-card]").nth(1)).to_be_visible()
    await places.until(lambda: "Stand" not in post.labels)
    assert {who for each in places.discord.channel.posts for who in each.pinged} <= {bob.user.id}
    for page in pages:
        await page.context.close()


async def back_in_from_a_new_browser(places):
    """Rui links the room to Discord, loses the browser, and asks Discord for a code."""
    rui = places.discord.person("Rui")

    async def link(page):
        code = CODE.search(await rui.slash("link").told())[1]
        await places.in_room(f"link {code}", "is YOU", page)
        await rui.slash("link", code="confirm").shown()
        await places.in_room("link confirm", "are now one player", page)

    await link(places.page)
    await places.in_room("daily", "collects")
    await expect(places.page.locator("#purse")).to_have_text("1,100 chips")
    phone = await places.browser.enter(places.served.url, "Rui again")
    await link(phone)
    await expect(phone.locator("#purse")).to_have_text("1,100 chips")


async def test_one_process_plays_every_game_in_all_three_across_a_kill(places, tmp_path):
    await places.start(tmp_path)
    await places.connect()
    overlays = [await places.browser.open(link) for link in await places.overlay_links()]
    assert len(overlays) == 3
    await names_stay_text(places, overlays)
    for overlay in overlays:
        await overlay.context.close()
    await back_in_from_a_new_browser(places)
    await play.play_everything(places)


async def test_so_do_two_processes_on_postgresql(places, tmp_path, postgres_server):
    await places.start(tmp_path, postgres_server.migrated_database(), apart=True)
    await places.connect()
    bob = places.discord.person("Bob")
    await places.link(bob, "bob")
    await places.on_twitch("bob", "!daily", "collects")
    assert "has 1,100" in await bob.slash("chips").told()
    await play.play_everything(places)
