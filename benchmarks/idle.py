"""What `upcard serve` costs while nobody plays, and how soon it answers when someone does again.

Discord and Twitch are connected to their stand-ins, and an overlay and a room page are open. Hands
with hints are played on all three. A minute later, this reads from /proc the memory (PSS) of all
the server's processes, and then their processor time over 30 seconds. It takes two minutes.

Pages of libraries that this script has loaded too count by half in PSS, so the figure that also
counts those in full is printed beside it.
"""

import asyncio
import re
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path

import aiohttp

from benchmarks.discord_clicks import with_children
from benchmarks.support import Report
from tests.discord_surface.standin import Discord
from tests.support.program import Served, until
from tests.twitch.standin import Twitch

HANDS = 20
REST_SECONDS = 60
MEASURED_SECONDS = 30


def megabytes(pid, field):
    rollup = Path(f"/proc/{pid}/smaps_rollup").read_text()
    return int(re.search(rf"^{field}: +(\d+)", rollup, re.MULTILINE)[1]) * 1024 / 1e6


def cpu_seconds(pid):
    """Counts in nanoseconds, as the ticks of /proc/PID/stat are too coarse for this."""
    threads = (t for each in with_children(pid) for t in Path(f"/proc/{each}/task").iterdir())
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9


async def open_pages(stack, served):
    """Opens a room and an overlay, goes on reading both, and returns the room's socket."""
    jar = aiohttp.CookieJar(unsafe=True)
    session = aiohttp.ClientSession(cookie_jar=jar, headers={"Origin": served.url})
    await stack.enter_async_context(session)
    await session.post(served.url, data={"name": "visitor"})
    await session.get(re.search(r"http\S+/admin\S+", served.output)[0])
    dashboard = await session.get(f"{served.url}/admin/overlay")
    overlay = re.search(r"http[^\"]+/overlay/[\w-]{16,}", await dashboard.text())[0]
    sockets = [await session.ws_connect(f"{url}/socket") for url in (served.url, overlay)]

    async def read(socket):
        async for _ in socket:
            pass

    for socket in sockets:
        stack.callback(asyncio.create_task(read(socket)).cancel)
    return sockets


async def play_on_discord(player):
    """Returns the waits for a hand's picture and for its hint. A natural gets no hint."""
    started = time.perf_counter()
    asked = await player.slash("blackjack")
    (message,) = await until(lambda: [each for each in asked.public if each.files])
    waits = [time.perf_counter() - started]
    if "Stand" in message.labels:
        started = time.perf_counter()
        assert re.search(
            "hit|stand|double|split|surrender", await player.click(message, "Hint").told()
        )
        waits.append(time.perf_counter() - started)
        await player.click(message, "Stand")
    return waits


async def main(report):
    async with AsyncExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory())) / "home"
        discord = await stack.enter_async_context(Discord(servers=1, lean=True))
        twitch = await stack.enter_async_context(Twitch())
        env = discord.env | {"UPCARD_HOME": home, "PYTHONDONTWRITEBYTECODE": ""}
        # As on any day but the first, the database exists and Python has compiled the program.
        async with Served(env):
            await until(lambda: discord.gateway.connected)
        served = await stack.enter_async_context(Served(twitch.signed_in(home) | env))
        await twitch.listening()
        await until(lambda: "Discord: connected" in served.output)
        sockets = await open_pages(stack, served)
        channel = discord.servers[0].channels[0]
        for number, text in enumerate(("blackjack", "hint", "stand")):
            await twitch.say("viewer", f"!{text}")
            await sockets[0].send_json({"id": str(number), "text": text})
            await asyncio.sleep(1.5)
        for number in range(HANDS):
            await play_on_discord(discord.person(f"player{number}", channel=channel))

        pid = served.process.pid
        playing = sum(megabytes(each, "Pss") for each in with_children(pid))
        await asyncio.sleep(REST_SECONDS)
        each_pss = [megabytes(each, "Pss") for each in with_children(pid)]
        in_full = sum(megabytes(each, "Rss") for each in with_children(pid))
        before = cpu_seconds(pid)
        await asyncio.sleep(MEASURED_SECONDS)
        share = (cpu_seconds(pid) - before) / MEASURED_SECONDS
        assert not any(socket.closed for socket in sockets)

        hands = []
        while not hands or len(hands[-1]) < 2:
            hands.append(
                await play_on_discord(discord.person(f"late{len(hands)}", channel=channel))
            )
        picture, hint = hands[0][0], hands[-1][1]

    report.line("Processor at rest", f"{share:.2%} of a core", "0.3%", share < 0.003)
    report.line("Memory during play", f"{playing:.0f} MB")
    parts = " + ".join(f"{each:.0f}" for each in each_pss)
    memory = f"{sum(each_pss):.0f} MB ({parts}; {in_full:.0f} MB with shared pages in full)"
    report.line("Memory a minute later", memory, "130 MB", sum(each_pss) < 130)
    report.line("The next hand, with its picture", f"{picture:.2f} s", "1 s", picture < 1)
    report.line("Its hint, asked for at once", f"{hint:.2f} s", "1 s", hint < 1)


if __name__ == "__main__":
    with Report() as report:
        asyncio.run(main(report))
