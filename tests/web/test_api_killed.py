"""Events through `upcard serve`, while another process plays and the server is killed."""

import asyncio

import aiohttp

from tests.support.program import Served, upcard
from upcard.config import load_config


async def play(*names):
    # Whatever is dealt, these two answers finish the hand.
    lines = "".join(f"{n}: !blackjack 10\n{n}: !decline\n{n}: !stand\n" for n in names)
    args = ("play", "--json", "--db", load_config().database())
    assert (await asyncio.to_thread(upcard, *args, input=lines)).returncode == 0


async def results(session, served, after, count):
    events = []
    async with session.ws_connect(f"{served.url}/api/v1/events?after={after}") as socket:
        while len(events) < count:
            events.append(await socket.receive_json(timeout=30))
    return [(each["id"], each["name"]) for each in events]


async def test_events_resume_after_a_kill():
    headers = {"Authorization": f"Bearer {upcard('api-key').stdout.strip()}"}
    async with Served() as served, aiohttp.ClientSession(headers=headers) as session:
        live, _ = await asyncio.gather(results(session, served, 0, 1), play("ana", "bo"))
        assert live == [(1, "ana")]
        await served.kill()
        await play("cy")
        await served.start()
        assert await results(session, served, 1, 2) == [(2, "bo"), (3, "cy")]
