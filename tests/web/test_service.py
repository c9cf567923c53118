"""Starting, stopping, and the addresses that programs use."""

import re
import socket
from pathlib import Path
from urllib.parse import urlsplit

import aiohttp
from playwright.async_api import expect

import upcard
from tests.support import program
from tests.support.program import Served
from upcard.runtime.messages import Place
from upcard.text.voice import locale

PACKAGE = Path(upcard.__file__).parent


async def test_serve_prints_links_that_work_and_stops_cleanly_with_a_page_open():
    jar = aiohttp.CookieJar(unsafe=True)
    async with Served() as served, aiohttp.ClientSession(cookie_jar=jar) as client:
        room, dashboard = re.findall(r"http://\S+", served.output)[:2]
        await client.post(room, data={"name": "Ana"}, headers={"Origin": served.url})
        assert "Connections" in await (await client.get(dashboard)).text()
        page = await client.ws_connect(f"{room}socket", origin=served.url)
        assert await served.terminate() == 0
        assert [message.json()["type"] async for message in page][:2] == ["history", "clock"]
        assert "Traceback" not in served.output


async def test_an_address_that_is_too_long_leaves_no_secret_in_the_log():
    async with Served() as served, aiohttp.ClientSession() as client:
        dashboard = re.findall(r"http://\S+", served.output)[1]
        assert (await client.get(dashboard + "&" + "x" * 9000)).status == 400
        await served.terminate()
        assert served.output.count(dashboard.removeprefix(served.url)[:30]) == 1


async def test_new_links_end_the_old_ones_and_players_stay():
    jar, served = aiohttp.CookieJar(unsafe=True), Served()
    async with served, aiohttp.ClientSession(cookie_jar=jar) as client:
        room, old = re.findall(r"http://\S+", served.output)[:2]
        await client.post(room, data={"name": "Ana"}, headers={"Origin": served.url})
        assert (await client.get(old)).status == 200
        await served.terminate()
        served.args, served.output = ["--new-links"], ""
        await served.start()
        assert (await client.get(old)).status == 403
        assert "Ana" in await (await client.get(room)).text()
        assert (await client.get(re.findall(r"http://\S+", served.output)[1])).status == 200


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = program.upcard("serve", "--port", port := taken.getsockname()[1])
    assert done.returncode == 1
    assert f"port {port}: it is already in use" in done.stderr


async def test_health_follows_the_database_and_pages_say_when_it_is_away(
    serve, postgres_server, monkeypatch
):
    monkeypatch.setenv("UPCARD_DATABASE_URL", postgres_server.migrated_database())
    host = await serve()
    client, ana = await host.client(), await host.player("Ana")
    surfaces = {"web": "connected", "discord": "off", "streamerbot": "off", "twitch": "off"}
    assert await (await client.get("/healthz")).json() == {"database": "ok", "surfaces": surfaces}
    postgres_server.stop()
    try:
        assert (await client.get("/healthz")).status == (await client.get("/")).status == 503
        assert (await ana.say("daily"))["replies"][0]["key"] == "unavailable"
    finally:
        postgres_server.start()
    assert (await client.get("/healthz")).status == 200
    await ana.say("daily")
    await ana.frame("view", lambda frame: frame["present"][0]["chips"] == 1100)


async def test_metrics_count_actions(serve):
    host = await serve()
    await (await host.player("Ana")).say("chips")
    text = await (await (await host.client()).get("/metrics")).text()
    assert 'upcard_actions_total{outcome="done",platform="local"}' in text
    for name in ("action_seconds", "open_tables", "waiting_replies", "platform_errors"):
        assert f"# TYPE upcard_{name}" in text


async def test_the_receipt_linked_in_a_stream_chat_is_served_only_with_its_digest(serve):
    host, stream = await serve(), Place("twitch:1", "twitch:1")
    for line in ("!bj 100", "!stand", "!verify"):
        update = await host.say("ana", line, stream)
    (reply,) = update.replies
    path = re.search(r"/receipt/[\w/]+", update.voice.say(reply.phrase))[0]
    client = await host.client()
    assert await (await client.get(path)).text() == reply.file.content
    for wrong in (path + "0", "/receipt/99/0", "/receipt/1/é"):
        assert (await client.get(wrong)).status == 404


def test_every_word_that_a_page_spells_out_has_a_line():
    pages = [path for pattern in ("*.js", "*.html") for path in PACKAGE.rglob(pattern)]
    spelled = r"""(?:word\(|(?=["']web\.))["']([\w.]*\w)["'](?! ~)"""
    keys = {key for path in pages for key in re.findall(spelled, path.read_text("utf-8"))}
    assert len(keys) > 80
    assert keys - locale("en").texts.keys() == set()


async def test_a_second_visit_asks_for_hardly_any_file(serve, browser):
    page = await browser.enter((await serve()).url, "Ana")
    await page.goto(page.url)
    await expect(page.locator("#present")).to_contain_text("Ana")
    loaded = await page.evaluate("performance.getEntriesByType('resource').map((e) => e.toJSON())")
    asked = {urlsplit(each["name"]).path for each in loaded if each["transferSize"]}
    assert len(loaded) > 50 and asked <= {"/static/room.js", "/static/grain.svg"}


async def test_only_a_file_that_is_there_at_its_versioned_address_is_kept(serve):
    client = await (await serve()).client()
    versioned = re.search(r"/version/\w+", await (await client.get("/")).text())[0]
    for path, status, keeping in (
        (f"{versioned}/games/set/view.js", 200, "max-age=31536000, immutable"),
        (f"{versioned}/static/missing.js", 404, "no-cache"),
        ("/version/0/static/dom.js", 404, "no-store"),
        ("/static/dom.js", 200, "no-cache"),
    ):
        answer = await client.get(path)
        assert (answer.status, answer.headers["Cache-Control"]) == (status, keeping), path
