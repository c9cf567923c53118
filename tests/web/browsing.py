"""Real Chromium, used as a visitor would."""

import asyncio
import re
import shutil
from contextlib import AsyncExitStack

import pytest
from playwright.async_api import expect

# The headless shell is the same engine without a browser's windows, and opens a page far sooner.
_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")
CHROMIUM = next(filter(None, map(shutil.which, _PROGRAMS)), None)

OF_THE_ROOM = {"locale": "ja"}  # upcard lacks it, so the page follows the setting `language`
DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 390, "height": 844}
SMALL_PHONE = {"width": 375, "height": 667}
ON_ITS_SIDE = {"width": 667, "height": 375}
# The address bar's pop-ups cost each window a second. This list replaces Playwright's own, which
# needs PaintHolding off.
QUICKER = [
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PaintHolding,BackForwardCache",
    "--disable-gpu",
    "--js-flags=--no-opt --no-maglev",  # no page lives long enough to repay an optimiser
    "--host-resolver-rules=MAP *.tunnel.test 127.0.0.1, MAP * ~NOTFOUND,"
    " EXCLUDE 127.0.0.1, EXCLUDE localhost",
]
# With no memory for even one tile, pages are laid out and take clicks, but are not painted.
UNPAINTED = [
    *QUICKER,
    "--force-gpu-mem-available-mb=1",
    "--default-tile-width=1024",
    "--default-tile-height=1024",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    "--disable-site-isolation-trials",
]

expect.set_options(timeout=30_000)


class Browser(AsyncExitStack):
    """One test's windows. `faults` gathers script errors, policy breaches and calls elsewhere."""

    def __init__(self, windows, *, painted=False):
        super().__init__()
        self._windows, self._painted = windows, painted
        self.faults = []

    async def open(self, url, viewport=DESKTOP, **options):
        """A page with cookies of its own."""
        page = await self._windows.take(viewport, **{"reduced_motion": "reduce", **options})
        self.push_async_callback(self._windows.give_back, page)
        page.faults, page.origin = self.faults, re.match(r"https?://[^/]+", url)[0]
        if not self._painted:
            page.screenshot = lambda **_: pytest.fail("Only a test marked `painted` has pixels.")
        await page.goto(url)
        return page

    async def enter(self, url, name, **options):
        page = await self.open(url, **options)
        await submit(page, "Name", name)
        await expect(page.locator("#present")).to_contain_text(name)
        return page


async def submit(page, label, text):
    field = page.get_by_label(label, exact=True)
    await field.fill(text)
    await field.press("Enter")


async def command(page, text):
    await submit(page, "Command", text)


def button(page, label):
    return page.get_by_role("button", name=label, exact=True)


async def play_with_others(page, way):
    await button(page, "Play with others").click()
    await button(page, way).click()


async def kept_hashes(page, count=1):
    """Gives the hashes that the page has kept for Verify, once it has this many."""
    kept = """() => Object.keys(localStorage).filter((name) => name.endsWith(" hashes"))
        .flatMap((name) => JSON.parse(localStorage[name])).map((each) => each.hash)"""
    async with asyncio.timeout(30):
        while len(hashes := await page.evaluate(kept)) < count:
            await asyncio.sleep(0.05)
    return hashes


def set_card(page, label):
    return page.locator(f"button.set-card:not(.leaving)[aria-label^='{label}: ']")


async def pick(page, labels):
    for label in labels:
        await set_card(page, label).click()


async def hears(page, words):
    await expect(page.get_by_role("log")).to_contain_text(words)


def cards_in(page, part):
    return page.locator(f"{part} [data-card]")


async def shows(page, part, cards):
    """The face-up cards in that part of the page are exactly these."""
    codes = cards.split()
    await expect(cards_in(page, part)).to_have_count(len(codes))
    for place, code in enumerate(codes):
        await expect(cards_in(page, part).nth(place)).to_have_attribute("data-card", code)
