"""The computer rival, a game's times and the practice puzzle, in Chromium."""

from datetime import timedelta

from playwright.async_api import expect

from tests.support import sets
from tests.web.browsing import button, command


async def find_five(host, page, seconds):
    for count in range(1, 6):
        host.ahead += timedelta(seconds=seconds + count)
        await command(page, f"set {sets.typed(next(sets.labels(await host.scene('set'))))}")
        await expect(page.locator(".scores .own b")).to_have_text(str(count))


async def test_the_starter_adds_a_rival_and_plays_it_again(serve, browser):
    host = await serve()
    ana, bo = [await browser.enter(host.url, name) for name in ("Ana", "Bo")]
    overlay = await browser.open(host.url + host.overlay_path())
    await command(ana, "newgame")
    await expect(bo.locator(".set-table .stopwatch")).to_contain_text("0:")
    await expect(button(bo, "Add rival")).to_have_count(0)
    await button(ana, "Add rival").click()
    await button(ana, "Easy").click()
    for page in (ana, overlay):
        await expect(page.locator(".scores .rival")).to_contain_text("🤖 Computer (easy)")
    await command(ana, "cancel")
    await button(ana, "Play again").click()
    await expect(ana.locator(".side .scores .rival")).to_contain_text("Computer (easy)")


async def test_a_result_shows_each_sets_time_and_a_new_best(serve, browser):
    host = await serve()
    ana = await browser.enter(host.url, "Ana")
    for seconds, heading in ((20, "Game over"), (1, "New best!")):
        await command(ana, "newgame sprint")
        await expect(ana.locator(".set-table .deck")).to_have_text("First to 5")
        await find_five(host, ana, seconds)
        await expect(ana.locator(".results h2")).to_have_text(heading)
        await expect(ana.locator(".times li")).to_have_count(5)


async def test_a_practice_puzzle_has_its_own_title_and_a_clock(serve, browser):
    ana = await browser.enter((await serve()).url, "Ana")
    await command(ana, "puzzle practice")
    await expect(ana.locator(".set-table h2")).to_have_text("Practice puzzle")
    await ana.locator("button.set-card").first.click()
    await expect(ana.locator("button.set-card[aria-pressed=true]")).to_have_count(1)
