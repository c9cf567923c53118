"""axe-core finds no serious fault on any page."""

import pytest
from axe_playwright_python.async_playwright import Axe
from playwright.async_api import expect

from tests.web.browsing import DESKTOP, PHONE, button, command, submit


async def check(page):
    # Preloading would put styles inline, which the pages forbid. Only experimental rules need it.
    options = {"resultTypes": ["violations"], "preload": False}
    found = (await Axe().run(page, options=options)).response["violations"]
    faults = [
        (fault["id"], node["html"], node["failureSummary"])
        for fault in found
        if fault["impact"] in ("serious", "critical")
        for node in fault["nodes"]
    ]
    assert faults == []


@pytest.mark.parametrize("viewport", [DESKTOP, PHONE], ids=["desktop", "phone"])
async def test_the_room(serve, browser, viewport):
    host = await serve("TS 9D KH 8C " * 2, turnTimeoutSec=600)
    await host.say("bo", "!bj 100")
    page = await browser.open(host.url, viewport)
    await submit(page, "Name", "bo")
    await expect(page.get_by_role("alert")).to_be_visible()
    await check(page)
    await submit(page, "Name", "Ana")
    await expect(button(page, "Play alone")).to_be_visible()
    await check(page)
    for line, sign in (
        ("bj 100", ".seat.own"),
        ("stand", ".verdict"),
        ("review", "#sheet .card"),
        ("newgame", "button.set-card"),
        ("cancel", ".results"),
        ("puzzle", ".found"),
    ):
        await command(page, line)
        await expect(page.locator(sign).first).to_be_visible()
        await check(page)


async def test_a_rooms_menu(serve, browser):
    page = await browser.enter((await serve()).url, "Ana", viewport=PHONE)
    await submit(page, "Say something", "hello")
    await button(page, "Menu").click()
    await button(page, "Open your own room").click()
    for pressed, sign in (("Open the room", "Copy link"), ("Back", "Rules"), ("Rules", "Save")):
        await button(page, pressed).click()
        await expect(button(page, sign)).to_be_visible()
        await check(page)


async def test_the_overlay_and_the_dashboard(serve, browser):
    host = await serve("TS 9D KH 8C " * 2, turnTimeoutSec=600)
    for line in ("!bj 100", "!stand", "!bj 100", "!newgame"):
        await host.say("ana", line)
    page = await browser.open(host.url + host.overlay_path())
    await expect(page.locator(".set-table")).to_be_visible()
    await check(page)
    sections = ("settings", "messages", "balances", "communities", "rooms")
    for url in (f"{host.url}/admin", host.admin_link, *(f"{host.url}/admin/{s}" for s in sections)):
        await page.goto(url)
        if url.endswith("messages"):
            # They are all alike, and checking every one takes axe long.
            await page.get_by_label("Find a message").fill("wins")
        await check(page)
