"""A host settles a dispute, stops a troll and reads the audit, all on the dashboard."""

import csv
import html
import io
import json
import re
from datetime import timedelta

import pytest
from msgspec.structs import replace
from playwright.async_api import expect

from tests.releases.test_releases import DUMPS, load
from tests.web.browsing import SMALL_PHONE, button, command
from tests.web.test_accessibility import check
from upcard.games.blackjack.fairness import receipts
from upcard.runtime.messages import Person, Place, Request
from upcard.surfaces.web.site import ROOM
from upcard.text.voice import locale

SERVER = Place("discord:1", "discord:10", "The Guild", "cards", frozenset({"10", "cards"}))
WINNING = "TS 9D KH 8C "


@pytest.fixture
def either_database(database_url, monkeypatch):
    monkeypatch.setenv("UPCARD_DATABASE_URL", database_url)


async def source(admin, path, **query):
    answer = await admin.get(path if path.startswith("/") else f"/admin/{path}", params=query)
    assert answer.status == 200
    return (await answer.text()).partition("<main")[2]


def words(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", markup)).split())


async def read(admin, path, **query):
    return words(await source(admin, path, **query))


def link(markup, label):
    found = re.search(rf'href="([^"]+)"[^>]*>{label}', markup)
    return found and html.unescape(found[1]).partition("#")[0]


async def post(admin, path, query=None, **form):
    answer = await admin.post(f"/admin/{path}", params=query, data=form)
    return answer.status, (await answer.json())["text"]


async def as_moderator(host, name, text, place=ROOM):
    person = Person(f"{place.community.partition(':')[0]}:{name}", name, moderator=True)
    update = await host.runtime.submit(Request(text, place, person, text))
    assert not update.refused


async def test_a_dispute_is_followed_from_balances_to_the_move_and_a_block(serve, browser):
    host = await serve(WINNING)
    for name, line in (("ana", "!bj 100"), ("ana", "!stand"), ("bo", "!give ana 70")):
        await host.say(name, line)
    page = await browser.open(host.admin_link, SMALL_PHONE)
    await page.goto(f"{host.url}/admin/balances")
    await page.get_by_role("link", name="ana", exact=True).click()
    await expect(page.locator("#changes td:first-child")).to_contain_text(
        ["from bo", "paid out, round 1", "bet, round 1", "to start"]
    )
    await expect(page.get_by_role("img", name="from 0 to 1,170")).to_be_visible()
    await check(page)
    await page.get_by_role("link", name="bet, round 1").click()
    await expect(page.get_by_role("row", name="ana 10♠ K♥ (20) Stand, chosen")).to_be_visible()
    await page.get_by_role("link", name="History of ana").click()
    await page.get_by_label("How long to block ana").select_option("2 hours")
    await button(page, "Block ana").click()
    await expect(page.locator("#last-answer")).to_contain_text("ana is blocked")
    assert await host.runtime.is_blocked("local", "local:ana")

    await page.goto(f"{host.url}/admin/blocked")
    await button(page, "Unblock ana").click()
    await expect(page.locator("#blocked")).to_contain_text("Nobody is blocked.")
    await page.goto(f"{host.url}/admin/audit")
    await expect(page.locator(".audit p")).to_contain_text(["unblocked ana", "ana for 2 h"])
    await check(page)


async def test_a_player_opens_their_own_round_in_the_room(serve, browser):
    host = await serve(WINNING)
    page = await browser.enter(host.url, "Ana", viewport=SMALL_PHONE)
    await command(page, "bj 100")
    await button(page, "Stand").click()
    await expect(page.locator("#purse")).to_contain_text("1,100")
    await command(page, "history")
    await expect(page.locator("#sheet .chart")).to_contain_text("1,100")
    await button(page, "Rounds").click()
    await button(page, "Blackjack, round 1").click()
    await expect(page.get_by_role("row", name="Ana 10♠ K♥ (20) Stand, chosen")).to_be_visible()


async def test_a_round_has_a_receipt_that_checks_and_is_shown_only_under_its_player(serve):
    host = await serve()
    for name, line in (("ana", "!bj 100"), ("ana", "!decline"), ("ana", "!stand"), ("bo", "!top")):
        await host.say(name, line)
    admin = await host.client(admin=True)
    page = await source(admin, "round", player="local:ana", round=1)
    receipts.check(json.loads(await (await admin.get(link(page, "Download the receipt"))).text()))
    for query in ("round?player=local:bo&round=1", "round?round=1", "player?player=%00nobody"):
        assert (await admin.get(f"/admin/{query}")).status == 404


@pytest.mark.usefixtures("either_database")
async def test_paging_misses_no_change_while_more_arrive(serve):
    host = await serve()
    await host.say("ana", "!chips")
    for _ in range(60):
        await host.say("bo", "!give ana 1")
    admin, address, balances = await host.client(admin=True), "/admin/player?player=local:ana", []
    while address:
        page = await source(admin, address)
        balances += re.findall(r'<td class="number">([\d,]+)</td>', page)
        address = link(page, "Older")
        await host.say("bo", "!give ana 1")
    assert balances == [f"{chips:,}" for chips in range(1060, 999, -1)]


async def test_the_saved_releases_ledger_reads_in_chat_and_on_the_page(
    serve, tmp_path, monkeypatch
):
    monkeypatch.setenv("UPCARD_DATABASE_URL", load(DUMPS[0], tmp_path / "release.db"))
    host = await serve()
    update = await host.say("ida", "!history")
    said = update.voice.say(update.replies[0].phrase)
    for line in ("−50 to someone → 1,050", "+100 daily → 1,100", "−100 split → 850"):
        assert line in said
    admin = await host.client(admin=True)
    page = await read(admin, "player", community="local", player="local:ida")
    assert re.search(r"to someone \S+ \S+ UTC −50 1,050 daily \S+ \S+ UTC \+100 1,100", page)
    assert "SET, round 2" in page
    assert "Found by" in await read(admin, "round", community="local", player="local:ida", round=2)
    hand = await read(admin, "round", community="local", player="local:eva", round=1)
    assert "−10 shells" in hand and "Download the receipt" in hand


@pytest.mark.usefixtures("either_database")
async def test_the_audit_is_filtered_and_its_file_keeps_text_as_text(serve):
    host = await serve()
    await host.say("bo", "!chips")
    await as_moderator(host, "José", "!addchips bo 500")
    await as_moderator(host, "=cmd", "!message win =1+1 <b>")
    host.ahead = timedelta(days=3)
    await host.configure(decks=2)
    admin, today = await host.client(admin=True), host.runtime.services.clock().date()
    lines = ("gave bo +500", "rewrote the reply win", "changed decks from 6 to 2")
    for query, shown in (
        ({}, lines),
        ({"who": "JOSE"}, lines[:1]),
        ({"who": "host"}, lines[2:]),
        ({"whom": "@bo"}, lines[:1]),
        ({"what": "message"}, lines[1:2]),
        ({"since": str(today), "until": str(today)}, lines[2:]),
        ({"until": str(today - timedelta(days=1))}, lines[:2]),
        ({"since": "soon"}, ()),
    ):
        page = await read(admin, "audit", **query)
        assert tuple(line for line in lines if line in page) == shown, query
    assert "A date cannot be read" in page
    assert "=1+1 &lt;b&gt;" in await source(admin, "audit")

    file = await (await admin.get("/admin/audit.csv", params={"what": "message"})).read()
    (row,) = csv.DictReader(io.StringIO(file.decode("utf-8-sig")))
    assert (row["who"], row["new"]) == ("'=cmd", "'=1+1 <b>")
    assert row["description"].startswith("'=cmd rewrote")


async def test_each_dashboard_change_is_audited_once_however_often_it_is_sent(serve):
    host = await serve()
    await host.say("ana", "!chips")
    forms = (
        ("balances", {"player": "local:ana", "amount": "5"}),
        ("balances/all", {"amount": "1k"}),
        ("settings", {"decks": "2"}),
        ("messages", {"message": "win", "text": "Yes!"}),
        ("block", {"player": "local:ana", "time": ""}),
        ("unblock", {"player": "local:ana"}),
    )
    for _ in range(2):
        admin = await host.client(admin=True)
        for path, form in forms:
            assert (await post(admin, path, {"attempt": path}, **form))[0] == 200
        await host.aclose()
        host = await serve()
    admin = await host.client(admin=True)
    rows = csv.DictReader(io.StringIO(await (await admin.get("/admin/audit.csv")).text()))
    actions = ["unblock", "block", "message", "setting", "grantAll", "grant"]
    assert [(row["who_id"], row["action"]) for row in rows] == [("host", a) for a in actions]
    assert "ana 2,005" in await read(admin, "balances")
    assert (await post(admin, "balances/all", amount="-5"))[0] == 422


@pytest.mark.usefixtures("either_database")
async def test_gifts_count_the_givers_that_were_new(serve):
    host = await serve()
    for name in ("ana", "old"):
        await host.say(name, "!chips")
    host.ahead = timedelta(days=8)
    for name, line in (("old", "ana 5"), ("s1", "ana 900"), ("s1", "ana 100"), ("s2", "ana 1000")):
        await host.say(name, f"!give {line}")
    await host.say("ana", "!give old 1")
    admin = await host.client(admin=True)
    page = await read(admin, "gifts")
    assert (
        "ana from s1 , s2 , old 2,005 4 gifts 2 of 3 2,000 chips old from ana 1 1 gift 0 of 1"
        in page
    )
    host.ahead += timedelta(days=2)
    assert "No gifts" in await read(admin, "gifts", days=1)


async def test_someone_with_no_wallet_can_be_found_and_blocked_and_leaves_the_ranking(serve):
    host = await serve(WINNING * 2)
    for name in ("troll", "robot"):
        for line in ("!bj", "!stand"):
            await host.say(name, line, SERVER)
    admin, there = await host.client(admin=True), {"community": SERVER.community}
    assert (await source(admin, "/admin", **there)).count("<td>robot</td>") == 1
    bot = Person("discord:robot", "robot", bot=True)
    await host.runtime.submit(Request("marked", SERVER, bot, "!chips"))
    assert 'value="discord:troll"' in await source(admin, "blocked", search="tro", **there)
    assert (await post(admin, "block", there, player="discord:troll", time="soon 5"))[0] == 422
    assert (await post(admin, "block", there, player="discord:troll", time="7d"))[0] == 200
    overview = await source(admin, "/admin", **there)
    assert "<td>robot</td>" not in overview and "<td>troll</td>" not in overview


async def test_channels_are_picked_by_name(serve, browser):
    host = await serve()
    for place in (SERVER, replace(SERVER, channel="discord:11", channel_title="🔒-mod-log")):
        await host.runtime.introduce(place)
    page = await browser.open(host.admin_link)
    await page.goto(f"{host.url}/admin/settings?community=discord:1#logChannel")
    await page.get_by_label("Log channel").select_option("#🔒-mod-log")
    await button(page.locator("[data-for=setChannels]"), "#cards").click()
    await button(page, "Save").click()
    await expect(page.locator("output")).to_contain_text("Log channel: #🔒-mod-log.")
    saved = json.loads(host.channel(SERVER.channel).settings)
    assert saved == {"logChannel": "11", "setChannels": ["10"]}
    await page.reload()
    await expect(page.locator("[aria-pressed=true]")).to_have_text(["#cards"])


def test_the_audit_can_be_filtered_by_every_action():
    texts = locale("en").texts
    actions = {key.removeprefix("audit.") for key in texts if key.startswith("audit.")}
    unlabelled = {action for action in actions if f"web.audit.action.{action}" not in texts}
    assert unlabelled == {"title", "what", "row"}
