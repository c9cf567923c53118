"""A host connects Streamer.bot on the dashboard of a real `upcard serve`."""

import re

from playwright.async_api import expect

from tests.streamerbot.standin import PASSWORD, StreamerBot
from tests.support.program import Served
from tests.web.browsing import button


async def test_a_host_connects_and_is_offered_one_crowd(browser):
    async with StreamerBot() as bot, Served() as served:
        page = await browser.open(served.url + re.search(r"http\S+(/admin\S+)", served.output)[1])
        await page.goto(f"{served.url}/admin/streamerbot")
        await page.get_by_label("Address").fill(f"127.0.0.1:{bot.port}")
        await page.get_by_label("Password").fill("a guess")
        await button(page, "Connect").click()
        await expect(page.get_by_text("refuses this password")).to_be_visible()

        await page.get_by_label("Password").fill(PASSWORD)
        await button(page, "Connect").click()
        await expect(page.get_by_text("#streamer (Kick)")).to_be_visible()
        offer = page.get_by_role("link", name=re.compile("Join .* to "))
        await expect(offer).to_be_visible()
        await offer.click()
        await expect(page.locator("form[action^='/admin/places/join']")).to_be_visible()

        await page.goto(f"{served.url}/admin/streamerbot")
        assert PASSWORD not in await page.content() + served.output
