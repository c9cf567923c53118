"""Rooms that players open, their names, and moving to another browser."""

from datetime import timedelta

import pytest
from playwright.async_api import expect
from yarl import URL

from tests.web.browsing import PHONE, button, command, hears, submit
from tests.web.hosting import Line
from upcard.features.rooms import rooms
from upcard.surfaces.web.watcher import CloseCode


async def menu(client, base, name, **fields):
    return await (await client.post(f"{base}/menu/{name}", data=fields)).json()


async def invitation(owner, base):
    return URL((await (await owner.get(f"{base}/menu/invitation")).json())["link"]).path_qs


async def own_room(host, name="Ana", title="Friday"):
    owner = await host.client(name)
    return owner, (await menu(owner, "", "open", title=title))["path"]


async def guest(host, owner, base, name):
    client = await host.client()
    await client.get(await invitation(owner, base))
    assert (await client.post(base, data={"name": name})).status == 200
    return client


async def line(client, base=""):
    return Line(await client.ws_connect(f"{base}/socket"))


async def text_of(socket, command):
    return "\n".join(reply["text"] for reply in (await socket.say(command))["replies"])


async def test_friends_open_a_room_change_its_rules_and_put_someone_out(serve, browser):
    host = await serve()
    ana = await browser.enter(host.url, "Ana", viewport=PHONE, permissions=["clipboard-read"])
    await button(ana, "Menu").click()
    await button(ana, "Open your own room").click()
    await submit(ana, "What is it called?", "Sexta à noite!")
    await button(ana, "Copy link").click()
    link = await ana.evaluate("navigator.clipboard.readText()")
    assert link.startswith(f"{host.url}/r/sexta-a-noite-")
    await expect(ana.get_by_alt_text("The link as a QR code")).to_be_visible()
    bo = await browser.enter(link, "Bo")
    await expect(bo).to_have_title("Sexta à noite! · upcard")

    await button(ana, "Back").click()
    await button(ana, "Rules").click()
    await submit(ana, "Smallest bet", "lots")
    await expect(ana.get_by_role("alert")).to_contain_text("“Smallest bet” takes a whole number")
    await submit(ana, "Smallest bet", "25")
    await expect(button(bo, "25")).to_be_visible()

    await button(ana, "Menu").click()
    await button(ana, "Players").click()
    await button(ana, "Remove Bo").click()
    await button(ana, "Remove").click()
    await expect(bo.locator("main")).to_contain_text("You have been removed")


async def test_an_owner_replaces_the_invitation_and_closes_the_room(serve, browser):
    host = await serve()
    ana = await browser.enter(host.url, "Ana", viewport=PHONE)
    await button(ana, "Menu").click()
    await button(ana, "Open your own room").click()
    await submit(ana, "What is it called?", "Friday")
    link = ana.get_by_role("textbox", name="Invitation link")
    old = await link.input_value()
    bo = await browser.enter(old, "Bo")
    for _ in ("ask", "confirm"):
        await button(ana, "Replace the invitation").click()
    await expect(link).not_to_have_value(old)
    new = await link.input_value()
    for address, status in ((old, 403), (new, 200)):
        assert (await (await host.client()).get(URL(address).path_qs)).status == status
    await command(bo, "chips")
    await hears(bo, "Bo has 1,000 chips")

    # The news that the room has gone comes before the answer, which here never does.
    await ana.route("**/menu/close", lambda route: route.fetch())
    await button(ana, "Back").click()
    for _ in ("ask", "confirm"):
        await button(ana, "Close this room").click()
    await expect(ana).to_have_url(f"{host.url}/")
    await expect(bo.locator("main")).to_contain_text("There is no room at this address")


async def test_one_room_cannot_see_or_spend_anothers(serve):
    host = await serve("TS 9D KH 8C")
    (ana, friday), (cy, sunday) = await own_room(host), await own_room(host, "Cy", "Sunday")
    bo = await guest(host, ana, friday, "Bo")
    elsewhere = [await line(ana), await line(cy, sunday)]
    await (playing := await line(bo, friday)).say("bj 100")
    (table,) = (await playing.frame("view", lambda frame: frame["tables"]))["tables"]
    await playing.say("", talk="our secret")

    for socket in elsewhere:
        await socket.say("config globalRanking on")
        assert (await socket.say("", command="stand", table=table["id"], step=1))["refused"]
    await playing.say("stand")
    await (await line(ana, friday)).say("give Bo 600")
    assert await text_of(playing, "chips") == "Bo has 1,700 chips."
    for socket in elsewhere:
        assert "1,000" in await text_of(socket, "chips")
        for asked in ("ranking", "top", "ranking skill", "daily"):
            await socket.say(asked)
        await socket.frame("view", lambda frame: "collects" in str(frame["lines"]))
        assert not [text for text in socket.received if "Bo" in text or "our secret" in text]
        assert (await socket.say("give Bo 5"))["refused"]

    for stranger in (cy, await host.client()):
        for path in ("", "/socket", "/menu/rules", "/menu/invitation"):
            assert (await stranger.get(friday + path)).status == 403
        assert (await stranger.post(friday, data={"name": "Eve"})).status == 403


async def test_a_guest_invites_friends_to_the_same_room_until_its_invitation_ends(serve, browser):
    host = await serve()
    ana, base = await own_room(host)
    link = host.url + await invitation(ana, base)
    bo = await browser.enter(link, "Bo", viewport=PHONE)
    await button(bo, "Invite friends").click()
    await expect(bo.get_by_role("textbox", name="Invitation link")).to_have_value(link)
    await expect(button(bo, "Replace the invitation")).to_have_count(0)

    await menu(ana, base, "invitation")
    await bo.reload()
    await button(bo, "Invite friends").click()
    await expect(bo.get_by_role("alert")).to_contain_text("Ask whoever runs this room")
    assert await invitation(ana, "") == "/"  # the first room's secret is not hers to learn


async def test_only_its_owner_and_the_host_moderate_a_room(serve):
    host = await serve()
    ana, base = await own_room(host)
    bo, admin = await guest(host, ana, base, "Bo"), await host.client(admin=True)
    await admin.post(base, data={"name": "Host"})
    for name in ("rules", "invitation", "put-out", "close"):
        for client, where in ((bo, base), (ana, "")):
            assert (await client.post(f"{where}/menu/{name}")).status == 403
    for client, refused in ((ana, False), (admin, False), (bo, True)):
        assert (await (await line(client, base)).say("config decks 1"))["refused"] == refused
    listed = (await (await admin.get(f"{base}/menu/players")).json())["players"]
    assert [each["name"] for each in listed if not each["stays"]] == ["Bo"]
    assert "problem" in await menu(admin, base, "put-out", player=listed[0]["player"])


@pytest.mark.parametrize("own", [True, False], ids=["own room", "first room"])
async def test_whoever_is_put_out_stays_out_and_the_old_invitation_ends(serve, monkeypatch, own):
    monkeypatch.setenv("UPCARD_PUBLIC_URL", "https://cards.invalid")
    host = await serve()
    ana = await host.client("Ana", admin=True)
    base = (await menu(ana, "", "open", title="Friday"))["path"] if own else ""
    old, door = await invitation(ana, base), base or "/"
    bo = await host.client()
    await bo.get(old)
    await bo.post(door, data={"name": "Bo"})
    socket = await line(bo, base)
    (player,) = (each["player"] for each in (await socket.frame("view"))["present"])

    for _ in range(2):
        assert await menu(ana, base, "put-out", player=player) == {}
    assert await socket.close_code() == CloseCode.UNKNOWN
    new = await invitation(ana, base)
    assert "removed" in await (await bo.get(new)).text()
    assert "replaced" in await (await (await host.client()).get(old)).text()
    assert (await (await host.client()).get(new)).status == 200
    assert own or new in host.site.room_link("")


async def test_a_limit_on_rooms_is_refused_in_words_and_closing_one_makes_room(serve):
    host = await serve()
    admin, ana, bo = (
        await host.client(admin=True),
        await host.client("Ana"),
        await host.client("Bo"),
    )
    opened = [await menu(ana, "", "open", title="🎲") for _ in range(rooms.ROOMS_PER_OWNER + 1)]
    assert opened[-1] == {"problem": "You already have 3 rooms. Close one from its menu first."}
    assert "1 to 40" in (await menu(bo, "", "open", title=" "))["problem"]
    assert (await admin.post("/admin/rooms/limit", data={"limit": "-1"})).status != 200
    for limit, words in (("0", "switched new rooms off"), ("3", "the host allows 3")):
        await admin.post("/admin/rooms/limit", data={"limit": limit})
        assert words in (await menu(bo, "", "open", title="Mine"))["problem"]

    socket = await line(ana, path := opened[0]["path"])
    await admin.post("/admin/rooms/close", data={"room": path.removeprefix("/r/")})
    assert await socket.close_code() == CloseCode.UNKNOWN
    assert (await ana.get(path)).status == 404
    assert "path" in await menu(bo, "", "open", title="Mine")


async def test_rooms_and_links_outlast_a_restart(serve, database_url, monkeypatch):
    monkeypatch.setenv("UPCARD_DATABASE_URL", database_url)
    host = await serve()
    ana, base = await own_room(host)
    link = URL((await menu(ana, base, "device"))["link"]).path
    await host.aclose()
    phone = await (await serve()).client()
    assert (await phone.post(link)).url.path == base
    assert (await (await phone.get("/menu/rooms")).json())["others"] == [
        {"path": base, "title": "Friday"}
    ]


async def test_a_player_changes_name_and_moves_to_another_browser(serve, browser):
    host = await serve()
    await host.client("Bo")
    ana = await browser.enter(host.url, "Ana")
    await command(ana, "daily")
    await button(ana, "Menu").click()
    await button(ana, "Change name").click()
    await submit(ana, "Your name in this room", "BO")
    await expect(ana.get_by_role("alert")).to_contain_text("already called")
    await submit(ana, "Your name in this room", "Anita")
    await expect(ana.locator(".me")).to_have_text("Anita 1,100 chips")

    await button(ana, "Menu").click()
    await button(ana, "Use another device").click()
    phone = await browser.open(await ana.get_by_label("Personal link").input_value(), PHONE)
    await button(phone, "Continue").click()
    await command(phone, "chips")
    await hears(phone, "Anita has 1,100 chips.")


async def test_a_personal_link_works_once_and_not_for_long(serve):
    host = await serve()
    ana, other = await host.client("Ana"), await host.client("Bo")

    async def new_link():
        return URL((await menu(ana, "", "device"))["link"]).path

    replaced, link = await new_link(), await new_link()
    assert (await other.post(replaced)).status == 404
    assert "playing as someone else" in await (await other.get(link)).text()
    assert [(await other.post(link)).status for _ in range(2)] == [200, 404]
    assert await text_of(await line(other), "chips") == "Ana has 1,000 chips."
    link = await new_link()
    host.ahead += timedelta(minutes=16)
    assert (await other.post(link)).status == 404


async def test_the_host_lets_back_in_someone_who_lost_their_cookie(serve, browser):
    host = await serve()
    ana, base = await own_room(host)
    await guest(host, ana, base, "Bo")
    dashboard = await browser.open(host.admin_link)
    await dashboard.get_by_role("link", name="Connections").click()
    await dashboard.get_by_role("link", name="Rooms").click()
    await dashboard.wait_for_url("**/admin/rooms*")
    await dashboard.get_by_label("Room", exact=True).select_option(label="Friday")
    await button(dashboard, "Make a link for Bo").click()
    link = URL(await dashboard.locator(".issued:visible input").input_value()).path
    host.ahead += timedelta(hours=23)
    await (bo := await host.client()).post(link)
    assert await text_of(await line(bo, base), "chips") == "Bo has 1,000 chips."
