"""Every card of every board is in view, uncovered and large enough to press."""

import pytest
from playwright.async_api import expect

from tests.support import sets
from tests.web.browsing import DESKTOP, ON_ITS_SIDE, SMALL_PHONE, command
from upcard.games.setgame.board import Board

SCREENS = [SMALL_PHONE, ON_ITS_SIDE, DESKTOP]
FRAMES = [{"width": 1920, "height": 1080}, {"width": 1080, "height": 1920}]
LONG_NAME = "Maximiliana Wolfeschlegel"

FAULTS = """(leastHeight) => [...document.querySelectorAll(".place .set-card")].flatMap((card) => {
  const { left, top, right, bottom, height } = card.getBoundingClientRect();
  const mat = card.closest(".set-table").getBoundingClientRect();
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const cover = [[left + 2, y], [right - 2, y], [x, top + 2], [x, bottom - 2]]
    .map((edge) => document.elementFromPoint(...edge))
    .find((found) => !card.contains(found));
  return Object.entries({
    "out of the window": left < 0 || top < 0 || right > innerWidth || bottom > innerHeight,
    "off the mat": left < mat.left || top < mat.top || right > mat.right || bottom > mat.bottom,
    [`under ${cover?.className}`]: cover,
    [`only ${height} px high`]: height < leastHeight,
  }).flatMap(([fault, found]) => (found ? [`${card.ariaLabel} ${fault}`] : []));
})"""


async def assert_whole(page, sizes, count, least_height):
    await expect(page.locator(".place .set-card")).to_have_count(count)
    for size in sizes:
        await page.set_viewport_size(size)
        await page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        assert await page.evaluate(FAULTS, least_height) == [], size


@pytest.mark.parametrize("mode", ["ultra", "chain"])
async def test_boards_of_12_to_21(serve, browser, monkeypatch, mode):
    host = await serve()
    await host.say("bo", f"!newgame {mode}")
    page = await browser.enter(host.url, LONG_NAME)
    overlay = await browser.open(host.url + host.overlay_path())
    for size in (12, 15, 18, 21):
        # Large boards are rare, so they are dealt to order.
        monkeypatch.setattr(Board, "refill", lambda board, _, size=size: board._deal_up_to(size))
        claim = next(sets.labels(await host.scene("set")))
        await host.say(f"{LONG_NAME}{size}", f"!set {sets.typed(claim)}")
        count = size + 3 * (mode == "chain")
        await expect(page.locator(".side .scores li")).to_have_count(size // 3 - 3)
        await expect(page.locator(".taken")).to_have_count(0)
        await assert_whole(page, SCREENS, count, least_height=36)
        await assert_whole(overlay, FRAMES, count, least_height=50)


async def test_the_puzzle(serve, browser):
    host = await serve()
    page = await browser.enter(host.url, "Ana")
    await command(page, "puzzle")
    await assert_whole(page, SCREENS, 12, least_height=50)
