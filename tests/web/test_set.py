"""SET in the room and on the overlay, in Chromium."""

from datetime import timedelta
from itertools import cycle

import pytest
from playwright.async_api import expect

from tests.support import sets
from tests.web.browsing import button, command, hears, pick, set_card
from upcard.games.setgame.board import Board
from upcard.games.setgame.modes import MODES


@pytest.mark.parametrize("mode", MODES)
async def test_two_browsers_play_a_whole_game_while_the_overlay_follows(serve, browser, mode):
    host = await serve()
    pages = {name: await browser.enter(host.url, name) for name in ("Ana", "Bo")}
    overlay = await browser.open(host.url + host.overlay_path())
    await button(pages["Ana"], "SET").click()
    await pages["Ana"].get_by_label("Mode").select_option(mode)
    await button(pages["Ana"], "New game").click()
    await hears(pages["Bo"], f"Ana starts a game of SET ({mode})")

    scores, turns = dict.fromkeys(pages, 0), cycle(pages)
    while not (scene := await host.scene("set")).over:
        name, claim = next(turns), next(sets.labels(scene))
        shown = [str(card.label) for card in (*scene.last_set, *scene.cards)]
        for page in (pages[name], overlay):
            await expect(page.locator(".set-card text")).to_have_text(shown)
        # Clicks are slow to simulate, so later claims are typed.
        if scores[name] < 2:
            await pick(pages[name], claim)
        else:
            await command(pages[name], f"set {sets.typed(claim)}")
        scores[name] += 1
        labels = sets.typed(sorted(claim))
        await hears(pages[name], f"{name} finds a set ({labels}) and has {scores[name]}.")

    for page in (overlay, *pages.values()):
        await expect(page.locator(".results li b")).to_have_text(list(map(str, scores.values())))


async def test_picks_are_ones_own_a_miss_says_why_and_a_hint_marks_a_card(serve, browser):
    host = await serve(setLockoutSec=0)
    ana = await browser.enter(host.url, "Ana", reduced_motion="no-preference")
    bo = await browser.enter(host.url, "Bo")
    await command(ana, "newgame")
    await hears(ana, "starts a game")
    scene = await host.scene("set")
    first, *rest = next(sets.labels(scene, legal=False))
    await pick(ana, [first])
    await ana.reload()
    await expect(set_card(ana, first)).to_have_attribute("aria-pressed", "true")
    await expect(set_card(bo, first)).to_have_attribute("aria-pressed", "false")
    await pick(ana, rest)
    await expect(ana.locator(".said")).to_contain_text("Ana, that is no set: in ")

    host.ahead = timedelta(seconds=31)
    await button(bo, "Hint").click()
    await expect(ana.get_by_role("button", name="(hint)")).to_have_count(1)

    # Taken cards fly off, and then are gone.
    await pick(ana, claim := next(sets.labels(scene)))
    await hears(ana, "Ana finds a set")
    await expect(ana.locator(f".set-card[aria-label^='{claim[0]}: ']")).to_have_count(0)


async def test_each_card_is_drawn_and_named_as_the_board_says(serve, browser):
    host = await serve()
    page = await browser.enter(host.url, "Ana")
    await command(page, "newgame")
    await command(page, "board")
    said = (await page.get_by_role("dialog").locator("p").inner_text()).split("; ")
    outlines = set()
    for card, words in zip((await host.scene("set")).cards, said, strict=True):
        await expect(set_card(page, card.label)).to_have_accessible_name(words)
        shapes = set_card(page, card.label).locator(f".{card.color} .shape.{card.shading}")
        await expect(shapes).to_have_count(card.number)
        outlines.add((card.shape, await shapes.locator("path").last.get_attribute("d")))
    assert len(outlines) == len({path for _, path in outlines}) == 3


async def test_the_largest_board_is_shown_whole(serve, browser, monkeypatch):
    monkeypatch.setattr(Board, "refill", lambda board, rng: board._deal_up_to(21))
    host = await serve()
    await host.say("bo", "!newgame chain")
    await host.say("bo", f"!set {sets.typed(next(sets.labels(await host.scene('set'))))}")
    for page in (
        await browser.enter(host.url, "Ana"),
        await browser.open(host.url + host.overlay_path()),
    ):
        await expect(page.locator(".set-card")).to_have_count(24)
        await expect(page.locator(".set-table")).to_be_in_viewport(ratio=0.99)
        mat = await page.locator(".set-table").bounding_box()
        last = await page.locator(".set-card").last.bounding_box()
        assert last["y"] + last["height"] < mat["y"] + mat["height"]


async def test_the_puzzle_is_solved_alone_and_the_overlay_shows_only_its_cards(serve, browser):
    host = await serve()
    ana, bo = await browser.enter(host.url, "Ana"), await browser.enter(host.url, "Bo")
    overlay = await browser.open(host.url + host.overlay_path())
    await button(ana, "SET").click()
    await button(ana, "Daily puzzle").click()
    await expect(overlay.locator(".set-card")).to_have_count(12)
    scene = await host.scene("set")

    await pick(ana, next(sets.labels(scene, legal=False)))
    await expect(ana.locator(".said")).to_contain_text("that is no set")
    for found, claim in enumerate(sets.labels(scene), start=1):
        await pick(ana, claim)
        await expect(ana.locator(".found .set-card")).to_have_count(3 * found)
        if found == 2:
            await ana.reload()
    await expect(ana.get_by_role("heading", name="Solved!")).to_be_visible()
    await expect(ana.locator(".said")).to_contain_text("1-day streak")

    await hears(bo, "Ana solves the puzzle")
    await expect(bo.locator(".set-card")).to_have_count(0)
    await expect(overlay.locator(".set-card")).to_have_count(12)
    await button(ana, "Close").click()
    await expect(button(ana, "New game")).to_be_visible()
