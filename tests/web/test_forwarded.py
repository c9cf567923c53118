"""A request that a proxy marks as forwarded is not from this computer."""

import aiohttp
import pytest

from tests.web.hosting import Line
from upcard.surfaces.web import limits
from upcard.surfaces.web.limits import RateLimiter
from upcard.surfaces.web.watcher import CloseCode

NAMING = [
    ("X-Forwarded-For", "127.0.0.1, {}"),
    ("Forwarded", "for=127.0.0.1, for={};proto=https"),
    ("X-Real-IP", "{}"),
    ("CF-Connecting-IP", "{}"),
]
MARKS = [
    *((name, value.format("192.0.2.7")) for name, value in NAMING),
    ("X-Forwarded-For", "127.0.0.1"),
    ("x-forwarded-proto", "https"),
    ("X-Forwarded-Host", "cards.invalid"),
    ("Via", "1.1 proxy"),
]


@pytest.mark.parametrize(("name", "value"), MARKS)
async def test_it_needs_an_invitation_for_the_room_and_the_key_for_metrics(serve, name, value):
    host = await serve()
    client, keys = await host.client(), host.site.keys
    assert [(await client.get(path)).status for path in ("/", "/metrics")] == [200, 200]

    client.headers[name] = value
    assert [(await client.get(path)).status for path in ("/", "/metrics")] == [403, 403]
    refused = await client.post("/", data={"name": "Ana"})
    assert refused.status == 403 and "UPCARD_PUBLIC_URL" in await refused.text()

    bearer = {"Authorization": f"Bearer {keys.admin}"}
    assert (await client.get("/metrics", headers=bearer)).status == 200
    assert (await client.get("/", params={"invite": keys.invite})).status == 200
    assert (await client.post("/", data={"name": "Ana"})).status == 200


@pytest.mark.parametrize(("name", "value"), MARKS)
async def test_its_open_pages_are_limited_like_any_visitors(serve, monkeypatch, name, value):
    monkeypatch.setattr(limits, "SOCKETS_PER_ADDRESS", 1)
    host = await serve()
    client, path = await host.client(), f"{host.overlay_path()}/socket"
    local = [Line(await client.ws_connect(path)) for _ in range(2)]
    first = Line(await client.ws_connect(path, headers={name: value}))
    for line in (*local, first):
        await line.frame("view")
    second = await client.ws_connect(path, headers={name: value})
    assert await second.receive() == (aiohttp.WSMsgType.CLOSE, CloseCode.CROWDED, "")


@pytest.mark.parametrize(("name", "value"), NAMING)
async def test_visitors_behind_one_proxy_do_not_share_a_limit(serve, name, value):
    host = await serve()
    host.site.rates.names = RateLimiter(at_once=1, a_second=0.001)
    statuses = []
    for guest, address in (("Ana", "192.0.2.7"), ("Bo", "192.0.2.8"), ("Cy", "192.0.2.7")):
        client = await host.client()
        client.headers[name] = value.format(address)
        await client.get("/", params={"invite": host.site.keys.invite})
        statuses.append((await client.post("/", data={"name": guest})).status)
    assert statuses == [200, 200, 429]
