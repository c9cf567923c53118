"""A browser that is linked to a chat account plays as that player."""

import re

from playwright.async_api import expect

from tests.web.browsing import button, command, hears, shows
from upcard.runtime.messages import Place

SERVER = Place("discord:1", "discord:10")


async def test_an_open_page_follows_a_link_and_an_unlink(serve, browser):
    host = await serve("TS 9D KH 8C", turnTimeoutSec=600)
    page = await browser.enter(host.url, "Ana")
    await command(page, "daily")
    await expect(page.locator("#purse")).to_have_text("1,100 chips")
    asked = await host.say("ana_chat", "!link", SERVER)
    code = re.search(r"link (\S+)$", asked.voice.say(asked.replies[0].phrase))[1]
    await command(page, f"link {code}")
    await page.get_by_role("dialog").locator("button.danger").click()
    await hears(page, "must type")
    await host.say("ana_chat", "!link confirm", SERVER)
    await hears(page, "are now one player")

    await button(page, "Play alone").click()
    await shows(page, ".seat.own", "TS KH")
    assert (await host.scene("blackjack")).seats[0].player == "discord:ana_chat"
    await page.reload()
    await button(page, "Stand").click()
    await expect(page.locator(".me")).to_have_text("Ana 1,200 chips")
    await command(page, "unlink confirm")
    await hears(page, "The chips stay with")
    await page.reload()
    await expect(page.locator(".me")).to_have_text("Ana 1,200 chips")
