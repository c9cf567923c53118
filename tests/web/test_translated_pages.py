"""Every page of the dashboard fits a phone and a desktop in every translation."""

import pytest

from tests.web.browsing import DESKTOP, OF_THE_ROOM, SMALL_PHONE
from tests.web.test_dashboard_menu import ENTRIES
from upcard.text.voice import languages, locale

CUT = """() => [...document.querySelectorAll("button, a, summary, label, h1, h2, h3, th")]
    .filter((part) => part.clientWidth > 1 && part.scrollWidth > part.clientWidth + 1)
    .map((part) => part.textContent.trim())"""


@pytest.mark.parametrize("language", [each for each in languages() if each != "en"])
async def test_nothing_is_cut_or_left_in_english(serve, browser, language):
    host, translated = await serve(language=language), {*locale(language).texts.values()}
    english = {line for line in locale("en").texts.values() if line not in translated}
    english.remove(locale("en").texts["language.name"])  # as it stands in the list of languages
    page = await browser.open(host.admin_link, **OF_THE_ROOM)
    faults = []
    for entry in ENTRIES:
        await page.goto(host.url + entry.address)
        shown = {line.strip() for line in (await page.inner_text("body")).splitlines()}
        faults += [(entry.address, "English", line) for line in shown & english if line]
        for size in (SMALL_PHONE, DESKTOP):
            await page.set_viewport_size(size)
            if await page.evaluate("document.documentElement.scrollWidth > innerWidth"):
                faults.append((entry.address, "too wide", size["width"]))
            faults += [(entry.address, "cut", text) for text in await page.evaluate(CUT)]
    assert faults == []
