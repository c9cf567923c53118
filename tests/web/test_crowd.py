"""A crowd in the room and on the overlay."""

import json
from datetime import timedelta

import pytest
from playwright.async_api import expect

from tests.web.browsing import SMALL_PHONE, button, command, play_with_others, shows


async def test_a_hand_is_played_on_a_phone_and_watched_on_the_overlay(serve, browser):
    host = await serve("TS 9D 2C 8H 7D", joinWindowSec=600, crowdTurnSec=600)
    page = await browser.enter(host.url, "Ana", viewport=SMALL_PHONE)
    overlay = await browser.open(host.url + host.overlay_path())
    await play_with_others(page, "Everyone on one hand")
    await expect(overlay.locator(".invitation b")).to_have_text("!crowd 100")
    await host.say("bo", "!crowd 10")
    await button(page, "Deal").click()

    await shows(overlay, ".everyone", "TS 2C")
    await button(page, "Hit").click()
    await expect(overlay.locator(".bars .hit b")).to_have_text("1")
    await expect(overlay.locator(".ring")).to_be_visible()
    await page.reload()
    await expect(page.locator(".crowd-table .own")).to_have_text("You: Hit · 100 chips")
    await expect(button(page, "Stand")).to_have_count(0)

    await host.say("bo", "!stand")
    await button(page, "Stand").click()
    await expect(page.locator(".crowd-table .own")).to_have_text("Win +100")
    await expect(overlay.locator(".winners")).to_have_text("Ana+100")
    await expect(button(page, "Play again")).to_be_visible()


async def test_the_overlay_advises_the_communitys_own_words(serve, browser):
    host = await serve("TS 9D 2C 8H", language="pt-BR", joinWindowSec=600, crowdTurnSec=600)
    overlay = await browser.open(host.url + host.overlay_path())
    await host.say("bo", "!multidao 100")
    await expect(overlay.locator(".invitation b")).to_have_text("!multidão 100")
    await host.say("bo", "!distribuir")
    await expect(overlay.locator(".bars .hit")).to_contain_text("!pedir")


async def test_the_browser_checks_a_crowds_receipt_and_each_has_its_own_link(serve, browser):
    host = await serve(joinWindowSec=600)
    for name in "bo", "cy":
        await host.say(name, "!crowd 10")
    page = await browser.enter(host.url, "Ana")
    await button(page, "Join").click()
    await expect(page.locator(".crowd-table .own")).to_contain_text("You are in")
    await host.configure(crowdTurnSec=5)
    await host.say("bo", "!deal")
    host.ahead += timedelta(seconds=5)
    await button(page, "Review").wait_for()
    await button(page, "Verify").click()
    await button(page, "Check this deal").click()
    await expect(page.locator(".findings.fair")).to_be_visible()

    receipt = json.loads((await host.say("cy", "!verify")).replies[0].file.content)
    client, path = await host.client(), f"/receipt/1/{receipt['digest']}"
    assert await (await client.get(f"{path}/1")).json() == receipt
    assert [(await client.get(path + tail)).status for tail in ("", "/2", "/3")] == [404] * 3


async def test_standings_keep_their_rows_as_they_move(serve, browser):
    host = await serve("TS 9D TC 8H  5S 9D 6C 8H TD")
    mod = await host.player("Mod", admin=True)
    await mod.say("!tournament 2")
    overlay = await browser.open(host.url + host.overlay_path())
    for name in "ana", "bo":
        await host.say(name, "!enter")
    await mod.say("!deal")
    await host.say("ana", "!stand")
    await host.say("bo", "!surrender")
    row = await overlay.locator(".standings li[data-at='1']").element_handle()
    await mod.say("!deal")
    await host.say("ana", "!stand")
    await host.say("bo", "!double")
    await expect(overlay.locator(".awards bdi")).to_have_text("bo")
    assert await row.get_attribute("data-at") == "0"


async def test_a_doubled_stake_is_shown_doubled(serve, browser):
    host = await serve("5S 9D 6C 8H TD", joinWindowSec=600, crowdTurnSec=600)
    await host.say("bo", "!crowd 10")
    page = await browser.enter(host.url, "Ana")
    await button(page, "Join").click()
    await expect(page.locator(".crowd-table .own")).to_have_text("You are in · 100 chips")
    await host.say("bo", "!deal")
    await expect(button(page, "Double")).to_have_text("Double100")
    await button(page, "Double").click()
    await expect(page.locator(".crowd-table .own")).to_have_text("You: Double · 200 chips")


@pytest.mark.parametrize("ahead", [1, 12])
async def test_a_tournament_ends_on_your_own_hand_and_place_on_a_phone(serve, browser, ahead):
    # Ana stands on 12 and wins. Those ahead of her double to 19, and Cy hits until he is bust.
    host = await serve("TS 6D 2C TH 7D KD TC", crowdTurnSec=600)
    mod = await host.player("Mod", admin=True)
    await mod.say("!tournament 1")
    page = await browser.enter(host.url, "Ana", viewport=SMALL_PHONE)
    await command(page, "enter")
    await expect(page.locator(".crowd-table .own")).to_contain_text("You are in")
    doublers = [f"doubler{number}" for number in range(ahead)]
    for name in (*doublers, "cy"):
        await host.say(name, "!enter")
    await mod.say("!deal")
    for name in doublers:
        await host.say(name, "!double")
    await host.say("cy", "!hit")
    await button(page, "Stand").click()
    await shows(page, ".everyone", "TS 2C 7D")
    await host.say("cy", "!hit")
    await expect(page.locator(".awards")).to_be_visible()

    for _ in ("as it ends", "after a reload"):
        await expect(page.locator(".crowd-table .own")).to_have_text("Win")
        await shows(page, ".everyone", "TS 2C")
        await expect(page.locator(".everyone .total")).to_have_text("12")
        await expect(page.locator(".standings h3")).to_contain_text(f"You: #{ahead + 1}, +100")
        widths = "rows => new Set(rows.map((row) => row.offsetWidth)).size"
        assert await page.locator(".standings li").evaluate_all(widths) == 1
        await page.reload()
