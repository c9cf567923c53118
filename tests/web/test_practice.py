"""Practice in the room, in Chromium."""

import pytest
from playwright.async_api import expect

from tests.web.browsing import button, command, hears

PHONE = {"width": 375, "height": 667}


async def open_practice(page, way):
    await button(page, "Practice").first.click()
    await button(page, way).click()


async def test_a_slip_in_a_drill_is_marked_on_the_chart_whose_cells_open(serve, browser):
    host = await serve("TS 6D 6C 6S 5D 5C")
    ana = await browser.enter(host.url, "Ana", viewport=PHONE)
    sheet = ana.locator("#sheet")
    await open_practice(ana, "Drill me")
    await button(sheet, "Hit").click()
    await expect(sheet).to_contain_text("With 16 against a 6, stand")
    await button(sheet, "Double").click()
    await expect(sheet.locator(".lesson .right, .lesson .wrong")).to_have_text(["✗", "✓"])

    await command(ana, "chart")
    await button(sheet, "16 against 6: Stand. Your slip").click()
    await expect(sheet.locator(".worths li").first).to_contain_text("Stand")
    await expect(sheet.locator(".worths li")).to_have_count(4)
    assert await sheet.locator(".content").evaluate("e => e.scrollWidth <= e.clientWidth")


async def test_coach_me_remarks_right_after_a_slip(serve, browser):
    host = await serve("TS 6D 3C TH 2D")
    ana = await browser.enter(host.url, "Ana")
    await open_practice(ana, "Coach me")
    await expect(ana.locator("#sheet")).to_be_hidden()
    await command(ana, "blackjack 100")
    await button(ana, "Hit").click()
    await hears(ana, "it was better to stand")
    await expect(ana.locator("#caption")).to_contain_text("it was better to stand")


@pytest.mark.parametrize("is_right", [True, False])
async def test_the_count_is_asked_after_twenty_cards(serve, browser, is_right):
    host = await serve()
    ana = await browser.enter(host.url, "Ana")
    sheet = ana.locator("#sheet")
    await open_practice(ana, "Hi-Lo counting")
    await expect(sheet).to_contain_text("Our tables reshuffle")
    await ana.evaluate("() => { window.setInterval = (tick) => { window.nextCard = tick; }; }")
    await button(sheet, "Fast").click()
    ranks = await ana.evaluate(
        """() => Array.from({ length: 20 }, () => {
          const rank = document.querySelector(".counting .card").dataset.card[0];
          nextCard();
          return rank;
        })"""
    )
    answer = sum((rank in "23456") - (rank in "TJQKA") for rank in ranks) + (not is_right)
    for _ in range(abs(answer)):
        await button(sheet, "One more" if answer > 0 else "One less").click()
    await button(sheet, "Check").click()
    await expect(sheet).to_contain_text("Right, the count is" if is_right else "card by card")
