"""How soon a distant phone is at the table. Takes the number of visits; 3 by default.

`upcard serve` runs in its own process, and Chromium's own emulation gives each page 1.6 Mbit/s and
150 ms of delay, over HTTP/1.1. Times are the page's own, and each figure is a median.
The emulation does not delay a socket's frames, so the socket's round trips are added to the times.
"""

import asyncio
import sys
import tempfile
from statistics import median

from playwright.async_api import async_playwright

from benchmarks.support import Report
from tests.support.program import Served
from tests.web.browsing import CHROMIUM, PHONE, button

DELAY_MS = 150
NETWORK = {
    "offline": False,
    "latency": DELAY_MS,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}
# To open a socket takes a connection and an upgrade. An order takes one round trip.
ADDED_TRIPS = {"first": 2, "hurried": 2, "return": 2, "card": 1}
TYPING_SECONDS = 2  # from the entrance's first sight to Enter

# Notes when things happen, on a clock that goes on from page to page.
WATCH = """
const note = (name) => (sessionStorage[name] ??= Date.now());
addEventListener("submit", () => note("enter"), true);
const cards = () => [...document.querySelectorAll("#scene [data-card]")];
let before; // an empty table shows cards too
addEventListener("click", () => (note("press"), (before = cards())), true);
new MutationObserver(() => {
  if (document.querySelector("#controls button")) note("table");
  if (document.querySelector("[data-taken]")) note("taken");
  if (before && cards().some((card) => !before.includes(card))) note("card");
}).observe(document, { childList: true, subtree: true, attributes: true });
"""


async def moment(page, name):
    while True:
        await page.wait_for_selector("#controls button")
        if noted := await page.evaluate("(name) => sessionStorage[name]", name):
            return int(noted)
        await asyncio.sleep(0.1)


async def arrive(chromium, url, name, typing_seconds):
    """Comes in with an empty cache. Returns the page, the milliseconds and each answer's bytes."""
    page = await (await chromium.new_context(viewport=PHONE)).new_page()
    await page.add_init_script(WATCH)
    session, sizes = await page.context.new_cdp_session(page), []
    session.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    await session.send("Network.enable")
    await session.send("Network.emulateNetworkConditions", NETWORK)
    await page.goto(url, wait_until="commit")
    await page.fill("#name", name)
    await asyncio.sleep(typing_seconds)
    await page.press("#name", "Enter")
    took = await moment(page, "table") - await moment(page, "enter")
    return page, took, [size for size in sizes if size]


async def visit(chromium, url, number):
    page, first, sizes = await arrive(chromium, url, f"Ana {number}", TYPING_SECONDS)
    figures = {"first": first, "requests": len(sizes), "bytes": sum(sizes)}
    await page.evaluate("sessionStorage.clear()")
    await page.goto("about:blank")
    await page.goto(url)
    began = await page.evaluate("performance.timeOrigin")
    figures["return"] = await moment(page, "table") - began

    await asyncio.sleep(1)
    await button(page, "Play alone").click()
    pressed = await moment(page, "press")
    figures |= {name: await moment(page, name) - pressed for name in ("taken", "card")}
    await page.context.close()

    page, figures["hurried"], _ = await arrive(chromium, url, f"Bo {number}", 0)
    await page.context.close()
    return figures


async def main(visits):
    with tempfile.TemporaryDirectory() as folder:
        settings = {"UPCARD_HOME": folder, "UPCARD_DATABASE_URL": ""}
        async with Served(settings) as served, async_playwright() as playwright:
            chromium = await playwright.chromium.launch(executable_path=CHROMIUM)
            runs = [await visit(chromium, served.url, number) for number in range(visits)]
            await chromium.close()
    got = {name: median(run[name] for run in runs) for name in runs[0]}
    for name, trips in ADDED_TRIPS.items():
        got[name] += trips * DELAY_MS
    with Report() as report:
        first, again = got["first"], got["return"]
        typed = f"Enter to the table, after {TYPING_SECONDS} s of typing"
        report.line(typed, f"{first:.0f} ms", "1,500 ms", first <= 1500)
        report.line("Enter to the table, with no time to type", f"{got['hurried']:.0f} ms")
        report.line("A return to the table", f"{again:.0f} ms", "1,000 ms", again <= 1000)
        report.line("A first visit", f"{got['requests']:.0f} requests, {got['bytes'] / 1e3:.0f} KB")
        report.line("A press to its mark", f"{got['taken']:.0f} ms")
        report.line("A press to its card", f"{got['card']:.0f} ms")


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 3))
