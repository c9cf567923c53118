"""The overlay follows a channel, wherever it is played."""

import asyncio
import io
from datetime import timedelta

import pytest
from PIL import Image
from playwright.async_api import expect

from tests.support.program import Served
from tests.support.sets import labels, typed
from tests.twitch.standin import Twitch, user_id
from tests.web.browsing import shows
from upcard.config import load_config
from upcard.status import Status
from upcard.surfaces.twitch import surface

CHANNEL = f"twitch:{user_id('streamer')}"


async def covered(page):
    """The box around all that is not transparent."""
    picture = Image.open(io.BytesIO(await page.screenshot(omit_background=True)))
    return picture.convert("RGBA").getchannel("A").getbbox()


async def test_it_follows_a_hand_played_in_twitch_chat(serve, browser, monkeypatch, tmp_path):
    async with Twitch(speed=20) as twitch:
        for name, value in twitch.signed_in(tmp_path / "home").items():
            monkeypatch.setenv(name, value)
        host, stop = await serve("TS 9D 4H 8C 6D"), asyncio.Event()
        bot = asyncio.create_task(surface.run(host.runtime, load_config(), Status(), stop))
        await twitch.listening()
        await twitch.say("Ana", "!chips")
        await twitch.heard("1,000")
        page = await browser.open(host.url + host.overlay_path(CHANNEL))

        await twitch.say("Ana", "!blackjack 100")
        await shows(page, ".seat", "TS 4H")
        await shows(page, ".dealer", "9D")
        await expect(page.locator(".plate bdi")).to_have_text("Ana")
        await expect(page.locator(".stake")).to_have_text("100")
        await expect(page.locator(".ring")).to_be_visible()
        await twitch.say("Ana", "!hit")
        await expect(page.locator(".seat .total")).to_have_text("20")
        await twitch.say("Ana", "!stand")
        await shows(page, ".dealer", "9D 8C")
        await expect(page.locator(".net")).to_have_text("+100")
        stop.set()
        await bot


@pytest.mark.painted
async def test_it_is_clear_when_nothing_is_on_and_comes_back_after_a_restart(serve, browser):
    host = await serve("TS 9D KH 8C", turnTimeoutSec=600)
    page = await browser.open(host.url + host.overlay_path())
    assert await covered(page) is None
    await host.say("ana", "!bj 100")
    await shows(page, ".seat", "TS KH")
    assert await covered(page)

    await host.aclose()
    host = await serve(port=host.site.address.port)
    await host.say("ana", "!stand")
    await expect(page.locator(".outcome")).to_have_text("Win")
    await page.clock.set_system_time(host.runtime.services.clock() + timedelta(seconds=13))
    await expect(page.locator(".panel")).to_have_count(0)
    assert await covered(page) is None


async def test_the_busiest_frame_fits_at_every_resolution_with_nothing_covered(serve, browser):
    host = await serve(
        "2S 9D 3H 8C " * 3 + "8S 8H 8D 8C 8S 8H 6C 8S 8H 8D 8C 8S 8H TD" + " 2D" * 12
    )
    await host.configure(turnTimeoutSec=600)
    names = [f"{'W' * 24}{number}" for number in range(9)]
    for name in names[:3]:
        await host.say(name, "!bj 100")
    await host.configure(maxPlayers=6, turnOrder="together")
    for line in ("!bj 100", "!split"):
        for name in names[3:]:
            await host.say(name, line)
    await host.say("ana", "!newgame")
    page = await browser.open(host.url + host.overlay_path())
    await expect(page.locator("#stage .hand")).to_have_count(12)

    await expect(page.locator(".caption:visible")).to_have_count(1)
    await all_inside_and_apart(page, panels=5)

    # A table that waits has a caption too.
    for name in names[3:]:
        for _ in range(2):
            await host.say(name, "!stand")
    for line, who in (("!create_table", names[3:4]), ("!join_table", [*names[4:], "W" * 40])):
        for name in who:
            await host.say(name, line)
    await expect(page.locator(".caption:visible")).to_have_count(2)
    await all_inside_and_apart(page, panels=5)


async def test_a_tournament_and_a_game_of_set_show_whole_names_and_captions(serve, browser):
    host = await serve("TS 9D TH 8C")
    mod, names = await host.player("Mod", admin=True), ["W" * 9, "W" * 25, "W" * 40]
    page = await browser.open(host.url + host.overlay_path())
    await host.say(names[0], "!newgame")
    for name in names:
        await host.say(name, "!set " + typed(next(labels(await host.scene("set")))))
    await mod.say("!tournament 2")
    for name in names:
        await host.say(name, "!enter")
    await mod.say("!deal")
    for name in names:
        await host.say(name, "!stand")
    await expect(page.locator(".standings bdi")).to_have_count(3)
    await expect(page.locator(".scores bdi")).to_have_count(3)
    await expect(page.locator(".set .said")).to_contain_text(names[2])
    await all_inside_and_apart(page, panels=2)


async def all_inside_and_apart(page, panels):
    cut = """texts => texts
        .filter((t) => t.scrollHeight > t.clientHeight + 3 || t.scrollWidth > t.clientWidth + 1)
        .map((t) => t.textContent)"""
    for width, height in ((854, 480), (1920, 1080), (3840, 2160), (1080, 1920)):
        await page.set_viewport_size({"width": width, "height": height})
        await page.evaluate("new Promise(requestAnimationFrame)")
        assert await page.locator("bdi, .said").evaluate_all(cut) == []
        tables = await page.locator(".panel").all()
        boxes = [await table.bounding_box() for table in tables]
        boxes = [(b["x"], b["y"], b["x"] + b["width"], b["y"] + b["height"]) for b in boxes]
        assert len(boxes) == panels
        for place, (left, top, right, bottom) in enumerate(boxes):
            assert 0 <= left < right <= width and 0 <= top < bottom <= height
            for other in boxes[:place]:
                assert left > other[2] or right < other[0] or top > other[3] or bottom < other[1]


@pytest.mark.painted
async def test_a_replaced_link_shows_nothing_more(serve, browser):
    host = await serve("TS 9D KH 8C")
    old = host.overlay_path()
    page = await browser.open(host.url + old)
    await host.say("ana", "!bj 100")
    await shows(page, ".seat", "TS KH")

    dashboard = await browser.open(host.admin_link)
    await dashboard.goto(host.url + "/admin/overlay")
    dashboard.on("dialog", lambda dialog: dialog.accept())
    await dashboard.get_by_role("button", name="Replace").click()
    await expect(page.locator(".panel")).to_have_count(0)
    link = dashboard.get_by_label("Overlay link")
    await expect(link).to_have_value(host.url + host.overlay_path())
    assert (await page.reload()).status == 404
    assert await covered(page) is None


async def test_another_process_shows_a_channel_played_in_the_first(
    serve, postgres_server, monkeypatch
):
    monkeypatch.setenv("UPCARD_DATABASE_URL", postgres_server.migrated_database())
    host = await serve("TS 9D KH 8C")
    async with Served() as second:
        watcher = await host.watcher(url=second.url)
        assert (await watcher.frame("view"))["tables"] == []
        await host.say("ana", "!bj 100")
        (table,) = (await watcher.frame("view"))["tables"]
        assert table["scene"]["dealer"] == ["9D", None]
        await host.say("ana", "!stand")
        (table,) = (await watcher.frame("view"))["tables"]
        assert table["scene"]["seats"][0]["hands"][0]["chips_won"] == 100
