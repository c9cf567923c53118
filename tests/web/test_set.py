"""SET in the room and on the overlay, in Chromium."""

import re
from datetime import timedelta
from itertools import cycle
from uuid import uuid4

import pytest
from playwright.async_api import expect

from tests.support import sets
from tests.web.browsing import button, command, hears, pick, set_card
from upcard.games.setgame.modes import MODES
from upcard.runtime.messages import Person, Request
from upcard.surfaces.web.site import ROOM


@pytest.mark.parametrize("mode", MODES)
async def test_two_browsers_play_a_whole_game_while_the_overlay_follows(serve, browser, mode):
    host = await serve()
    pages = {name: await browser.enter(host.url, name) for name in ("Ana", "Bo")}
    overlay = await browser.open(host.url + host.overlay_path())
    await button(pages["Ana"], "SET").click()
    await button(pages["Ana"], "Other modes").click()
    await button(pages["Ana"], mode.capitalize()).click()
    await hears(pages["Bo"], f"Ana starts a game of SET ({mode}")

    scores, turns, people = dict.fromkeys(pages, 0), cycle(pages), {}
    while not (scene := await host.scene("set")).over:
        name, claim = next(turns), next(sets.labels(scene))
        # A taken set stays in view a moment, and clicks are slow, so later claims skip the page.
        if not scores[name]:
            shown = [str(card.label) for card in (*scene.last_set, *scene.cards)]
            for page in (pages[name], overlay):
                await expect(page.locator(".place .set-card text")).to_have_text(shown)
            await pick(pages[name], claim)
            await hears(pages[name], f"{name} finds a set ({sets.typed(sorted(claim))}")
            people[name] = Person((await host.scene("set")).taken.player, name)
        else:
            typed = f"!set {sets.typed(claim)}"
            await host.runtime.submit(Request(uuid4().hex, ROOM, people[name], typed))
        scores[name] += 1
        if mode == "ultra" and scores[name] == 1:
            fifth = (await host.scene("set")).taken.fifth
            shapes = pages[name].locator(f".fifth .{fifth.color} .shape.{fifth.shading}")
            await expect(shapes).to_have_count(fifth.number)

    length = sum(scores.values()) / 27 if mode == "sprint" else 1
    gain = round(64 * length * (scores["Ana"] / sum(scores.values()) - 0.5))
    await expect(pages["Ana"].locator(".results .own .rating")).to_contain_text(
        f"{1200 + gain}+{gain}"
    )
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
    await expect(ana.locator(".said")).to_contain_text("Ana, not a set: two ")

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
    said = (await page.get_by_role("dialog").locator("p").first.inner_text()).split("; ")
    outlines = set()
    for card, words in zip((await host.scene("set")).cards, said, strict=True):
        await expect(set_card(page, card.label)).to_have_accessible_name(words)
        shapes = set_card(page, card.label).locator(f".{card.color} .shape.{card.shading}")
        await expect(shapes).to_have_count(card.number)
        outlines.add((card.shape, await shapes.locator("path").last.get_attribute("d")))
    assert len(outlines) == len({path for _, path in outlines}) == 3


async def test_the_puzzle_is_solved_alone_and_the_overlay_shows_only_its_cards(serve, browser):
    host = await serve()
    ana, bo = await browser.enter(host.url, "Ana"), await browser.enter(host.url, "Bo")
    overlay = await browser.open(host.url + host.overlay_path())
    await button(ana, "SET").click()
    await button(ana, "Daily puzzle").click()
    await host.say("mod", "!puzzle")
    await expect(overlay.locator(".set-card")).to_have_count(12)
    scene = await host.scene("set")

    await pick(ana, pressed := next(sets.labels(scene, legal=False)))
    await expect(ana.locator(".said")).to_contain_text("not a set: two ")
    await expect(ana.locator(".how")).to_contain_text("Six sets are hiding here")
    await expect(ana.get_by_role("timer")).to_have_text(re.compile(r"^0:\d\d$"))
    for found, claim in enumerate(sets.labels(scene), start=1):
        # The same card again at once would be a double press.
        await pick(ana, pressed := claim[::-1] if claim[0] == pressed[-1] else claim)
        await expect(ana.locator(".found .set-card")).to_have_count(3 * found if found < 6 else 0)
        if found == 2:
            await ana.reload()
    await expect(ana.get_by_role("heading", name="Solved!")).to_be_visible()
    await button(ana, "Copy").click()
    await expect(button(ana, "Copied")).to_be_visible()
    await ana.get_by_label("Command", exact=True).press("Control+V")
    shared = re.compile(r"SET puzzle .* ✗ 1 · 🔥 1-day streak")
    await expect(ana.get_by_label("Command", exact=True)).to_have_value(shared)

    await hears(bo, "Ana solves the puzzle")
    await expect(bo.locator(".set-card")).to_have_count(0)
    await expect(overlay.locator(".set-card")).to_have_count(12)
    await button(ana, "Close").click()
    await expect(button(ana, "New game")).to_be_visible()


async def test_after_midnight_a_solved_puzzle_offers_the_new_one(serve, browser):
    host = await serve()
    page = await browser.enter(host.url, "Ana")
    await command(page, "puzzle")
    await expect(page.locator(".found")).to_be_visible()
    await host.say("mod", "!puzzle")
    scene = await host.scene("set")
    for found, claim in enumerate(sets.labels(scene)):
        await expect(page.locator(".found .set-card")).to_have_count(3 * found)
        await command(page, f"puzzle {sets.typed(claim)}")
    await expect(page.get_by_role("heading", name="Solved!")).to_be_visible()
    await expect(button(page, "Today's puzzle")).to_have_count(0)
    host.ahead = timedelta(days=1)
    await page.reload()
    await button(page, "Today's puzzle").click()
    await expect(page.locator("button.set-card")).to_have_count(12)
    await host.say("mod", "!puzzle today")
    assert (await host.scene("set")).day > scene.day


async def test_cancelling_asks_first_and_lessons_and_the_puzzle_stay_on_offer(serve, browser):
    host = await serve()
    page = await browser.enter(host.url, "Ana")
    await command(page, "newgame ultra")
    await button(page, "How to play").click()
    await expect(page.locator("#sheet .good .set-example")).to_have_count(4)
    await expect(page.locator("#sheet")).to_contain_text("♥ is red")
    await page.keyboard.press("Escape")
    # Close is where Cancel game comes back.
    await button(page, "Daily puzzle").click()
    await button(page, "Close").dblclick(delay=100)
    await button(page, "Cancel game").dblclick(delay=100)
    question = page.locator("dialog[open]")
    await expect(question).to_contain_text("Cancel this game for everyone?")
    assert (await host.say("bo", "!board")).replies[0].phrase.key == "board"
    await button(question, "Cancel game").click()
    await expect(page.get_by_role("heading", name="Game cancelled")).to_be_visible()


async def test_a_set_by_letters_and_one_by_arrows_while_the_focus_stays_put(serve, browser):
    host = await serve()
    await host.say("bo", "!newgame")
    page = await browser.enter(host.url, "Ana")
    cards = page.locator("button.set-card")
    await expect(cards).to_have_count(12)
    await expect(page.locator("button.set-card[tabindex='0']")).to_have_count(1)
    for key in ("ArrowDown", "ArrowDown", "ArrowRight"):
        await page.keyboard.press(key)
    await expect(cards.nth(4)).to_be_focused()

    for label in next(sets.labels(await host.scene("set"))):
        await page.keyboard.press(await set_card(page, label).locator("kbd").text_content())
    await hears(page, "and has 1.")
    scene = await host.scene("set")
    labels = [card.label for card in scene.cards]
    await expect(cards.locator("text")).to_have_text(list(map(str, labels)))
    await expect(cards.nth(4)).to_be_focused()

    at = 4
    for place in map(labels.index, next(sets.labels(scene))):
        down, right = place // 3 - at // 3, place % 3 - at % 3
        moves = ["Down"] * down + ["Up"] * -down + ["Right"] * right + ["Left"] * -right
        for key in (*(f"Arrow{move}" for move in moves), "Enter"):
            await page.keyboard.press(key)
        at = place
    await hears(page, "and has 2.")
    await expect(page.locator(".set-card.taken")).to_have_count(0)
    await expect(cards.nth(at)).to_be_focused()
