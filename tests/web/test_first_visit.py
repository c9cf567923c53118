"""A newcomer to the room meets two ways to play, and nothing that they do not need yet."""

import re

from playwright.async_api import expect

from tests.web.browsing import SMALL_PHONE, button, command, kept_hashes, play_with_others

WAYS = ["A table for chips", "A table for Win Points", "Everyone on one hand"]


def starts(*labels):
    return [re.compile(f"^{label}") for label in labels]


async def test_there_is_one_button_to_play_alone_and_one_to_play_with_others(serve, browser):
    host = await serve("TS 9D TH 8C")
    page = await browser.enter(host.url, "Ana", viewport=SMALL_PHONE)
    buttons = page.locator("#controls > button")
    await expect(buttons).to_have_text(["Play alone100", "Play with others"])
    [kept] = await kept_hashes(page)
    assert kept[:8] not in await page.locator("body").inner_html()

    await button(page, "Play alone").click()
    await button(page, "Stand").click()
    await expect(buttons).to_have_text(["Play again100", "Play with others", "Review", "Verify"])
    assert not re.search("[0-9a-f]{10}", await page.locator("body").inner_text())
    await button(page, "Play with others").click()
    await expect(page.locator(".choice")).to_have_text(starts(*WAYS))
    await host.configure(chips="off", disabledCommands="crowd")
    await expect(page.locator(".choice")).to_have_text(starts(WAYS[1]))


async def test_while_a_table_is_open_playing_with_others_leads_to_it(serve, browser):
    host = await serve("TS 9D TH 8C")
    ana, bo = [await browser.enter(host.url, name) for name in ("Ana", "Bo")]
    await command(bo, "bj 100")
    await button(bo, "Stand").click()
    await play_with_others(ana, WAYS[1])
    await expect(button(ana, "Leave")).to_be_visible()
    await expect(button(ana, "Play with others")).to_be_visible()
    await button(bo, "Play with others").click()
    await button(bo.get_by_role("dialog"), "Go to the table").click()
    await expect(button(bo, "Join")).to_be_visible()


async def test_rankings_open_on_the_week_with_few_tabs(serve, browser):
    page = await browser.enter((await serve()).url, "Ana")
    await button(page, "Ranking").click()
    await expect(button(page, "This week")).to_have_attribute("aria-pressed", "true")
    await expect(page.locator("#sheet .tabs button")).to_have_count(4)
    await button(page, "More…").click()
    await expect(button(page, "Puzzle")).to_be_visible()
