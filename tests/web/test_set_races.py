"""Two browsers go for the same set. Their clocks stand still, so each gap is exact."""

import asyncio
import time

import pytest
from msgspec.structs import replace
from playwright.async_api import expect

from tests.support import sets
from tests.web.browsing import set_card

PICKED = "button.set-card[aria-pressed=true]"
PAST_ANY_HOLD_MS = 2100


async def racers(host, browser):
    pages = [await browser.enter(host.url, name) for name in ("Ana", "Bo")]
    for page in pages:
        await page.clock.pause_at(time.time() + 1)
    return pages


async def spots(host, page, labels):
    """Where these cards are, once the page shows the board as it is now."""
    scene = await host.scene("set")
    shown = [str(card.label) for card in (*scene.last_set, *scene.cards)]
    async with asyncio.timeout(30):
        while await page.locator("button.set-card text").all_text_contents() != shown:
            await page.clock.run_for(PAST_ANY_HOLD_MS)
    boxes = [await set_card(page, label).bounding_box() for label in labels]
    return [(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in boxes]


async def all_but_the_last_card(host, page, claim):
    *first, last = await spots(host, page, claim)
    for spot in first:
        await page.mouse.click(*spot)
    await expect(page.locator(PICKED)).to_have_count(len(first))
    return last


async def race(host, winner, loser, gap_ms):
    claim = next(sets.labels(await host.scene("set")))
    won, lost = [await all_but_the_last_card(host, page, claim) for page in (winner, loser)]
    await winner.mouse.click(*won)
    await expect(loser.locator(".taken .taker").first).to_be_visible()
    await loser.clock.run_for(gap_ms)
    await loser.mouse.click(*lost)
    await is_too_late(host, loser)


async def is_too_late(host, page):
    await expect(page.locator(".said")).to_contain_text("too late")
    await expect(page.locator(PICKED)).to_have_count(0)
    assert (await host.scene("set")).picks == {}


@pytest.mark.parametrize("mode", ["normal", "chain"])
async def test_the_slower_is_too_late_with_nothing_picked_and_wins_the_next(serve, browser, mode):
    host = await serve(setPenalty="on")
    await host.say("cy", f"!newgame {mode}")
    winner, loser = await racers(host, browser)
    for gap_ms in (0, 100, 300, 500):
        await race(host, winner, loser, gap_ms)
        winner, loser = loser, winner
    assert [each.score for each in (await host.scene("set")).scores] == [2, 2]

    claim = next(sets.labels(await host.scene("set")))
    last = {page: await all_but_the_last_card(host, page, claim) for page in (winner, loser)}
    await asyncio.gather(*(page.mouse.click(*spot) for page, spot in last.items()))
    await expect(winner.locator(".side .scores b")).to_have_text(["3", "2"])
    won = await winner.locator(".side .own b").text_content() == "3"
    await is_too_late(host, loser if won else winner)


async def test_on_the_last_set_too_and_the_loser_is_in_the_result(serve, browser):
    host = await serve()
    await host.say("cy", "!newgame junior")
    while True:
        scene = await host.scene("set")
        claim = next(sets.labels(scene))
        rest = replace(scene, cards=[c for c in scene.cards if c.label not in claim])
        if not scene.deck and not any(sets.labels(rest)):
            break
        await host.say("cy", f"!set {sets.typed(claim)}")
    ana, bo = await racers(host, browser)
    await race(host, ana, bo, gap_ms=500)
    await bo.clock.run_for(PAST_ANY_HOLD_MS)
    await expect(bo.locator(".results bdi")).to_have_text(["cy", "Ana", "Bo"])


async def test_a_double_press_picks_a_card_once_even_the_third(serve, browser):
    host = await serve()
    await host.say("cy", "!newgame")
    page = await browser.enter(host.url, "Ana")
    await page.clock.pause_at(time.time() + 1)
    first, second, third = await spots(host, page, next(sets.labels(await host.scene("set"))))
    for spot, then in ((first, PICKED), (second, PICKED), (third, ".taken")):
        count = await page.locator(then).count()
        await page.mouse.click(*spot)
        await expect(page.locator(then).nth(count)).to_be_visible()
        await page.clock.run_for(200)
        await page.mouse.click(*spot)
    # One more pick, after which anything sent before it has been carried out.
    label = (await host.scene("set")).cards[0].label
    await page.mouse.click(*(await spots(host, page, [label]))[0])
    await expect(set_card(page, label)).to_have_attribute("aria-pressed", "true")
    scene = await host.scene("set")
    assert ([*scene.picks.values()], scene.scores[0].score) == ([(label,)], 1)
