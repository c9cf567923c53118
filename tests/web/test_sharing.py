"""Who can come in: the choice, the guests' own listener, and the tunnel."""

import asyncio
import io
import os
import re
import socket
import tarfile

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.support.cloudflared import is_running
from tests.support.program import until
from tests.web.hosting import Line
from tests.web.sharing import choose, far_client, guests_port, open_to_internet
from upcard.config import load_config
from upcard.runtime.messages import Place
from upcard.status import Problem
from upcard.surfaces.web import address as addresses
from upcard.surfaces.web import surface
from upcard.surfaces.web.keys import ADMIN_COOKIE, PLAYER_COOKIE
from upcard.surfaces.web.limits import RateLimiter
from upcard.surfaces.web.sharing import cloudflared, doorkeeper
from upcard.surfaces.web.sharing.choice import read_own_url
from upcard.surfaces.web.watcher import CloseCode

ROOM = r"(/r/\{slug\})?"
GUESTS_ROUTES = re.compile(
    rf"/|/r/\{{slug\}}\{{slash\}}|{ROOM}/(socket|manifest|menu/[a-z-]+)"
    r"|/(me|join)/\{token\}"
    r"|/overlay/\{token\}(/socket)?|/receipt/\{round\}/\{digest\}(/\{place\})?"
)


@pytest.fixture(autouse=True)
def _at_home(monkeypatch):
    monkeypatch.setattr(addresses, "own_addresses", lambda: ["127.0.0.1", "192.168.0.12"])
    monkeypatch.setattr(doorkeeper, "FIRST_PAUSE_SECONDS", 0.05)


@pytest.fixture
def applications(monkeypatch):
    """Gathers the host's applications, as they are made."""
    made, make = [], surface.guests_application
    monkeypatch.setattr(surface, "guests_application", lambda s: made.append(make(s)) or made[-1])
    return made


async def state_says(host, words):
    admin = await host.client(admin=True)
    async with asyncio.timeout(30):
        while words not in (await (await admin.get("/admin/sharing/state")).json())["text"]:
            await asyncio.sleep(0.05)


def pages_of(app):
    routes = (r for r in app.router.routes() if not isinstance(r.resource, web.StaticResource))
    return {(route.method, route.resource.canonical): route for route in routes}


async def test_of_every_route_only_the_guests_are_on_their_listener(serve, applications):
    host = await serve()
    await choose(host, "network")
    everything = pages_of(applications[0])
    theirs = pages_of(applications[0][doorkeeper.DOORKEEPER].application)
    theirs = {each for each in theirs if not each[1].startswith("/remote/")}  # behind its gate
    assert theirs == {each for each in everything if GUESTS_ROUTES.fullmatch(each[1])}

    rest, key = everything.keys() - theirs, host.site.keys.admin
    assert {"/admin", "/admin/sharing", "/metrics", "/healthz"} <= {path for _, path in rest}
    assert all(any(path.startswith(top) for _, path in rest) for top in ("/api/", "/remote/"))
    guest = await host.client(url=guests_port(host))
    guest.headers.update({"Authorization": f"Bearer {key}", "Cookie": f"{ADMIN_COOKIE}={key}"})
    for method, pattern in sorted(rest):
        path = re.sub(r"\{\w+\}", "1", pattern.replace("{name}", "twitch"))
        answer = await guest.request(method, path, params={"key": key}, allow_redirects=False)
        assert (answer.status, [*answer.cookies]) == (404, []), (method, path)


async def test_a_guest_needs_the_invitation_and_is_never_the_host(serve):
    host = await serve()
    await choose(host, "network")
    guest = await host.client(url=guests_port(host))
    guest.cookie_jar.update_cookies({ADMIN_COOKIE: host.site.keys.admin})
    refused = await guest.post("/", data={"name": "Ana"})
    assert refused.status == 403 and "by invitation" in await refused.text()
    assert (await guest.get("/", headers={"Host": "elsewhere.invalid"})).status == 403

    await guest.get("/", params={"invite": host.site.keys.invite})
    await guest.post("/", data={"name": "Ana"})
    line = Line(await guest.ws_connect("/socket"))
    assert (await line.say("config decks 1"))["replies"][0]["key"] == "notAllowed"
    invitation = await (await guest.get("/menu/invitation")).json()
    port, invite = host.site.address.guests.port, host.site.keys.invite
    assert invitation["link"] == f"http://192.168.0.12:{port}/?invite={invite}"
    assert not invitation["choice"] and not invitation["private"]
    await state_says(host, "firewall")


async def test_switching_off_closes_the_guests_sockets_and_the_tunnel_alone(serve, cloudflare):
    host = await serve()
    own = await host.player("Host")
    await open_to_internet(host)
    guest, port = await far_client(host), host.site.address.guests.port
    entered = await guest.post("/", data={"name": "Ana"})
    assert entered.cookies[PLAYER_COOKIE]["secure"]
    near = await host.watcher(url=guests_port(host))
    far = Line(await guest.ws_connect("/socket"))
    await asyncio.gather(near.frame("view"), far.frame("view"))

    closed = await asyncio.gather(near.close_code(), far.close_code(), choose(host, "off"))
    assert closed[0] == CloseCode.STOPPING and far.socket.closed
    assert not is_running(cloudflare.starts[0]["pid"])
    socket.create_server(("127.0.0.1", port)).close()  # the port is free again
    assert not (await own.say("chips"))["refused"]
    assert host.runtime.services.public_url == host.url


async def test_the_choice_is_saved_and_choosing_it_twice_keeps_the_link(
    serve, cloudflare, monkeypatch
):
    monkeypatch.setenv("TUNNEL_NAME", "the-hosts-own")
    host = await serve()
    url = await open_to_internet(host)
    assert await open_to_internet(host) == url
    (start,) = cloudflare.starts
    assert start["url"] == url and "--no-autoupdate" in start["arguments"]
    assert not [name for name in start["variables"] if name.startswith(("TUNNEL_", "UPCARD_"))]
    invite = host.site.keys.invite
    await host.aclose()
    assert not is_running(start["pid"])

    host = await serve()
    await until(lambda: host.site.address.guest_url)
    assert host.site.address.guest_url != url and host.site.keys.invite == invite


async def test_a_tunnel_that_dies_is_restarted_and_invitations_survive(serve, cloudflare):
    host = await serve()
    old = await open_to_internet(host)
    ana = await far_client(host)
    await ana.post("/", data={"name": "Ana"})
    room = (await (await ana.post("/menu/open", data={"title": "Den"})).json())["path"]
    link = (await (await ana.get(f"{room}/menu/invitation")).json())["link"]

    assert await cloudflare.change_address(host) != old
    bo = await far_client(host, invited=False)
    assert (await bo.get(room)).status == 403
    assert (await bo.get(link.removeprefix(old))).status == 200
    assert (await bo.post(room, data={"name": "Bo"})).status == 200


async def test_the_page_says_why_a_tunnel_does_not_work(serve, cloudflare):
    host = await serve()
    (cloudflare.folder / "refuse").touch()
    await choose(host, "internet")
    await state_says(host, "failed to request quick Tunnel")
    (cloudflare.folder / "refuse").unlink()
    await state_says(host, "Friends anywhere can open the link")
    (cloudflare.folder / "offline").touch()
    await state_says(host, "cannot reach Cloudflare")
    (cloudflare.folder / "offline").unlink()
    await state_says(host, "Friends anywhere can open the link")


async def test_a_variable_that_names_no_program_is_explained(serve):
    host = await serve()
    await choose(host, "internet")
    await state_says(host, "which is not a program")


@pytest.mark.parametrize(("system", "machine"), [("linux", "x86_64"), ("darwin", "arm64")])
async def test_cloudflared_is_fetched_only_when_the_host_agrees(
    serve, cloudflare, monkeypatch, tmp_path, system, machine
):
    name, asked = cloudflared.release_file(system, machine), []
    content = io.BytesIO()
    with tarfile.open(fileobj=content, mode="w:gz") as archive:
        archive.add(cloudflare.program, "cloudflared")
    files = {
        "cloudflared-linux-amd64": cloudflare.program.read_bytes(),
        "cloudflared-darwin-arm64.tgz": content.getvalue(),
    }

    async def release(request):
        asked.append(request.match_info["name"])
        return web.Response(body=files[asked[-1]], status=503 if len(asked) == 1 else 200)

    app = web.Application()
    app.router.add_get("/{name}", release)
    async with TestServer(app) as releases:
        monkeypatch.setenv("UPCARD_CLOUDFLARED_DOWNLOAD_URL", str(releases.make_url("/")))
        monkeypatch.delenv("UPCARD_CLOUDFLARED")
        monkeypatch.setattr(cloudflared, "release_file", lambda *_: name)
        host = await serve()
        monkeypatch.setenv("PATH", str(tmp_path / "empty"))
        await choose(host, "internet")
        await state_says(host, "Download cloudflared")
        assert asked == []

        admin = await host.client(admin=True)
        await admin.post("/admin/sharing/download")
        await state_says(host, "could not be downloaded (HTTP 503)")
        assert cloudflared.find(load_config()) is None
        for _ in range(2):
            await admin.post("/admin/sharing/download")
        await state_says(host, "Friends anywhere can open the link")
    assert asked == [name, name]
    assert cloudflared.find(load_config()) == str(load_config().home / "cloudflared")
    monkeypatch.setenv("PATH", str(cloudflare.folder))
    assert cloudflared.find(load_config()) == str(cloudflare.program)


async def test_limits_count_each_visitor_of_the_tunnel(serve, cloudflare):
    host = await serve()
    await open_to_internet(host)
    host.site.rates.names = RateLimiter(at_once=1, a_second=0.001)
    statuses = []
    for number, visitor in enumerate(
        ["192.0.2.7", "192.0.2.8", "192.0.2.7", "2001:db8::1", "2001:db8::2"]
    ):
        guest, claim = await far_client(host, visitor), {"X-Forwarded-For": f"192.0.2.{number}"}
        statuses.append((await guest.post("/", data={"name": f"G{number}"}, headers=claim)).status)
    assert statuses == [200, 200, 429, 200, 429]


@pytest.mark.parametrize(("way", "second"), [("network", 429), ("own", 200)])
async def test_a_forwarded_address_is_believed_only_from_a_proxy(serve, way, second):
    host = await serve()
    await choose(host, way, address=host.url)
    host.site.rates.names = RateLimiter(at_once=1, a_second=0.001)
    statuses = []
    for name, visitor in (("Ana", "192.0.2.7"), ("Bo", "192.0.2.8")):
        guest = await host.client(url=guests_port(host))
        guest.headers.update({"X-Forwarded-For": visitor, "CF-Connecting-IP": visitor})
        await guest.get("/", params={"invite": host.site.keys.invite})
        statuses.append((await guest.post("/", data={"name": name})).status)
    assert statuses == [200, second]


async def test_an_own_address_is_tried_and_the_cure_names_the_guests_port(serve):
    host = await serve()

    async def proxy(request):
        async with aiohttp.request("GET", guests_port(host)) as answer:
            return web.Response(status=answer.status, headers=answer.headers)

    app = web.Application()
    app.router.add_get("/", proxy)
    async with TestServer(app) as server:
        await choose(host, "own", address=str(server.make_url("/")))
        await state_says(host, "Your address leads to upcard")
    await choose(host, "own", address=host.url)  # the dashboard's port
    await state_says(host, "does not lead to")
    await state_says(host, f"127.0.0.1:{host.site.address.guests.port}")
    await choose(host, "own", address=os.environ["UPCARD_TWITCH_API_URL"].removesuffix("/helix"))
    await state_says(host, "does not answer")


async def test_a_wrong_form_changes_nothing(serve):
    host = await serve()
    for way, field in (("everyone", "way"), ("own", "address")):
        assert (await (await choose(host, way)).json())["fields"] == [field]
    assert host.site.address.guests is None


@pytest.mark.parametrize("typed", ["Cards.Example.org", " https://cards.example.org:443/ "])
def test_an_own_address_is_read_as_people_type_it(typed):
    assert read_own_url(typed) == "https://cards.example.org"


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "my cards",
        "ftp://a.test",
        "https://",
        "a.test:x",
        "a.test/cards",
        "me@a.test",
        "http://[",
    ],
)
def test_what_is_no_address_is_refused_with_an_example(typed):
    with pytest.raises(Problem, match=r"like https://cards\.example\.org"):
        read_own_url(typed)


async def test_verify_on_a_stream_links_to_the_tunnel_while_it_is_open(serve, cloudflare):
    host, stream = await serve(), Place("twitch:1", "twitch:1")
    for line in ("!bj 100", "!stand"):
        await host.say("ana", line, stream)

    async def verify():
        update = await host.say("ana", "!verify", stream)
        return update.voice.say(update.replies[0].phrase)

    url = await open_to_internet(host)
    assert f"{url}/receipt/1/" in await verify()
    await choose(host, "off")
    assert "://" not in await verify()


async def test_a_player_at_the_hosts_computer_gets_a_link_that_lets_friends_in(serve, cloudflare):
    host = await serve()
    own, url = await host.client("Host"), await open_to_internet(host)
    link = (await (await own.get("/menu/invitation")).json())["link"]
    friend = await far_client(host, invited=False)
    assert (await friend.get(link.removeprefix(url))).status == 200
