"""Passphrases, and the links that `room` gives on Discord."""

import asyncio
import re
import threading
from datetime import timedelta

import pytest
from sqlalchemy import select

from tests.web.hosting import Line
from upcard.features.joining.connect_command import join_as_host
from upcard.features.rooms import rooms, slow_hash, sql
from upcard.runtime.messages import HOST, Person, Place, Request
from upcard.surfaces.web.site import ROOM

SECRET = "blue café mondays"
SERVER = Place("discord:1", "discord:10")
MODERATOR = Person("discord:mod", "mod", moderator=True)


@pytest.fixture(autouse=True)
def _quick_hash(monkeypatch):
    monkeypatch.setattr(slow_hash, "COST", (16, 1, 1))


async def with_passphrase(host, name="Ana"):
    client = await host.client(name)
    assert (await client.post("/menu/passphrase", data={"passphrase": SECRET})).status == 200
    return client


async def knock(host, name="Ana", passphrase=SECRET, visitor=None):
    """Tries from a new browser, and returns the page that it gets."""
    client = await host.client()
    if visitor:
        client.headers["X-Forwarded-For"] = visitor
        await client.get("/", params={"invite": host.site.keys.invite})
    return await (await client.post("/", data={"name": name, "passphrase": passphrase})).text()


def player_in(html):
    found = re.search(r'"me": "([^"]+)"', html)
    return found and found[1]


async def player_of(client):
    return player_in(await (await client.get("/")).text())


async def moderate(host, line, place=ROOM):
    return await host.runtime.submit(Request(line, place, MODERATOR, line))


def stored(host, table):
    with host.database.reading() as transaction:
        return transaction.rows(select(table))


async def test_a_passphrase_is_asked_for_only_under_its_name_and_brings_its_player_back(serve):
    host = await serve()
    ana, _ = await with_passphrase(host), await host.client("Bo")
    assert 'type="password"' not in await (await (await host.client()).get("/")).text()
    assert "Is that you, Ana?" in await knock(host, passphrase="")
    assert "already called Bo" in await knock(host, "Bo")
    wrong = await knock(host, passphrase="not my words")
    assert "not the passphrase" in wrong and "not my words" not in wrong
    other_keyboard = " blue  cafe\u0301 mondays "
    assert player_in(await knock(host, "ana", other_keyboard)) == await player_of(ana)
    assert "mondays" not in str(stored(host, sql.passphrases))

    await ana.post("/menu/passphrase", data={"passphrase": "other words now"})
    assert "not the passphrase" in await knock(host)
    await ana.post("/menu/remove-passphrase")
    assert "already called Ana" in await knock(host, passphrase="other words now")


async def test_a_weak_passphrase_is_refused(serve):
    client = await (await serve()).client("Anastasia")
    for weak, problem in (("short", "8 to 200"), ("anastasia", "can see your name")):
        answer = await client.post("/menu/passphrase", data={"passphrase": weak})
        assert problem in (await answer.json())["problem"]


async def test_it_needs_the_invitation_and_carries_none_of_the_hosts_rights(serve):
    host = await serve()
    own = await host.client("Ana", admin=True)
    await own.post("/menu/passphrase", data={"passphrase": SECRET})
    stranger = await host.client()
    stranger.headers["X-Forwarded-For"] = "203.0.113.9"
    assert (await stranger.post("/", data={"name": "Ana", "passphrase": SECRET})).status == 403
    assert '"moderator": false' in await knock(host, visitor="203.0.113.9")


async def test_guesses_are_limited_for_each_visitor_and_for_each_name(serve):
    host = await serve()
    await with_passphrase(host)
    for _ in range(5):
        assert "not the passphrase" in await knock(host, passphrase="x", visitor="203.0.113.1")
    assert "Too many tries" in await knock(host, visitor="203.0.113.1")
    assert player_in(await knock(host, visitor="203.0.113.2"))
    for number in range(14):
        await knock(host, passphrase="x", visitor=f"203.0.113.{10 + number}")
    assert "Too many tries" in await knock(host, visitor="203.0.113.3")


async def test_play_goes_on_while_a_passphrase_waits_for_its_hash(serve):
    host, free = await serve(), threading.Event()
    ana, bo = await host.client("Ana"), await host.player("Bo")
    slow_hash._THREAD.submit(free.wait, 30)
    saving = asyncio.ensure_future(ana.post("/menu/passphrase", data={"passphrase": SECRET}))
    assert not (await bo.say("bj 100"))["refused"] and not saving.done()
    free.set()
    assert (await saving).status == 200


async def test_a_passphrase_heeds_a_block_putting_out_and_forgetme(serve):
    host = await serve()
    ana, bo = await with_passphrase(host), await with_passphrase(host, "Bo")
    assert not (await moderate(host, "!block Ana")).refused
    assert "Ana is blocked here" in await knock(host)
    await moderate(host, "!unblock Ana")
    account = player_in(await knock(host))
    assert account == await player_of(ana)
    await rooms.put_out(
        host.runtime, (await rooms.standing(host.runtime, "", None)).room, account, HOST
    )
    assert player_in(await knock(host)) is None

    line = Line(await bo.ws_connect("/socket"))
    await line.say("forgetme")
    await line.say("forgetme confirm")
    assert [row.account for row in stored(host, sql.passphrases)] == [account]


async def ask(host, name="ana"):
    """Returns the path of the link that `room` gives, or the refusal's key."""
    (reply,) = (await host.say(name, "!room", SERVER)).replies
    if reply.screen is None:
        return reply.phrase.key
    assert reply.secret
    return re.search(r"https://cards.invalid(/join/[\w-]+)", str(reply.screen))[1]


async def joined(serve):
    host = await serve()
    await host.say("ana", "!profile", SERVER)
    assert not (await join_as_host(host.runtime, ROOM.channel, SERVER.channel, None)).refused
    await host.configure(roomLinks="on", chips="on")
    host.runtime.services.public_url = "https://cards.invalid"
    return host


async def test_room_says_what_the_host_has_yet_to_do(serve):
    host = await serve()
    assert await ask(host) == "roomNotJoined"
    await join_as_host(host.runtime, ROOM.channel, SERVER.channel, None)
    assert (await moderate(host, "!config roomLinks on", SERVER)).refused
    assert await ask(host) == "roomOff"
    await host.configure(roomLinks="on")
    assert await ask(host) == "roomClosed"


async def test_a_link_from_discord_survives_a_preview_and_works_once(serve):
    host = await joined(serve)
    await host.say("ana", "!daily", SERVER)
    link, phone, other = await ask(host), await host.client(), await host.client()
    assert "Play as ana in this browser?" in await (await other.get(link)).text()
    inside = await (await phone.post(link)).text()
    assert player_in(inside) == "discord:ana" and '"moderator": false' in inside
    assert (await other.post(link)).status == 404
    line = Line(await phone.ws_connect("/socket"))
    assert "1,100" in (await line.say("chips"))["replies"][0]["text"]

    again = await (await other.post(await ask(host))).text()
    assert re.findall(r'"account": "[^"]+"', again) == re.findall(r'"account": "[^"]+"', inside)


@pytest.mark.parametrize("event", ["time", "block", "put out", "forgetme", "off"])
async def test_a_link_from_discord_ends_with(serve, event):
    host = await joined(serve)
    inside = await (await (await host.client()).post(await ask(host))).text()
    link = await ask(host)
    match event:
        case "time":
            host.ahead += timedelta(minutes=15)
        case "block":
            await moderate(host, "!block ana", SERVER)
        case "put out":
            room = (await rooms.standing(host.runtime, "", None)).room
            account = re.search(r'"account": "([^"]+)"', inside)[1]
            await rooms.put_out(host.runtime, room, account, HOST)
        case "forgetme":
            for line in ("!forgetme", "!forgetme confirm"):
                await host.say("ana", line, SERVER)
            assert not stored(host, sql.room_links)
        case "off":
            await moderate(host, "!config roomLinks off", SERVER)
    assert (await (await host.client()).post(link)).status == 404
