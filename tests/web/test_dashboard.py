"""The host changes things with no command."""

import asyncio
import dataclasses
import json
import re

import pytest
from msgspec.structs import replace
from playwright.async_api import expect

from tests.support.program import upcard
from tests.web.browsing import OF_THE_ROOM, button, command, hears, submit
from upcard.engine.platforms import LOCAL
from upcard.errors import Unavailable
from upcard.features.registry import FEATURES
from upcard.runtime.messages import Place
from upcard.surfaces.web.dashboard.routing import page_modules
from upcard.text.voice import languages, locale

SERVER = Place("discord:1", "discord:10", "The Guild", "cards")


async def section(browser, host, name):
    page = await browser.open(host.admin_link)
    entry = {"Settings": "Games", "Balances": "Players"}.get(name, name)
    await page.get_by_role("link", name=entry, exact=True).click()
    await page.wait_for_url(f"**/{name.lower()}?*")
    return page


async def reply_form(page, search):
    await page.get_by_label("Find a message").fill(search)
    await button(page, "Search").click()
    await page.wait_for_url("**search=*")
    form = page.locator("#reply-blackjack")
    if await form.get_by_role("textbox").is_hidden():
        await form.locator("summary").click()
    return form


async def every_page_of_replies(admin):
    pages = []
    while not pages or 'rel="next"' in pages[-1]:
        answer = await admin.get("/admin/messages", params={"view": "all", "page": len(pages) + 1})
        pages.append(await answer.text())
    return "".join(pages)


async def test_a_rule_and_a_reply_show_in_the_next_hand(serve, browser):
    host = await serve("AS 9D KH 8C")
    ana = await browser.enter(host.url, "Ana")
    page = await section(browser, host, "Settings")
    await page.get_by_text("Advanced").click()
    await expect(page.locator(".outlook")).to_contain_text("the house edge is 0.33%")
    await page.get_by_label("Blackjack pays").select_option("6 to 5")
    await page.get_by_label("Name of the chips").fill("gems")
    await button(page, "Save").click()
    await expect(page.locator("output")).to_contain_text("Blackjack pays: 6 to 5.")
    await expect(page.locator(".outlook")).to_contain_text("the house edge is 1.69%")
    await expect(ana.locator(".print")).to_have_text("Blackjack pays 6 to 5")

    await page.get_by_role("link", name="Messages").click()
    await page.wait_for_url("**/messages?*")
    form = await reply_form(page, "wins with a natural")
    await form.get_by_role("textbox").fill("$usr")
    await expect(form.locator(".preview")).to_have_text("This message has no placeholder $usr.")
    await form.get_by_role("textbox").fill("Wow, $user takes ")
    await button(form, "$prize").click()
    await expect(form.locator(".preview")).to_have_text("Wow, Ana takes 100 gems")
    await button(form, "Save").click()
    await expect(form.locator("output")).to_have_text("Saved.")

    await command(ana, "bj 100")
    await hears(ana, "Wow, Ana takes 120 gems")
    await button(form, "Reset").click()
    await expect(form.get_by_role("textbox")).to_have_value(locale("en").texts["blackjack"])
    assert host.channel().messages == "{}"


async def test_a_wrong_setting_saves_nothing_and_a_change_from_chat_is_kept(serve, browser):
    host = await serve()
    page = await section(browser, host, "Settings")
    await host.configure(minBet=20)
    await page.get_by_text("Advanced").click()
    await page.get_by_role("switch", name="Surrender").uncheck()
    await page.get_by_label("Decks").fill("9")
    await page.get_by_text("Advanced").click()  # the refusal must open it again
    await button(page, "Save").click()
    problem = "Not saved: “Decks” takes a whole number from 1 to 8."
    await expect(page.get_by_text(problem)).to_be_visible()
    await expect(page.locator("[aria-invalid=true]")).to_have_id("decks")
    await expect(page.get_by_label("Decks")).to_be_focused()
    assert json.loads(host.channel().settings) == {"minBet": 20}

    await page.get_by_label("Decks").fill("2")
    await button(page, "Save").click()
    await expect(page.locator("output")).to_contain_text("Decks: 2.")
    saved = {"minBet": 20, "decks": 2, "allowSurrender": False}
    assert json.loads(host.channel().settings) == saved


async def test_a_balance_is_found_and_adjusted(serve, browser):
    host = await serve()
    ana = await browser.enter(host.url, "Ana")
    await host.say("bo", "!chips")
    page = await section(browser, host, "Balances")
    await page.get_by_label("Find a player").fill("AN")
    await button(page, "Search").click()
    await page.wait_for_url("**search=AN")
    await page.get_by_label("Amount for Ana").fill("+1,500")
    await button(page, "Apply").click()
    await expect(page.locator("td.number")).to_have_text(["2,500"])
    await expect(ana.locator("#purse")).to_have_text("2,500 chips")


async def test_the_language_changes_every_open_page(serve, browser):
    host, words = await serve("TS 9D KH 8C"), locale("pt-BR").texts
    room = await browser.enter(host.url, "Ana", **OF_THE_ROOM)
    overlay = await browser.open(host.url + host.overlay_path())
    page = await section(browser, host, "Settings")
    await page.get_by_label("Language").select_option("pt-BR")
    await button(page, "Save").click()
    await expect(page.get_by_role("heading", level=1)).to_contain_text("Configurações")
    for each in (page, room, overlay):
        await expect(each.locator("html")).to_have_attribute("lang", "pt-BR")

    await submit(room, "Comando", "bj 100")
    await button(room, words["button.stand"]).click()
    await expect(room.locator("#purse")).to_have_text("1.100 fichas")
    await expect(overlay.locator(".outcome")).to_have_text(words["outcome.win"])
    assert words["outcome.win"] != "Win"


async def test_every_setting_and_message_is_on_offer(serve):
    host = await serve()
    admin = await host.client(admin=True)
    settings = await (await admin.get("/admin/settings")).text()
    for setting in host.runtime.services.schema.on(LOCAL):
        assert f'name="{setting.name}"' in settings
    messages = await every_page_of_replies(admin)
    assert messages.count('name="message"') == len(locale("en").messages)


async def test_each_community_has_its_own_figures_and_settings(serve):
    host = await serve("TS 9D KH 8C")
    for line in ("!bj", "!stand"):
        await host.say("ana", line, SERVER)
    host.site.statuses["twitch"].set("failed", "The sign-in has expired.", "Sign in again.")
    admin, there = await host.client(admin=True), {"community": SERVER.community}
    overview = await (await admin.get("/admin", params=there)).text()
    for words in ("The Guild", "ana: Win", "1 in all", "<td>ana</td>", "Sign in again."):
        assert words in overview
    assert "ana: Win" not in await (await admin.get("/admin?community=local")).text()
    assert "The Guild" in await (await admin.get("/admin/communities?search=guild")).text()

    await admin.post("/admin/settings", params=there, data={"decks": "1"})
    assert (host.channel(SERVER.channel).settings, host.channel().settings) == (
        '{"decks": 1}',
        "{}",
    )
    assert (await admin.get("/admin?community=discord:2")).status == 404

    await host.say("bo", "!newgame", Place("room:club", "room:club", "A player's room"))
    assert "<small>The Guild</small></h1>" in await (await admin.get("/admin")).text()


@pytest.mark.parametrize(
    ("path", "form", "words"),
    [
        ("settings", {"minBet": "50", "maxBet": "20"}, "cannot be above “Largest bet”"),
        ("settings", {"nonsense": "1"}, "no setting called nonsense"),
        ("settings", {"commandPrefix": "a b"}, "cannot have a space"),
        ("settings", {"currencyName": " "}, "cannot be empty"),
        ("messages", {"message": "win", "text": " "}, "cannot be empty"),
        ("messages", {"message": "win", "text": "$nope"}, "no placeholder $nope"),
        ("messages", {"message": "win", "text": "x" * 401}, "at most 400"),
        ("messages", {"message": "win", "text": "x" * 3000}, "too long"),
        ("balances", {"player": "local:ana", "amount": "lots"}, "a whole amount"),
        ("balances", {"player": "local:nobody", "amount": "5"}, "no longer on this list"),
        ("balances", {"player": "local:ana\0", "amount": "\0"}, "Not saved"),
    ],
)
async def test_a_bad_change_is_refused_with_its_cause(serve, path, form, words):
    host = await serve()
    await host.say("ana", "!chips")
    answer = await (await host.client(admin=True)).post(f"/admin/{path}", data=form)
    assert answer.status == 422
    assert words in (await answer.json())["text"]
    assert host.channel().settings == host.channel().messages == "{}"


async def test_a_retry_after_a_lost_answer_pays_once_and_a_new_press_pays_again(serve, browser):
    host = await serve()
    await host.say("ana", "!chips")
    page = await section(browser, host, "Balances")

    async def lose_the_answer(route):
        await route.fetch()
        await route.abort()

    await page.route("**/admin/balances?*", lose_the_answer, times=1)
    await page.get_by_label("Amount for ana").fill("100")
    await button(page, "Apply").click()
    await expect(page.locator("td output")).to_contain_text("No answer came")
    for balance in ("1,100", "1,200"):
        await page.get_by_label("Amount for ana").fill("100")
        await button(page, "Apply").click()
        await expect(page.locator("td.number")).to_have_text([balance])


async def test_an_attempt_acts_once_at_the_same_time_and_across_a_restart(serve):
    host = await serve()
    await host.say("ana", "!chips", SERVER)
    await host.configure(SERVER, chips="on")
    await host.say("ana", "!chips", SERVER)
    query = {"community": SERVER.community, "attempt": "1", "via": SERVER.channel}

    async def pay(admin):
        form = {"player": "discord:ana", "amount": "100"}
        return await (await admin.post("/admin/balances", params=query, data=form)).json()

    admin = await host.client(admin=True)
    first, second = await asyncio.gather(pay(admin), pay(admin))
    assert first == second and first["value"] == "1,100"

    await host.say("bo", "!newgame", replace(SERVER, channel="discord:11"))
    await host.aclose()
    again = await pay(await (await serve()).client(admin=True))
    assert (again["value"], "already gone through" in again["text"]) == ("1,100", True)


async def test_a_repeat_replaces_the_overlay_link_once(serve):
    host = await serve()
    admin, paths = await host.client(admin=True), [host.overlay_path()]
    for attempt in ("1", "1", "2"):
        await admin.post(f"/admin/overlay?attempt={attempt}", data={"channel": "local:room"})
        paths.append(host.overlay_path())
    assert paths[0] != paths[1] == paths[2] != paths[3]


async def test_a_reply_keeps_its_lines_and_an_unchanged_one_follows_the_language(serve):
    host = await serve()
    admin = await host.client(admin=True)
    for message in locale("en").messages.values():
        if "\n" in message.text:
            form = {"message": message.key, "text": message.text.replace("\n", "\r\n")}
            assert (await admin.post("/admin/messages", data=form)).status == 200
    assert host.channel().messages == "{}"

    await admin.post("/admin/messages", data={"message": "top", "text": "Rich: \r\n\r\n$rows\r\n"})
    await host.say("ana", "!chips")
    update = await host.say("ana", "!top")
    assert update.voice.say(update.replies[0].phrase).startswith("Rich:\n\n1. ana")


@pytest.mark.parametrize("language", languages())
async def test_every_preview_has_a_sample_for_each_placeholder(serve, language):
    """A new placeholder needs a word `web.sample.<message>.<placeholder>`."""
    admin = await (await serve(language=language)).client(admin=True)
    page = await every_page_of_replies(admin)
    assert re.findall(r".*‹\w+›.*", page) == []


async def test_leaving_an_edit_asks_first_and_an_old_tab_is_told_why_it_fails(serve, browser):
    host = await serve()
    page = await section(browser, host, "Messages")
    form = await reply_form(page, "wins with a nátural")
    await button(form, "$prize").click()
    asked = []
    page.on("dialog", lambda dialog: asked.append(dialog.type) or dialog.dismiss())
    await page.get_by_role("link", name="Home").click(no_wait_after=True)
    await expect(form.get_by_text("You have unsaved changes.")).to_be_visible()
    assert asked == ["beforeunload"]

    host.site.keys = dataclasses.replace(host.site.keys, admin="renewed")
    await button(form, "Save").click()
    await expect(form.locator("output")).to_contain_text("link has been replaced")


async def test_search_needs_neither_accents_nor_case(serve, database_url, monkeypatch):
    monkeypatch.setenv("UPCARD_DATABASE_URL", database_url)
    host = await serve()
    for name in ("José", "jose2", "Ana (1.5%)", "Ёжик"):
        await host.say(name, "!chips")
    await host.say("ana", "!help", replace(SERVER, community_title="SÃO João"))
    admin = await host.client(admin=True)

    async def found(search):
        query = {"community": "local", "search": search}
        page = await (await admin.get("/admin/balances", params=query)).text()
        return sorted(re.findall(r'"Amount for (.*?)"', page))

    assert await found("jose") == await found("JOSE\u0301") == ["José", "jose2"]
    assert await found("(1.5%") == ["Ana (1.5%)"]
    assert await found("ежик") == ["Ёжик"]
    assert await found("j.se") == await found("[") == await found("\\") == []
    page = await (await admin.get("/admin/communities?search=sao joao&community=local")).text()
    assert "SÃO João</a> <small>discord:1" in page


async def test_balances_imported_before_the_bot_joins_can_be_seen(serve, tmp_path):
    host, file = await serve(), tmp_path / "points.csv"
    file.write_text("username,points\nana,4321\n")
    done = await asyncio.to_thread(upcard, "import", file, "--community", "twitch:77")
    assert done.returncode == 0, done.stderr
    admin = await host.client(admin=True)
    assert "community=twitch%3A77" in await (await admin.get("/admin")).text()
    page = await (await admin.get("/admin/balances?community=twitch:77")).text()
    assert "4,321" in page and "has not joined this channel yet" in page
    for path in ("", "/settings", "/messages"):
        assert (await admin.get(f"/admin{path}?community=twitch:77")).status == 200

    for step in ("play", "connect"):
        await admin.post("/admin/checklist", data={"skip": step})
    assert await next_step(admin) == "Add the overlay"


async def next_step(admin):
    home = await (await admin.get("/admin")).text()
    found = re.search(r'class="panel checklist".*?<h2>(.*?)</h2>', home, re.DOTALL)
    return found and found[1]


async def test_home_shows_the_next_step_and_follows_what_happens(serve):
    host = await serve("AS 9D KH 8C")
    admin = await host.client(admin=True)
    await admin.get("/overlay/unknown")
    assert await next_step(admin) == "Try a hand"
    assert 'class="chart"' not in await (await admin.get("/admin")).text()
    await host.say("ana", "!bj 100")
    assert await next_step(admin) == "Connect your chat"
    host.site.statuses["discord"].set("connected")
    await host.runtime.introduce(SERVER)
    assert await next_step(admin) == "How will you use upcard in The Guild?"
    await admin.post("/admin/use?community=discord:1", data={"use": "noBetting"})
    assert await next_step(admin) == "Bring balances"
    await admin.post("/admin/checklist", data={"skip": "import"})
    assert await next_step(admin) == "Add the overlay"
    await admin.get(host.overlay_path())
    assert await next_step(admin) is None


async def test_the_first_steps_can_be_hidden(serve):
    admin = await (await serve()).client(admin=True)
    await admin.post("/admin/checklist")
    assert await next_step(admin) is None


async def test_a_new_host_on_a_phone_picks_a_language_and_finds_a_page(serve, browser):
    page = await browser.open((await serve()).admin_link, {"width": 375, "height": 667})
    await button(page, "Português (Brasil)").click()
    await expect(page.get_by_role("heading", name="Jogue uma mão")).to_be_visible()
    connections = page.get_by_role("link", name="Conexões")
    await expect(connections).to_be_hidden()
    await button(page, "Menu").click()
    await connections.click()
    await page.get_by_role("link", name="Diagnóstico").click()
    await expect(page.get_by_text("Todas as carteiras batem com o extrato.")).to_be_visible()
    assert await page.evaluate("document.documentElement.scrollWidth") == 375


async def test_the_invitation_is_one_that_a_friend_can_open(serve, monkeypatch):
    host = await serve()
    admin, address = await host.client(admin=True), host.site.address
    address.host = "0.0.0.0"
    monkeypatch.setattr(type(address), "shared_url", "http://192.0.2.7:8750")
    assert 'value="http://192.0.2.7:8750/?invite=' in await (await admin.get("/admin")).text()


async def test_no_address_works_without_the_admins_cookie_or_from_another_origin(serve):
    host = await serve()
    admin, player = await host.client(admin=True), await host.client("Bo")
    routes = [route for module in page_modules(FEATURES) for route in module.routes]
    assert len(routes) > 20
    for route in routes:
        path = re.sub(r"\{\w+:?(\w*)[^/]*\}", lambda match: match[1] or "1", route.path)
        assert (await player.request(route.method, path)).status == 403, path
        if route.method != "GET":
            elsewhere = {"Origin": "http://elsewhere.invalid"}
            assert (await admin.request(route.method, path, headers=elsewhere)).status == 403, path


async def test_doctor_still_answers_when_the_database_does_not(serve, monkeypatch):
    host = await serve()
    admin = await host.client(admin=True)

    async def down(_):
        raise Unavailable("It is down.")

    monkeypatch.setattr(host.runtime, "read", down)
    assert (await admin.get("/admin/settings")).status == 503
    assert "Recent warnings" in await (await admin.get("/admin/doctor")).text()
