"""What a page is never told, and what a visitor may not do."""

import asyncio
import json

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import make_mocked_request
from playwright.async_api import expect
from yarl import URL

from tests.support.program import until
from tests.web.browsing import button, command, hears
from tests.web.hosting import Line
from upcard.surfaces.web import limits
from upcard.surfaces.web.address import Address
from upcard.surfaces.web.keys import ADMIN_COOKIE, PLAYER_COOKIE
from upcard.surfaces.web.site import ROOM
from upcard.surfaces.web.watcher import CloseCode

MARKUP = "<img src=x onerror=alert(1)>"
ELSEWHERE = "http://elsewhere.invalid"
CHANGES = {
    "/admin/settings": {"decks": "1"},
    "/admin/messages": {"message": "win", "text": "Changed"},
    "/admin/balances": {"player": "local:ana", "amount": "5"},
    "/admin/overlay": {"channel": ROOM.channel},
}


async def refusal_of_socket(client, path, **options):
    with pytest.raises(aiohttp.WSServerHandshakeError) as refused:
        await client.ws_connect(path, **options)
    return refused.value.status


@pytest.mark.parametrize("opening", [["bj 100"], ["create_table", "deal"]])
async def test_no_frame_holds_the_hole_card_or_the_seed_early(serve, opening):
    host = await serve("2S 9D 3H QC 4S", turnTimeoutSec=600)
    ana, bo, overlay = await host.player("Ana"), await host.player("Bo"), await host.watcher()
    for line in (*opening, "hint", "verify", "review", "hit"):
        await ana.say(line)
    late = await host.player("Late")
    seed = (await host.runtime.view(ROOM.channel)).tables[0].state.round.seed

    def secrets_heard(line):
        text = json.dumps(list(map(json.loads, line.received)), ensure_ascii=False)
        return [secret for secret in ("QC", "Q♣", seed) if secret in text]

    await ana.say("daily")
    for line in (ana, bo, overlay, late):
        await line.frame("view", lambda frame: "4S" in json.dumps(frame))
        assert secrets_heard(line) == []
    await ana.say("stand")
    for line in (bo, overlay):
        await line.frame("view", lambda frame: frame["tables"][0]["scene"]["settled"])
        assert secrets_heard(line) == ["QC", "Q♣"]


async def test_a_view_that_overtakes_its_answer_can_still_be_waited_for(serve, monkeypatch):
    host = await serve()
    ana, submit = await host.player("Ana"), host.runtime.submit

    async def answering_late(request):
        update = await submit(request)
        await until(lambda: all(page.member.chips == 1100 for page in host.site.hub.watchers))
        return update

    monkeypatch.setattr(host.runtime, "submit", answering_late)
    await ana.say("daily")
    assert '"chips":1100' in ana.received[-2]
    assert await ana.frame("view", lambda frame: frame["present"][0]["chips"] == 1100)


async def test_no_frame_holds_the_undealt_deck_or_anothers_puzzle(serve):
    host = await serve()
    ana, bo, overlay = await host.player("Ana"), await host.player("Bo"), await host.watcher()
    for line in ("puzzle", "puzzle 1 2 3", "newgame"):
        await ana.say(line)
    await ana.say("", command="puzzle_pick", args=f"{host.runtime.services.clock().date()} 5")
    await ana.say("daily")
    frame = await bo.frame("view", lambda frame: "collects" in str(frame["lines"]))
    (game,) = frame["tables"]
    assert len(game["scene"]["cards"]) + game["scene"]["deck"] == 81
    assert bo.received[-1].count('"shading"') == len(game["scene"]["cards"])

    await host.say("mod", "!puzzle")
    frame = await overlay.frame(
        "view", lambda f: len(f["tables"]) == 2 and f["tables"][1]["filler"]
    )
    assert frame["tables"][1]["scene"]["picks"] == frame["tables"][1]["scene"]["found"] == []


async def test_markup_in_a_name_a_message_or_a_setting_stays_text(serve, browser):
    host = await serve("TS 9D KH 8C", currencyName="</script><img src=x>")
    admin = await host.client(admin=True)
    await admin.post("/admin/messages", data={"message": "win", "text": "<img src=x> $user"})
    room = await browser.enter(host.url, MARKUP)
    overlay = await browser.open(host.url + host.overlay_path())
    await command(room, "bj 100")
    for page in (room, overlay):
        await expect(page.locator(".plate bdi")).to_have_text(MARKUP)
        await expect(page.locator("img[src=x]")).to_have_count(0)
    await button(room, "Stand").click()
    await hears(room, f"<img src=x> {MARKUP}")
    await command(room, "ranking")
    await expect(room.get_by_role("dialog")).to_contain_text(MARKUP)
    await expect(room.locator("img[src=x]")).to_have_count(0)

    for path in ("", "/settings", "/messages", "/balances"):
        html = await (await admin.get(f"/admin{path}")).text()
        assert "&lt;img src=x" in html and "<img src=x" not in html


async def test_pages_allow_no_inline_script_and_only_the_overlay_can_be_framed(serve):
    host = await serve()
    admin = await host.client("Ana", admin=True)
    for path in ("/", "/admin", host.overlay_path(), "/nowhere"):
        policy = (await admin.get(path)).headers["Content-Security-Policy"]
        strict = policy.removesuffix("; style-src 'self' 'unsafe-inline'")
        assert policy.startswith("default-src 'self';") and "unsafe" not in strict
        assert (strict != policy) == path.startswith("/overlay")
        assert ("frame-ancestors 'none'" in policy) != path.startswith("/overlay")


async def test_nothing_changes_without_the_admins_cookie_or_from_another_origin(serve):
    host = await serve()
    await host.say("ana", "!chips")
    admin, player, guesser = (
        await host.client(admin=True),
        await host.client("Bo"),
        await host.client(),
    )
    guesser.cookie_jar.update_cookies({ADMIN_COOKIE: "guess"})
    before = host.channel()
    for path, form in CHANGES.items():
        for client in (player, guesser):
            assert (await client.post(path, data=form)).status == 403
        for origin in (ELSEWHERE, "null", "", "http://127.0.0.1:1"):
            assert (await admin.post(path, data=form, headers={"Origin": origin})).status == 403
    assert host.channel() == before

    for path, form in CHANGES.items():
        assert (await admin.post(path, data=form)).status == 200
        assert before != (before := host.channel())


async def test_the_dashboard_opens_only_with_its_link_whose_secret_leaves_the_address(serve):
    host = await serve()
    client = await host.client()
    for path in (
        "/admin",
        "/admin?key=",
        "/admin?key=%C3%A9",
        "/admin/balances",
        "/%61dmin/outlook",
    ):
        assert (await client.get(URL(path, encoded=True))).status == 403
    answer = await client.get("/admin", params={"key": host.site.keys.admin})
    assert (answer.status, answer.url.path_qs) == (200, "/admin")
    assert answer.history[0].cookies[ADMIN_COOKIE]["httponly"]
    assert host.site.keys.admin not in await answer.text()

    await host.aclose()
    assert (await serve()).site.keys == host.site.keys


async def test_sockets_and_names_are_refused_from_another_origin_or_host(serve):
    host = await serve()
    ana = await host.client("Ana")
    for path in ("/socket", f"{host.overlay_path()}/socket"):
        assert await refusal_of_socket(ana, path, origin=ELSEWHERE) == 403
    assert (await ana.post("/", data={"name": "Bo"}, headers={"Origin": ELSEWHERE})).status == 403
    answer = await ana.get("/", headers={"Host": "elsewhere.invalid"})
    assert answer.status == 403 and "UPCARD_PUBLIC_URL" in await answer.text()


async def test_a_player_is_a_signed_cookie_and_only_the_admin_moderates(serve):
    host = await serve()
    ana, stranger = await host.client("mod"), await host.client()
    (cookie,) = (each.value for each in ana.cookie_jar if each.key == PLAYER_COOKIE)
    stranger.cookie_jar.update_cookies({PLAYER_COOKIE: f"{cookie.partition('.')[0]}.{'0' * 64}"})
    assert await refusal_of_socket(stranger, "/socket") == 403

    line = Line(await ana.ws_connect("/socket"))
    assert (await line.say("config decks 1"))["replies"][0]["key"] == "notAllowed"
    line = await host.player("Host", admin=True)
    assert (await line.say("config decks 1"))["replies"][0]["key"] == "settingSaved"
    assert host.overlay_path() in str(await line.say("overlay"))


async def test_off_loopback_the_room_needs_an_invite_and_metrics_the_secret(serve, monkeypatch):
    monkeypatch.setenv("UPCARD_PUBLIC_URL", "https://cards.invalid")
    host = await serve()
    client, keys = await host.client(), host.site.keys
    assert (await client.get("/?invite=guess")).status == 403
    assert (await client.post("/", data={"name": "Ana"})).status == 403
    assert (await client.get("/metrics")).status == 403
    bearer = {"Authorization": f"Bearer {keys.admin}"}
    assert (await client.get("/metrics", headers=bearer)).status == 200

    assert (await client.get("/", params={"invite": keys.invite})).status == 200
    assert (await client.post("/", data={"name": "Ana"})).status == 200
    as_proxied = {"headers": {"Host": "cards.invalid"}, "allow_redirects": False}
    answer = await client.get("/admin", params={"key": keys.admin}, **as_proxied)
    assert answer.cookies[ADMIN_COOKIE]["secure"]


@pytest.mark.parametrize("name", ["", " \u200b ", "@", "x" * 41])
async def test_a_name_must_be_something_and_not_too_much(serve, name):
    answer = await (await (await serve()).client()).post("/", data={"name": name})
    assert answer.status == 422 and "1 to 40 characters" in await answer.text()


async def test_a_form_that_is_too_long_or_no_text_is_refused(serve):
    client = await (await serve()).client()
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    for body, status in ((b"name=\xff", 400), (b"name=" + b"x" * limits.FORM_BYTES, 413)):
        assert (await client.post("/", data=body, headers=form)).status == status


@pytest.mark.parametrize(
    ("bound", "public", "asked", "answers", "private"),
    [
        ("127.0.0.1", None, "localhost:8750", True, True),
        ("127.0.0.1", None, "192.0.2.7:8750", False, True),
        ("::1", None, "[::1]:8750", True, True),
        ("0.0.0.0", None, "192.0.2.7:8750", True, False),
        ("0.0.0.0", None, "cards.invalid", False, False),
        ("127.0.0.1", "https://cards.invalid", "Cards.invalid", True, False),
        ("127.0.0.1", None, "localhost:x", False, True),
    ],
)
def test_the_names_that_it_answers_to(bound, public, asked, answers, private):
    address = Address(bound, 8750, public)
    request = make_mocked_request("GET", "/", {"Host": asked})
    assert (address.answers_to(request), address.is_private) == (answers, private)


async def test_two_who_want_one_name_at_once_do_not_both_get_it(serve, database_url, monkeypatch):
    monkeypatch.setenv("UPCARD_DATABASE_URL", database_url)
    host = await serve()
    clients = [await host.client() for _ in range(4)]
    answers = await asyncio.gather(*(each.post("/", data={"name": "Ana"}) for each in clients))
    assert sorted(answer.status for answer in answers) == [200, 422, 422, 422]


async def test_an_order_sent_twice_acts_once_and_talk_is_no_command(serve):
    host = await serve("2S 9D 3H 8C 2D 2C")
    ana = await host.player("Ana")
    await ana.say("bj 100")
    for _ in range(2):
        await ana.say("hit", id="same")
    assert (await host.scene("blackjack")).seats[0].hands[0].cards == ("2S", "3H", "2D")
    for fields in ({}, {"command": "nonsense"}):
        assert (await ana.say("hello", **fields))["replies"][0]["key"] == "web.unknownCommand"


@pytest.mark.parametrize(
    ("message", "code"),
    [
        ("not json", CloseCode.UNREADABLE),
        ('{"id": "1", "text": 5}', CloseCode.UNREADABLE),
        ("x" * (limits.MESSAGE_BYTES + 1), aiohttp.WSCloseCode.MESSAGE_TOO_BIG),
    ],
    ids=["text", "types", "size"],
)
async def test_an_unreadable_message_closes_its_socket(serve, message, code):
    ana = await (await serve()).player("Ana")
    await ana.socket.send_str(message)
    assert await ana.close_code() == code


async def test_a_flood_of_commands_or_tabs_is_turned_away(serve):
    host = await serve()
    host.site.rates.commands = limits.RateLimiter(at_once=3, a_second=0.001)
    client = await host.client("Ana")
    tabs = []
    for _ in range(limits.SOCKETS_PER_PLAYER):
        tabs.append(Line(await client.ws_connect("/socket")))
        await tabs[-1].frame("view")
    assert await Line(await client.ws_connect("/socket")).close_code() == CloseCode.CROWDED
    keys = [(await tab.say("chips"))["replies"][0]["key"] for tab in tabs[:4]]
    assert keys == ["chips", "chips", "chips", "web.tooFast"]
    assert not (await (await host.player("Bo")).say("chips"))["refused"]


async def test_a_reader_that_has_stopped_is_cut_off_while_play_goes_on(serve):
    host = await serve()
    asleep = await host.watcher()
    await asleep.frame("view")
    (watcher,) = host.site.hub.watchers
    ana = await host.player("Ana")
    # Real frames would take minutes to fill the network's buffers.
    for _ in range(limits.UNREAD_FRAMES - 10):
        watcher.send(b" " * 256 * 1024)
    assert (await ana.say("newgame"))["games"] == ["set"]
    await ana.frame("view", lambda frame: frame["tables"])
    assert watcher in host.site.hub.watchers
    for _ in range(limits.UNREAD_FRAMES):
        watcher.send(b" ")
    await until(lambda: watcher not in host.site.hub.watchers)
    assert not (await ana.say("cancel"))["refused"]


@pytest.mark.parametrize("leaves", ["as a socket opens", "in the middle of a form"])
async def test_a_visitor_who_leaves_puts_no_error_in_the_log(serve, caplog, monkeypatch, leaves):
    host = await serve()
    port, noted = host.site.address.port, []
    monkeypatch.setattr(web.RequestHandler, "log_debug", lambda _, note, **__: noted.append(note))
    if "socket" in leaves:
        line = f"GET {host.overlay_path()}/socket"
        rest = "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
        rest += f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n"
    else:
        line = "POST /"
        rest = "Content-Type: application/x-www-form-urlencoded\r\nContent-Length: 99\r\n\r\nname="
    _, visitor = await asyncio.open_connection("127.0.0.1", port)
    visitor.write(f"{line} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nOrigin: {host.url}\r\n".encode())
    visitor.write(rest.encode())
    visitor.close()
    await until(lambda: caplog.records or "premature client disconnection" in str(noted))
    assert not caplog.records
