"""Makes one call to a bank, within its rate limit, and never repeats it."""

import asyncio
import json
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, TypeVar

import aiohttp

from upcard.features.banks.calls.faults import NoAnswer, NotArrived, Refused
from upcard.features.banks.calls.timing import Timing
from upcard.features.banks.messages import Problem

T = TypeVar("T")

LONGEST_LIMIT_SECONDS = 600
_UNREADABLE = (ValueError, TypeError, LookupError, AttributeError)


async def _only_once(
    request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    """Stops aiohttp from sending a PUT again after a dropped connection, and paying twice."""
    try:
        return await send(request)
    except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError):
        raise NotArrived("down") from None
    except (aiohttp.ClientError, OSError):
        raise NoAnswer from None


class Http:
    def __init__(
        self, address: str, headers: Mapping[str, str], gap: float, timing: Timing
    ) -> None:
        self._address, self._gap, self._timing = address, gap * timing.pace, timing
        self._next_call = self._paused_until = 0.0
        self._session = aiohttp.ClientSession(
            headers={"Accept": "application/json", **headers},
            timeout=aiohttp.ClientTimeout(total=timing.call, connect=timing.call / 2),
            # A connection that the other end drops as we reuse it would make an outcome unknown.
            # Firebot drops one after each balance read, which it tries to answer twice.
            connector=aiohttp.TCPConnector(force_close=True),
            middlewares=(_only_once,),
        )

    async def close(self) -> None:
        await self._session.close()

    async def call(
        self,
        method: str,
        path: str,
        read: Callable[[Any], T],
        body: object = None,
        *,
        forbidden: Problem = "token",
    ) -> T:
        """Makes one call, and gives `read` the answer's JSON, or None if it is empty."""
        await self._wait_for_turn()
        url = self._address + path
        try:
            async with self._session.request(method, url, json=body, allow_redirects=False) as sent:
                content = await sent.read()
        except (aiohttp.ClientError, TimeoutError):
            raise NoAnswer from None
        if sent.headers.get("X-RateLimit-Remaining") == "0":
            with suppress(*_UNREADABLE):
                self._pause(int(sent.headers["X-RateLimit-Reset"]) / 1000 - time.time())
        if sent.status == 429:
            raise NotArrived("busy", self._pause(_retry_after(sent.headers, content)))
        if sent.status >= 500:
            raise NoAnswer
        if sent.status >= 300:
            causes: dict[int, Problem] = {401: "token", 403: forbidden, 404: "noAccount"}
            raise Refused(causes.get(sent.status, "refused"))
        try:
            return read(json.loads(content) if content else None)
        except _UNREADABLE:
            raise NoAnswer from None

    def _pause(self, seconds: float) -> float:
        seconds = min(seconds, LONGEST_LIMIT_SECONDS)
        self._paused_until = max(self._paused_until, time.monotonic() + seconds)
        return seconds

    async def _wait_for_turn(self) -> None:
        while (wait := max(self._next_call, self._paused_until) - time.monotonic()) > 0:
            if wait > self._timing.longest_pause:
                raise NotArrived("busy", wait)
            await asyncio.sleep(wait)
        self._next_call = time.monotonic() + self._gap


def _retry_after(headers: Mapping[str, str], content: bytes) -> float:
    """UnbelievaBoat's is in milliseconds, and its global limit of a second gives none."""
    with suppress(*_UNREADABLE):
        return int(json.loads(content)["retry_after"]) / 1000
    with suppress(*_UNREADABLE):
        return int(headers["Retry-After"])
    return 1
