"""A balance imported into the room by name goes to a visitor only when the host hands it over."""

import re

import pytest
from playwright.async_api import expect

from tests.transfer.samples import Host
from tests.web.browsing import SMALL_PHONE, button
from tests.web.test_accessibility import check


@pytest.fixture
def books(tmp_path):
    """`books(host)` imports into, and exports from, a running host's database."""

    def save(content):
        (tmp_path / "points.csv").write_text(content)
        return tmp_path / "points.csv"

    return lambda host: Host(f"sqlite:///{host.database.file}", save)


def wallets(books):
    """Each name with its chips, and whether it is waiting."""
    return sorted((name, chips, not id) for (id, name), chips in books.balances("local").items())


async def offered(admin, **query):
    """The fields of the page's first form for handing over, as it would be sent untouched."""
    page = await (await admin.get("/admin/data", params=query)).text()
    account = re.search(r'<option value="(local:[^"]+)" selected', page)
    waiting = re.search(r'name="waiting" value="([^"]+)"', page)[1]
    return {"waiting": waiting, "account": account[1] if account else ""}


async def press(admin, fields, attempt):
    answer = await admin.post(f"/admin/data/hand-over?attempt={attempt}", data=fields)
    return (await answer.json())["text"]


@pytest.mark.parametrize("came_first", [False, True])
async def test_typing_the_name_is_not_enough_and_a_second_press_is_harmless(
    serve, books, came_first
):
    host = await serve()
    admin, books = await host.client(admin=True), books(host)
    if came_first:
        await host.client("ana")
    assert "for you to hand over" in books.imports("name,points\nabe,1\nAna,50000\n", "local")
    if not came_first:
        await host.client("ana")
    assert wallets(books) == [("Ana", 50000, True), ("abe", 1, True), ("ana", 1000, False)]

    fields = await offered(admin)
    assert "ana now has 50,000 chips" in await press(admin, fields, 1)
    assert "nothing changed" in await press(admin, fields, 2)
    assert wallets(books) == [("abe", 1, True), ("ana", 50000, False)]
    audit = await (await admin.get("/admin/audit.csv")).text()
    assert audit.count("handed ana an imported balance of 50000") == 1
    assert books.mismatches() == []


async def test_a_newer_balance_replaces_the_older_and_play_is_kept(serve, books):
    host = await serve()
    admin, books = await host.client(admin=True), books(host)
    await (await host.player("ana")).say("!daily")
    for chips in (5000, 7000):
        books.imports(f"name,points\nana,{chips}\n", "local")
        await press(admin, await offered(admin), chips)
        assert wallets(books) == [("ana", chips + 100, False)]
    books.undoes("local")
    assert wallets(books) == [("ana", 5100, False)]
    assert books.mismatches() == []


async def test_only_a_waiting_balance_goes_and_only_to_a_visitor(serve, books):
    host = await serve()
    admin, books = await host.client(admin=True), books(host)
    await host.client("ana")
    await host.say("bo", "!chips")
    books.imports("name,points\nana,7\nzed,8\n", "local")
    fields, other = await offered(admin), await offered(admin, search="ZE")
    before = wallets(books)
    for n, (wrong, said) in enumerate(
        [
            ({"waiting": "local:bo"}, "no longer waiting"),
            ({"waiting": "?"}, "no longer waiting"),
            ({"account": other["waiting"]}, "Choose one of"),
            ({"account": "local:~nobody"}, "Choose one of"),
            ({"account": ""}, "Choose one of"),
        ]
    ):
        assert said in await press(admin, fields | wrong, n)
    assert wallets(books) == before


async def test_a_host_hands_a_balance_to_a_visitor_of_another_name(serve, browser, books):
    host = await serve()
    await host.client("Aninha")
    books(host).imports("name,points\n<b>ana</b>,1250\n", "local")
    page = await browser.open(host.admin_link, SMALL_PHONE)
    await page.goto(f"{host.url}/admin/data")
    await check(page)
    await page.get_by_label("Who gets the balance of <b>ana</b>?").select_option(label="Aninha")
    page.on("dialog", lambda dialog: dialog.accept())
    await button(page, "Hand over").click()
    await expect(page.locator("#last-answer")).to_contain_text("Aninha now has 1,250 chips.")
    await expect(button(page, "Hand over")).to_have_count(0)
