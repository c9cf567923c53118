"""A host's translation is offered on the pages, and its lines are text there."""

import pytest
from playwright.async_api import expect

from tests.web.browsing import submit
from upcard.status import Status
from upcard.surfaces.registry import CONNECTORS
from upcard.text.translations.checks import WORD_LISTS
from upcard.text.translations.originals import originals
from upcard.text.translations.reading import read_translation
from upcard.text.voice import use_host_lines

MARKUP = """ "'></script></title></textarea><i class=marked>"""


@pytest.fixture
def marked_up():
    """Ends every line of Dutch with markup."""
    lines = (
        f"{key} = {original.english}{MARKUP}".replace("\n", "\\n")
        for key, original in originals("nl").items()
        if not key.startswith(WORD_LISTS)
    )
    translation = read_translation("nl", "\n".join(lines).encode())
    assert translation.faults == []
    use_host_lines({"nl": translation.lines_to_use()})
    yield
    use_host_lines({})


async def test_no_line_becomes_markup_on_the_dashboard(marked_up, serve, browser):
    host = await serve(language="nl")
    host.site.statuses.update({connector.name: Status() for connector in CONNECTORS})
    page = await browser.open(host.admin_link)
    waiting, seen = {page.url.partition("?")[0]}, set()
    links = "all => all.map((link) => link.origin + link.pathname)"
    while waiting:
        seen.add(address := waiting.pop())
        await page.goto(address)
        await expect(page.locator("h1").first).to_contain_text("<i class=marked>")
        assert await page.locator(".marked").count() == 0, address
        waiting |= set(await page.locator("nav a[href^='/admin']").evaluate_all(links)) - seen
    assert len(seen) > 8
    await page.goto(f"{host.url}/admin/settings")
    await expect(page.locator("select[name=language]")).to_have_value("nl")


async def test_no_line_becomes_markup_in_the_room(marked_up, serve, browser):
    host = await serve("TS 9D TH 8C")
    page = await browser.open(host.url, locale="nl")
    await page.get_by_role("textbox").first.fill("Ana")
    await page.keyboard.press("Enter")
    await expect(page.locator("#present")).to_contain_text("Ana")
    await submit(page, f"Command{MARKUP}", "blackjack 100")
    await expect(page.get_by_role("button", name=f"Stand{MARKUP}")).to_be_visible()
    assert await page.locator(".marked").count() == 0
