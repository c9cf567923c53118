"""The menu stays short, and every page is still reached through it."""

import re

from playwright.async_api import expect

from upcard.features.registry import FEATURES
from upcard.runtime.messages import Place
from upcard.surfaces.web.dashboard.routing import page_modules
from upcard.text.voice import locale

ENTRIES = [each for module in page_modules(FEATURES) for each in getattr(module, "MENU", ())]


def links_in(page, start):
    """Returns the addresses in the `nav` that starts so, without their queries."""
    nav = re.search(f"<nav {start}.*?</nav>", page, re.DOTALL)
    return re.findall(r'href="([^"?]*)', nav[0]) if nav else []


async def test_the_menu_has_at_most_eight_entries_however_many_communities(serve, browser):
    host = await serve()
    for number in range(1, 9):
        server = Place(f"discord:{number}", f"discord:{number}0", f"Guild {number}")
        await host.say("ana", "!help", server)
    page = await browser.open(f"{host.admin_link}")
    assert 0 < await page.locator("#menu").locator("a, button, summary").count() <= 8

    await page.locator("#menu").get_by_role("link", name="Games").click()
    await page.wait_for_url("**/settings?*")
    await page.locator(".switcher summary").click()
    other = page.locator(".switcher a:not([aria-current])").filter(has_text="Guild").first
    name = (await other.inner_text()).splitlines()[0]
    await other.click()
    await expect(page.get_by_role("heading", level=1)).to_have_text(f"Settings {name}")


async def test_every_page_is_two_presses_away_and_keeps_its_address(serve):
    admin = await (await serve()).client(admin=True)

    async def read(address):
        answer = await admin.get(address)
        assert answer.status == 200, address
        return await answer.text()

    reached = set()
    for address in links_in(await read("/admin"), 'id="menu"'):
        reached |= {address, *links_in(await read(address), 'class="tabs"')}
    assert reached == {entry.address for entry in ENTRIES}
    released = "settings messages balances schedule economy bank audit blocked gifts places data"
    for name in f"{released} downloads delete discord twitch rooms doctor".split():
        assert f"/admin/{name}" in reached
    for address in reached:
        await read(address)


def test_every_page_is_described_to_the_search():
    assert [e.name for e in ENTRIES if f"web.about.{e.name}" not in locale("en").texts] == []
