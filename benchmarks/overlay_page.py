"""How busy an overlay keeps its page's main thread. Takes a crowd's size; 200 by default.

The page is 1920 by 1080, with a theme, a logo, sound and every animation. The figure is the
processor time that Chromium reports for that thread, over the time that passed.
"""

import asyncio
import io
import os
import sys
import tempfile
import time
from contextlib import asynccontextmanager, redirect_stdout

import aiohttp
from PIL import Image
from playwright.async_api import async_playwright

from benchmarks.support import Report
from tests.web.browsing import CHROMIUM
from tests.web.hosting import Host
from upcard.engine.look import THEMES

EMPTY_SECONDS = 10
STEP_SECONDS = 5  # over which the crowd bets, and gives each answer
AS_IN_OBS = ["--autoplay-policy=no-user-gesture-required"]
COUNT_NOTES = """window.notes = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at); };"""


@asynccontextmanager
async def measured(report, session, name, most):
    async def thread_seconds():
        metrics = (await session.send("Performance.getMetrics"))["metrics"]
        return next(each["value"] for each in metrics if each["name"] == "ThreadTime")

    before, started = await thread_seconds(), time.perf_counter()
    yield
    busy = (await thread_seconds() - before) / (time.perf_counter() - started)
    report.line(name, f"{busy:.2%} busy", f"under {most:.0%}", busy < most)


async def dress(host):
    admin, logo, form = await host.client(admin=True), io.BytesIO(), aiohttp.FormData()
    Image.radial_gradient("L").save(logo, "PNG")
    form.add_field("logo", logo.getvalue(), filename="logo.png")
    look = {"theme": "neon", **THEMES["neon"]._asdict(), "backdrop": "on", "volume": "80"}
    for path, data in (("look", look), ("logo", form)):
        assert (await admin.post(f"/admin/overlay/{path}", data=data)).ok


async def everyone_says(host, lines):
    """Has each viewer say their line, spread evenly over a step."""

    async def say(number, line):
        await asyncio.sleep(STEP_SECONDS * number / len(lines))
        assert not (await host.say(f"viewer{number}", line)).refused

    await asyncio.gather(*(say(number, line) for number, line in enumerate(lines)))


async def play_hand(host, moderator, viewers):
    host.stack("TS 7D 3H TC 5S")
    await everyone_says(host, ["!crowd 100"] * viewers)
    await moderator.say("!deal")
    await everyone_says(host, ["!hit" if n < viewers * 0.7 else "!stand" for n in range(viewers)])
    await everyone_says(host, ["!stand"] * int(viewers * 0.7))
    await asyncio.sleep(3)


async def main(viewers):
    async with Host() as host, async_playwright() as playwright:
        with redirect_stdout(io.StringIO()):
            await host.start()
        await dress(host)
        moderator = await host.player("Mod", admin=True)
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=AS_IN_OBS)
        page = await browser.new_page(viewport={"width": 1920, "height": 1080})
        await page.add_init_script(COUNT_NOTES)
        await page.goto(host.url + host.overlay_path())
        await page.locator("[data-theme=neon]").wait_for(state="attached")
        session = await page.context.new_cdp_session(page)
        await session.send("Performance.enable")
        await asyncio.sleep(1)
        with Report() as report:
            async with measured(report, session, "Empty", 0.01):
                await asyncio.sleep(EMPTY_SECONDS)
            async with measured(report, session, f"A hand of {viewers}, on the backdrop", 0.1):
                await moderator.say("!break 10m")
                await play_hand(host, moderator, viewers)
            assert await page.locator(".outcomes").count(), "The hand did not end."
            notes = await page.evaluate("notes")
            report.line("Notes played", notes, "some", notes > 0)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["UPCARD_HOME"] = home
        asyncio.run(main(int(sys.argv[1]) if len(sys.argv) > 1 else 200))
