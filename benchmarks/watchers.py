"""How soon an action reaches the watchers of one table. Takes their number; 500 by default.

`upcard serve` runs in its own process, with a full table of seven. The watchers are overlay sockets
in this one, so their own reading counts too. Each wait runs from just before a player sends a move.
"""

import asyncio
import itertools
import json
import re
import sys
import tempfile
import time
from contextlib import AsyncExitStack

import aiohttp

from benchmarks.support import Report, percentile
from tests.support.program import Served

SEATS = 7
ACTIONS = 200
PAUSE_SECONDS = 0.05

_ids = itertools.count()


async def act(socket, text):
    await socket.send_json({"id": str(next(_ids)), "text": text})
    async for message in socket:
        if (frame := message.json())["type"] == "answer":
            assert not frame["refused"], frame
            return


async def next_view(socket):
    """When it came, and its text."""
    while not (text := await socket.receive_str(timeout=30)).startswith('{"type":"view"'):
        pass
    return time.perf_counter(), text


def next_move(table):
    for seat in table["scene"]["seats"]:
        for hand in seat["hands"]:
            if hand["active"]:
                return seat["number"] - 1, "hit" if hand["total"] < 17 else "stand"
    return 0, "deal"


async def measure(served, stack, count):
    async def client():
        session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),
            cookie_jar=aiohttp.CookieJar(unsafe=True),
            headers={"Origin": served.url},
        )
        return await stack.enter_async_context(session)

    players = []
    for seat in range(SEATS):
        session = await client()
        await session.post(served.url, data={"name": f"player{seat}"})
        players.append(await session.ws_connect(f"{served.url}/socket"))
        await act(players[-1], "join_table" if seat else "create_table")

    session = await client()
    await session.get(re.search(r"http\S+/admin\S+", served.output)[0])
    dashboard = await session.get(f"{served.url}/admin/overlay")
    overlay = re.search(r"http[^\"]+/overlay/[\w-]{16,}", await dashboard.text())[0]
    watchers = [await session.ws_connect(f"{overlay}/socket") for _ in range(count)]
    views = await asyncio.gather(*map(next_view, watchers))

    waits = []
    for _ in range(ACTIONS):
        (table,) = json.loads(views[0][1])["tables"]
        seat, move = next_move(table)
        await asyncio.sleep(PAUSE_SECONDS)
        sent = time.perf_counter()
        _, *views = await asyncio.gather(act(players[seat], move), *map(next_view, watchers))
        (text,) = {text for _, text in views}
        assert json.loads(text)["tables"][0]["step"] == table["step"] + 1
        waits += [came - sent for came, _ in views]
    return waits


async def main(report, count):
    async with AsyncExitStack() as stack:
        home = stack.enter_context(tempfile.TemporaryDirectory())
        served = Served({"UPCARD_HOME": home, "UPCARD_DATABASE_URL": "", "UPCARD_PUBLIC_URL": ""})
        waits = await measure(await stack.enter_async_context(served), stack, count)
    median, slow, slowest = (1000 * percentile(waits, share) for share in (0.5, 0.99, 1))
    report.line(
        f"From an action to each of {count} watchers",
        f"median {median:.0f} ms, p99 {slow:.0f} ms, slowest {slowest:.0f} ms",
        "p99 250 ms",
        slow <= 250,
    )


if __name__ == "__main__":
    with Report() as report:
        asyncio.run(main(report, int(sys.argv[1]) if sys.argv[1:] else 500))
