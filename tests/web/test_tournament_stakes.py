"""A tournament's stakes in the room and on the overlay."""

from playwright.async_api import expect

from tests.web.browsing import SMALL_PHONE, button


async def test_a_stake_is_pressed_on_a_phone_and_kept_off_the_overlay(serve, browser):
    host = await serve("TS 9D TC 8H", crowdTurnSec=600)
    mod = await host.player("Mod", admin=True)
    await mod.say("!tournament 2")
    page = await browser.enter(host.url, "Ana", viewport=SMALL_PHONE)
    overlay = await browser.open(host.url + host.overlay_path())
    await button(page, "Enter").click()
    await button(page, "Stake 200").click()
    await expect(page.locator(".crowd-table .own")).to_have_text("You are in · Stake 200")
    await expect(overlay.locator(".board")).to_contain_text("!bet 300")
    await expect(overlay.locator(".crowd-table")).not_to_contain_text("200")

    await mod.say("!deal")
    await button(page, "Stand").click()
    await expect(overlay.locator(".standings li b")).to_have_text("+200")
    await expect(button(page, "Stake 500")).to_be_visible()
