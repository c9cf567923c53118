"""The remote's page, and its buttons as addresses."""

import aiohttp
import pytest
from playwright.async_api import expect

from upcard.features.moderation import audit_sql
from upcard.surfaces.web.site import ROOM


async def link_of(host, **more):
    admin = await host.client(admin=True)
    made = await admin.post("/admin/remote", data={"channel": ROOM.channel, **more})
    return (await made.json())["link"]


async def deck_of(host):
    """Sends no Origin and no cookie, as a Stream Deck."""
    session = aiohttp.ClientSession(headers={"Accept": "application/json"})
    return await host.enter_async_context(session)


async def open_tables(host):
    return [view.id for view in (await host.runtime.view(ROOM.channel)).tables if not view.closed]


@pytest.mark.parametrize("button", ["tournament", "set"])
async def test_a_button_opens_a_game_once_and_clear_ends_it(serve, button):
    host = await serve()
    link, deck = await link_of(host), await deck_of(host)
    first = await (await deck.get(f"{link}/{button}")).json()
    assert first["ok"] and "$" not in first["text"]
    opened = await open_tables(host)
    await deck.post(f"{link}/{button}")
    assert await open_tables(host) == opened and len(opened) == 1
    for _ in range(2):
        assert "$" not in (await (await deck.get(f"{link}/clear")).json())["text"]
        assert await open_tables(host) == []
    lines = await host.runtime.read(lambda t: audit_sql.latest(t, "local", 9))
    assert ("program/remote/", "cancel") in [(line.actor, line.action) for line in lines]


async def test_deal_closes_the_window_once(serve):
    host = await serve("TS 9D 5H 8C")
    link, deck = await link_of(host), await deck_of(host)
    await host.say("ana", "!crowd 100")
    answers = [await (await deck.get(f"{link}/deal")).json() for _ in range(2)]
    assert [each["ok"] for each in answers] == [True, False]


async def test_opening_does_nothing_and_the_link_does_nothing_else(serve):
    host = await serve()
    link, deck = await link_of(host), await deck_of(host)
    assert await link_of(host) == link
    assert (await deck.get(link)).status == 200
    assert (await deck.head(f"{link}/set")).status == 405
    assert (await deck.get(f"{link}/set", headers={"Sec-Purpose": "prefetch"})).status == 503
    assert (await deck.get(f"{link}/addchips")).status == 404
    bearer = {"Authorization": f"Bearer {link.rpartition('/')[2]}"}
    assert (await deck.get(f"{host.url}/api/v1/ranking", headers=bearer)).status == 401

    new = await link_of(host, replace="yes")
    assert [(await deck.get(each)).status for each in (link, f"{link}/set", new)] == [404, 404, 200]
    assert host.channel().last_event == 0


async def test_a_reload_presses_nothing(serve, browser):
    host = await serve()
    page = await browser.open(await link_of(host))
    await page.get_by_role("button", name="SET").click()
    await expect(page.get_by_role("status")).to_contain_text("SET")
    await (await deck_of(host)).get(f"{await link_of(host)}/clear")
    await page.reload()
    assert await open_tables(host) == []


async def test_a_break_starts_and_ends_once_however_often_it_is_pressed(serve):
    host = await serve()
    link, deck = await link_of(host), await deck_of(host)
    for button, tables in (("break", 1), ("break", 1), ("break-off", 0), ("break-off", 0)):
        answer = await (await deck.get(f"{link}/{button}")).json()
        assert answer["ok"] and "$" not in answer["text"]
        assert len(await open_tables(host)) == tables


async def test_a_phone_gets_a_code_only_where_it_could_connect(serve):
    host = await serve()
    await link_of(host)
    admin = await host.client(admin=True)
    assert "data:image/svg" not in await (await admin.get("/admin/remote")).text()
    host.site.address.public_url = "https://cards.example"
    assert "data:image/svg" in await (await admin.get("/admin/remote")).text()
