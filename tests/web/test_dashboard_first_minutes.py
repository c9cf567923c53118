"""A host meets a few settings and replies, chooses a preset, and can search for the rest."""

import html
import json
import re

import pytest
from playwright.async_api import expect

from tests.web.browsing import DESKTOP, SMALL_PHONE, button
from tests.web.test_accessibility import check
from tests.web.test_dashboard_menu import ENTRIES
from upcard.engine.platforms import LOCAL, PLATFORMS
from upcard.features.basics.messages_page import MOST_SEEN
from upcard.features.basics.presets import PRESETS
from upcard.runtime.messages import Place
from upcard.text.voice import Voice, languages, locale

SERVER = Place("discord:1", "discord:10", "The Guild", "cards")


async def suggestions(admin, query, community="local"):
    asked = {"find": query, "community": community}
    answer = await (await admin.get("/admin/search/suggestions", params=asked)).json()
    return re.findall(r'href="(.*?)"', html.unescape(answer["text"]))


async def test_settings_shows_eight_and_hides_what_a_switch_makes_idle(serve, browser):
    host = await serve()
    for platform in PLATFORMS.values():
        assert sum(each.is_basic for each in host.runtime.services.schema.on(platform)) <= 9
    page = await browser.open(host.admin_link)
    await page.goto(f"{host.url}/admin/settings")
    await expect(page.locator(".setting:visible")).to_have_count(8)
    await page.locator("#chips").uncheck()
    await expect(page.locator(".setting:visible")).to_have_count(4)
    await page.locator("#set").uncheck()
    await button(page, "Save").click()
    await expect(page.locator("output")).to_contain_text("SET: off.")

    await page.reload()
    await page.get_by_text("Advanced").click()
    await expect(page.locator("#decks")).to_be_visible()
    await page.locator("#chips").check()
    await expect(page.locator("#maxBet")).to_be_visible()
    for idle in ("#setChips", "#setPenalty", "#liveOnly"):
        await expect(page.locator(idle)).to_be_hidden()
    await expect(page.get_by_role("heading", name="SET", exact=True)).to_be_hidden()


@pytest.mark.parametrize("language", languages())
async def test_the_search_finds_every_page_setting_and_reply(serve, language):
    host, lines = await serve(language=language), locale(language)
    admin = await host.client(admin=True)
    for entry in ENTRIES:
        found = await suggestions(admin, lines.texts[f"web.{entry.name}"])
        assert f"{entry.address}?community=local" in found
    for setting in host.runtime.services.schema.on(LOCAL):
        for query in (setting.name, Voice(language).say(setting.label)):
            found = await suggestions(admin, query)
            assert f"/admin/settings?community=local#{setting.name}" in found
    for key in list(lines.messages)[::10]:
        assert f"/admin/messages?community=local&message={key}" in await suggestions(admin, key)


async def test_the_search_takes_any_text_and_knows_other_platforms(serve):
    host = await serve()
    admin = await host.client(admin=True)
    for query in ("", "([", "\0", "zzzz" * 200):
        assert await suggestions(admin, query) == []
    page = await (await admin.get("/admin/search", params={"find": "<i>zzzz"})).text()
    assert "&lt;i&gt;zzzz" in page and "Nothing matches" in page

    await admin.post("/admin/messages", data={"message": "win", "text": "Parabéns, $user"})
    answer = await admin.get("/admin/search?find=PARABENS")
    assert answer.url.query["message"] == "win"

    assert await suggestions(admin, "logChannel") == ["/admin/discord?community=local"]
    await host.runtime.introduce(SERVER)
    there = "/admin/settings?community=discord%3A1#logChannel"
    assert await suggestions(admin, "logChannel") == [there]


@pytest.mark.parametrize("viewport", [DESKTOP, SMALL_PHONE], ids=["desktop", "phone"])
async def test_a_suggestion_opens_a_setting_that_is_folded_or_idle(serve, browser, viewport):
    page = await browser.open((await serve(chips="off")).admin_link, viewport)
    for query, name in (("decks", "decks"), ("largest bet", "maxBet")):
        await page.locator(".finder").get_by_role("searchbox").fill(query)
        await expect(page.locator(".finder a").first).to_have_attribute(
            "href", re.compile(f"#{name}$")
        )
        await check(page)
        await page.keyboard.press("ArrowDown")
        await page.keyboard.press("Enter")
        await expect(page.locator(f"#{name}")).to_be_focused()
        await expect(page.locator(f"#{name}")).to_be_in_viewport()
    await expect(page.locator(".setting:has(#maxBet)")).to_contain_text("until you switch on")


async def test_a_new_place_is_asked_its_use_once_and_can_choose_again(serve, browser):
    host = await serve()
    host.site.statuses["discord"].set("connected")
    page = await browser.open(host.admin_link, SMALL_PHONE)
    await page.goto(f"{host.url}/admin/discord")
    await expect(page.locator(".prompt")).to_contain_text("send it any command")
    await host.configure(SERVER, decks=2)
    await expect(page.locator(".prompt")).to_contain_text("use upcard in The Guild?")
    await check(page)
    await button(page, "Choose: Friends").click()
    await expect(page.locator("#last-answer")).to_contain_text("“Friends” applies")
    assert json.loads(host.channel(SERVER.channel).settings) == PRESETS["friends"] | {"decks": 2}
    assert host.channel().settings == "{}"
    admin = await host.client(admin=True)
    assert (await (await admin.get("/admin/use/discord")).json())["text"].strip() == ""

    await page.goto(f"{host.url}/admin/use?community=discord:1")
    await expect(page.locator(".preset.current h3")).to_contain_text("Friends")
    await button(page, "Choose: No betting").click()
    await expect(page.locator(".preset.current h3")).to_contain_text("No betting")


async def test_each_preset_leaves_nothing_of_the_last(serve):
    host = await serve()
    admin = await host.client(admin=True)
    for name in (*PRESETS, *reversed(PRESETS)):
        assert (await admin.post("/admin/use", data={"use": name})).status == 200
        assert json.loads(host.channel().settings) == PRESETS[name]
    assert (await admin.post("/admin/use", data={"use": "poker"})).status == 422


async def test_messages_opens_on_a_dozen_and_no_page_of_it_is_long(serve, browser):
    host = await serve()
    page = await browser.open(host.admin_link)
    await page.goto(f"{host.url}/admin/messages")
    assert await page.locator("form.message").count() == len(MOST_SEEN) == 12
    await page.locator("#reply-win summary").click()
    await page.locator("#reply-win textarea").fill("GG $user")
    await button(page, "Save").click()
    await expect(page.locator("#reply-win output")).to_have_text("Saved.")
    await check(page)
    await page.get_by_role("link", name="Yours").click()
    await expect(page.locator(".preview")).to_have_text(["GG Ana"])
    await page.goto(f"{host.url}/admin/messages?view=all&page=2")
    assert await page.evaluate("document.documentElement.scrollHeight") < 3000


async def test_every_page_fits_a_phone_and_passes_axe(serve, browser):
    host = await serve()
    page = await browser.open(host.admin_link, SMALL_PHONE)
    for address in (*(entry.address for entry in ENTRIES), "/admin/search?find=bet"):
        await page.goto(host.url + address)
        assert await page.evaluate("document.documentElement.scrollWidth") == 375, address
        await check(page)
