"""The host chooses a look on the dashboard, and overlays and rooms take it at once."""

import base64
import io

import aiohttp
import pytest
from PIL import Image
from playwright.async_api import expect

from tests.web.browsing import SMALL_PHONE, button, command, shows
from tests.web.hosting import Line
from tests.web.test_dashboard_moderation import SERVER, post
from tests.web.test_dashboard_places import BOTH, HERE, STREAM, two_places
from upcard.engine.look import THEMES
from upcard.features.looks import contrast

# Notes each sound's notes in `heard`, by the pitch of the first, or 0 for a card.
LISTENER = """{
    window.heard = [];
    let fresh = false;
    const { connect } = AudioNode.prototype, { start } = AudioScheduledSourceNode.prototype;
    AudioNode.prototype.connect = function (to) {
        fresh ||= to instanceof AudioDestinationNode;
        return connect.call(this, to);
    };
    AudioScheduledSourceNode.prototype.start = function (at) {
        if (fresh) heard.push(Math.round(this.frequency.value));
        fresh = false;
        start.call(this, at);
    };
    AudioBufferSourceNode.prototype.start = () => { heard.push(0); fresh = false; };
    AudioBufferSourceNode.prototype.stop = () => {};
}"""
WIN, BUST, TURN = 523, 233, 880


def picture(kind="PNG", size=(300, 100), **options):
    file = io.BytesIO()
    Image.new("RGB", size, "#e02020").save(file, kind, **options)
    return file.getvalue()


async def upload(admin, content, **query):
    form = aiohttp.FormData()
    form.add_field("logo", content, filename="logo.png")
    return await (await admin.post("/admin/overlay/logo", params=query, data=form)).json()


async def choose(host, **look):
    answer = await (await host.client(admin=True)).post("/admin/overlay/look", data=look)
    return await answer.json()


async def has_color(page, variable, color):
    painted = """(name) => {
        const probe = document.body.appendChild(document.createElement("i"));
        probe.style.color = `var(${name})`;
        return getComputedStyle(probe).color;
    }"""
    assert await page.evaluate(painted, variable) == f"rgb{tuple(bytes.fromhex(color[1:]))}"


async def hears(page, pitch):
    await page.evaluate(
        "async (pitch) => { for (let n = 0; n < 400; n++) { if (heard.includes(pitch)) return;"
        " await new Promise((go) => setTimeout(go, 50)); } throw Error(`heard ${heard}`); }",
        pitch,
    )


async def listening(page):
    await page.evaluate(LISTENER)
    await page.mouse.click(1, 1)
    return page


async def test_a_change_on_the_dashboard_reaches_an_open_overlay(serve, browser):
    host = await serve("TS 9D KH 8C", turnTimeoutSec=600)
    await host.say("ana", "!bj 100")
    overlay = await browser.open(host.url + host.overlay_path())
    page = await browser.open(host.admin_link)
    await page.goto(host.url + "/admin/overlay")
    await page.get_by_label("Neon").check()
    await expect(overlay.locator("html")).to_have_attribute("data-theme", "neon")
    await has_color(overlay, "--felt", THEMES["neon"].felt)
    await has_color(overlay, "--card-back", THEMES["neon"].back)
    await expect(page.frame_locator("#preview").locator("[data-theme=neon]")).to_have_count(1)

    before = await overlay.locator(".panel").bounding_box()
    await page.get_by_text("Place and size").click()
    await page.get_by_label("Size: Private hands").fill("150")
    await page.get_by_label("Place: Private hands").select_option("bottom-right")
    await expect(overlay.locator("#placed .panel")).to_have_count(1)
    box = await overlay.locator("#placed .panel").bounding_box()
    assert box["width"] == pytest.approx(1.5 * before["width"], rel=0.05)
    assert 1240 < box["x"] + box["width"] < 1280 and 760 < box["y"] + box["height"] < 800

    file = {"name": "a.png", "mimeType": "image/png", "buffer": picture()}
    await page.get_by_label("Logo", exact=True).set_input_files(file)
    await expect(overlay.locator(".logo img")).to_be_visible()
    await page.get_by_role("button", name="Remove the logo").click()
    await expect(overlay.locator(".logo img")).to_have_count(0)
    await page.reload()
    await expect(page.get_by_label("Neon")).to_be_checked()
    assert (await host.say("ana", "!chips")).voice.colors == THEMES["neon"][:2]  # for pictures

    await page.get_by_role("combobox", name="Show").select_option("top")
    link = f"{host.url}{host.overlay_path()}?show=top"
    await expect(page.get_by_label("Overlay link")).to_have_value(link)
    address = await page.get_by_role("link", name="Save as a file").get_attribute("href")
    admin = await host.client(admin=True)
    assert link in await (await admin.get(address.removeprefix(host.url))).text()


async def test_the_preview_is_no_open_overlay(serve, browser):
    host = await serve()
    page = await browser.open(host.admin_link)
    await page.goto(host.url + "/admin/overlay")
    preview = page.frame_locator("#preview")
    await expect(preview.locator(".crowd-table")).to_be_visible()
    await page.get_by_label("Champion").check()
    await expect(preview.locator(".moment.champion")).to_contain_text("Ana")
    assert not host.site.hub.watchers and not host.runtime.services.open_overlays


async def test_a_part_alone_draws_and_vouches_for_only_itself(serve, browser):
    host = await serve("TS 9D KH 8C", turnTimeoutSec=600)
    link = host.url + host.overlay_path()
    hands, top = [await browser.open(f"{link}?show={part}") for part in ("hands", "top")]
    await host.say("ana", "!bj 100")
    await host.say("ana", "!newgame")
    await shows(hands, ".seat", "TS KH")
    await host.say("ana", "!stand")
    await expect(top.locator(".leaderboard li")).to_have_text(["1ana1,100"])
    await expect(hands.locator(".set-table, .leaderboard")).to_have_count(0)
    await expect(top.locator(".panel")).to_have_count(0)
    assert not host.runtime.services.open_overlays

    board = await browser.open(f"{link}?show=set")
    await expect(board.locator(".panel")).to_have_attribute("data-game", "set")
    assert host.runtime.services.open_overlays
    await host.configure(chips="off")
    await expect(top.locator(".leaderboard")).to_contain_text("Win Points")
    answer = await (await host.client()).get(host.overlay_path() + "?show=cards")
    assert answer.status == 400 and "hands, table, set or top" in await answer.text()


async def test_a_break_has_its_backdrop_and_countdown(serve, browser):
    host = await serve()
    mod, page = (
        await host.player("Mod", admin=True),
        await browser.open(host.url + host.overlay_path()),
    )
    await mod.say("!break 10m")
    await expect(page.locator(".crowd-table")).to_be_visible()
    await expect(page.locator("#backdrop")).to_be_hidden()
    await choose(host, backdrop="on")
    await expect(page.locator("#backdrop")).to_be_visible()
    await expect(page.locator(".break-sign")).to_contain_text("9:")
    await expect(page.locator(".leaderboard")).to_be_visible()
    await mod.say("!break off")
    await expect(page.locator("#backdrop")).to_be_hidden()


async def test_custom_css_beats_the_theme_and_only_overlays_allow_it(serve, browser):
    host = await serve()
    await choose(host, theme="neon", **THEMES["neon"]._asdict())
    page = await browser.open(host.url + host.overlay_path())
    await expect(page.locator("html")).to_have_attribute("data-theme", "neon")
    felt = "--felt-hue: 0deg; --felt-saturation: 100%; --felt-lightness: 20%"
    await page.add_style_tag(content=f":root {{ {felt}; --rim: #010203; }}")
    await has_color(page, "--felt", "#660000")
    await has_color(page, "--rim", "#010203")
    admin = await host.client(admin=True)
    for path in ("/", "/admin/overlay", "/admin/overlay/preview"):
        assert "unsafe-inline" not in (await admin.get(path)).headers["Content-Security-Policy"]


async def test_the_local_file_comes_up_once_upcard_has_started(serve, browser, tmp_path):
    host = await serve()
    admin, file = await host.client(admin=True), tmp_path / "overlay.html"
    file.write_bytes(await (await admin.get("/admin/overlay/file?channel=local:room")).read())
    page = await browser.open(host.url + "/healthz")
    await host.aclose()
    faults, page.faults = page.faults, []  # it is meant to fail for a while
    async with page.expect_event("requestfailed"):
        await page.goto(file.as_uri())
    host = await serve("TS 9D KH 8C", port=host.site.address.port)
    await host.say("ana", "!bj 100")
    await shows(page, ".seat", "TS KH")
    page.faults = faults


async def test_a_logo_is_encoded_anew_and_a_bad_one_is_refused_by_its_cause(serve):
    host = await serve()
    admin, overlay = await host.client(admin=True), await host.watcher()
    for kind in ("PNG", "JPEG", "WEBP"):
        logo = (await upload(admin, picture(kind, (3000, 1000)) + b"<script>"))["logo"]
        content = base64.b64decode(logo.partition(",")[2])
        assert b"<script>" not in content and Image.open(io.BytesIO(content)).size == (768, 256)
    await overlay.frame("look", lambda frame: frame["logo"] == logo)
    for content, cause in (
        (picture("GIF"), "not a PNG"),
        (b"<svg/>", "not a PNG"),
        (picture()[:90], "damaged"),
        (picture() + bytes(1024 * 1024), "over 1 MB"),
        (picture(size=(4200, 4200)), "4096"),
    ):
        assert cause in (await upload(admin, content))["text"]
    await choose(host, theme="velvet")
    await host.configure(hints="off")
    look = await (await host.watcher()).frame("look")
    assert (look["logo"], look["theme"]) == (logo, "velvet")


async def test_a_streams_look_outlasts_joining_and_parting(serve, database_url, monkeypatch):
    monkeypatch.setenv("UPCARD_DATABASE_URL", database_url)
    host = await two_places(serve)
    admin, there = await host.client(admin=True), {"community": STREAM.community}
    await post(admin, "overlay/look", there, theme="neon")
    logo = (await upload(admin, picture(), **there))["logo"]

    async def looks():
        for place in (SERVER, STREAM):
            socket = await admin.ws_connect(host.overlay_path(place.channel) + "/socket")
            look = await Line(socket).frame("look")
            yield look["theme"], look["logo"]

    assert [each async for each in looks()] == [("classic", None), ("neon", logo)]
    assert (await post(admin, "places/join", HERE, **BOTH))[0] == 200
    assert [each async for each in looks()] == [("neon", logo)] * 2
    assert (await post(admin, "places/leave", HERE, place=STREAM.community))[0] == 200
    assert [each async for each in looks()] == [("neon", logo)] * 2


async def test_colours_stay_readable_and_bad_values_are_refused(serve):
    host = await serve()
    answer = await choose(host, felt="#FFFF00", accent="#000000")
    assert contrast.luminance(answer["felt"]) <= 0.15 and "readable" in answer["text"]
    assert contrast.luminance(answer["accent"]) >= 0.3
    for name, value in (("felt", "red;"), ("volume", "101"), ("set.spot", "x"), ("theme", "")):
        assert (await choose(host, **{name: value}))["fields"] == [name]
    for theme in THEMES.values():
        assert (await choose(host, **theme._asdict()))["text"] == "Saved."


async def test_results_sound_once_and_a_natural_has_its_moment(serve, browser):
    host = await serve("TS 9D KH 8C  TS 9D 6H 8C KD  AS 9D KH 8C", turnTimeoutSec=600)
    page = await listening(await browser.open(host.url + host.overlay_path()))
    await host.say("ana", "!bj 100")
    await hears(page, 0)
    await host.say("ana", "!stand")
    await hears(page, WIN)
    await host.say("bo", "!bj 100")
    await host.say("bo", "!hit")
    await hears(page, BUST)
    assert await page.evaluate(f"heard.filter((each) => each === {WIN}).length") == 1
    await host.say("cy", "!bj 100")
    await expect(page.locator(".moment.natural")).to_have_text("Blackjack!cy")
    await expect(page.locator(".moment")).to_have_count(0)


async def test_sounds_never_pile_up(serve, browser):
    host = await serve()
    page = await listening(await browser.open(host.url + host.overlay_path()))
    await expect(page.locator("html")).to_have_attribute("data-theme", "classic")
    await page.evaluate("""async () => {
        const { play, wake } = await import("/static/sound.js");
        await wake();
        await Promise.all(Array(100).fill(["card", "win", "bust"]).flat().map(play));
    }""")
    assert await page.evaluate("heard") == [WIN]


async def test_the_room_takes_the_felt_sounds_a_turn_and_remembers_mute(serve, browser):
    host = await serve("TS 5C 9D KH 6C 8C  TS 5C 9D KH 6C 8C", maxPlayers=2, turnTimeoutSec=600)
    page = await listening(await browser.enter(host.url, "Rui", viewport=SMALL_PHONE))
    await choose(host, theme="velvet", **THEMES["velvet"]._asdict())
    await expect(page.locator("html")).to_have_attribute("data-theme", "velvet")
    await has_color(page, "--felt", THEMES["velvet"].felt)
    await has_color(page, "--card-back", THEMES["velvet"].back)
    await host.say("ana", "!bj 100")
    await command(page, "bj 100")
    await expect(page.locator(".seat .hand")).to_have_count(2)
    assert TURN not in await page.evaluate("heard")
    await host.say("ana", "!stand")
    await hears(page, TURN)

    await button(page, "Mute").click()
    await page.reload()
    await expect(button(page, "Mute")).to_have_attribute("aria-pressed", "true")
    await listening(page)
    await page.evaluate("import('/static/sound.js').then(({ play }) => play('win'))")
    assert await page.evaluate("heard") == []
