"""Makes HTTP calls to Discord, within its rate limits.

Not through discord.py's client, which sleeps out a limit in the middle of a call: the message
would then be sent in an old state, and clicks on it would have to wait.
"""

import asyncio
import hashlib
import math
import secrets
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any, TypeVar

import aiohttp
import discord
from msgspec import json
from yarl import URL

from upcard import __version__
from upcard.surfaces.discord.failures import (
    FAILURES,
    is_temporary,
    report,
    retry,
    retry_after,
)
from upcard.surfaces.discord.outbound.layout import Json, Payload
from upcard.surfaces.discord.timing import Timing

T = TypeVar("T")

USER_AGENT = f"DiscordBot (https://github.com/Rapptz/discord.py, {discord.__version__})"
CALLS_A_SECOND = 40  # Discord allows 50
OLD_MESSAGE_LIMIT = 30046
_BOUNDARY = secrets.token_hex(16)  # no player ever sees it, so no text of theirs can hold it


@dataclass
class RateLimit:
    """One kind of call in one channel. They go one at a time, in order."""

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    opens_at: float = 0


class Rest:
    """Logs each call that fails, and raises one of `FAILURES`."""

    def __init__(self, address: str, token: str, timing: Timing) -> None:
        self.token_refused = asyncio.Event()
        self._address = address
        self._authorization = {"Authorization": f"Bot {token}"}
        self._timing = timing
        self._global_slots = asyncio.Semaphore(CALLS_A_SECOND)
        self._global_opens_at = 0.0
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),
            cookie_jar=aiohttp.DummyCookieJar(),
            headers={"User-Agent": f"{USER_AGENT} upcard/{__version__}"},
            timeout=aiohttp.ClientTimeout(total=20),
        )

    async def close(self) -> None:
        await self._session.close()

    async def in_turn(
        self, limit: RateLimit, call: Callable[[], Awaitable[T]], seconds: float = math.inf
    ) -> T:
        """Makes a call as the bot once its limits allow, and again while failures are temporary."""

        async def attempt() -> T:
            async with self._turn(limit):
                return await call()

        return await retry(attempt, self._timing, seconds=seconds)

    @asynccontextmanager
    async def _turn(self, limit: RateLimit) -> AsyncIterator[None]:
        async with limit.lock:
            await asyncio.sleep(limit.opens_at - time.monotonic())
            await self._global_slots.acquire()
            try:
                while (pause := self._global_opens_at - time.monotonic()) > 0:
                    await asyncio.sleep(pause)
                yield
            finally:
                asyncio.get_running_loop().call_later(1, self._global_slots.release)

    async def post(self, limit: RateLimit, channel: str, identity: str, payload: Payload) -> Json:
        """Posts a message. Sent twice within minutes under one `identity`, it appears once."""
        nonce = hashlib.sha256(f"{channel} {identity}".encode()).hexdigest()[:25]
        once = payload._replace(json=payload.json | {"nonce": nonce, "enforce_nonce": True})
        message: Json = await self.as_bot(limit, "POST", f"/channels/{channel}/messages", once)
        return message

    async def edit(self, limit: RateLimit, channel: str, id: str, payload: Payload) -> Json:
        path = f"/channels/{channel}/messages/{id}"
        message: Json = await self.as_bot(limit, "PATCH", path, payload)
        return message

    async def as_bot(
        self, limit: RateLimit, method: str, path: str, payload: Payload | None = None
    ) -> Any:
        """Makes one try, and notes what Discord says of its limits. Use it inside `in_turn`."""
        try:
            response, body = await self._request(method, path, payload, self._authorization)
        except FAILURES as error:
            report(error, f"{method} {path}")
            if isinstance(error, discord.HTTPException):
                self._note_refusal(limit, error)
            raise
        # The last calls of a window are spread over it, so that no table stands still for long.
        if (left := int(response.headers.get("X-RateLimit-Remaining", 99))) <= 2:
            reset_after = float(response.headers["X-RateLimit-Reset-After"])
            limit.opens_at = time.monotonic() + reset_after / (left + 1)
        return body

    def _note_refusal(self, limit: RateLimit, error: discord.HTTPException) -> None:
        if error.status == 401:
            self._global_opens_at = math.inf
            self.token_refused.set()
        elif (
            error.status == 429 and error.code != OLD_MESSAGE_LIMIT
        ):  # that one spares new messages
            limit.opens_at = time.monotonic() + retry_after(error)
            # Without a scope it is Cloudflare's ban, which holds for every route too.
            if error.response.headers.get("X-RateLimit-Scope", "global") == "global":
                self._global_opens_at = max(self._global_opens_at, limit.opens_at)

    async def with_token(
        self, method: str, path: str, payload: Payload | None, seconds: float
    ) -> Any:
        """Calls with an interaction's token, outside the bot's limits and the channel's."""

        async def attempt() -> Any:
            try:
                return (await self._request(method, path, payload, {}))[1]
            except FAILURES as error:
                report(error, "answering a click or slash command")
                raise

        return await retry(attempt, self._timing, _was_not_carried_out, seconds)

    async def _request(
        self, method: str, path: str, payload: Payload | None, headers: dict[str, str]
    ) -> tuple[aiohttp.ClientResponse, Any]:
        body = None
        if payload:
            content_type, body = encode(payload)
            headers = headers | {"Content-Type": content_type}
        url = URL(self._address + path, encoded=True)
        async with self._session.request(method, url, data=body, headers=headers) as response:
            content = await response.read()
        answer = (
            json.decode(content)
            if response.content_type == "application/json" and content
            else None
        )
        if not response.ok:
            raise discord.HTTPException(response, answer or response.reason)
        return response, answer


def _was_not_carried_out(error: BaseException) -> bool:
    """Says whether a call surely did nothing. With no nonce, only such a one is repeated."""
    return isinstance(error, discord.HTTPException) and error.status != 401 and is_temporary(error)


def encode(payload: Payload) -> tuple[str, bytes]:
    """Returns the content type and body. aiohttp's form writer would double a call's cost."""
    body = json.encode(payload.json)
    if not payload.files:
        return "application/json", body
    start = f"--{_BOUNDARY}\r\nContent-Disposition: form-data; name="
    lines = [f'{start}"payload_json"\r\nContent-Type: application/json\r\n'.encode(), body]
    for index, (name, content) in enumerate(payload.files.items()):
        head = f'{start}"files[{index}]"; filename="{name}"\r\n'
        lines += [f"{head}Content-Type: application/octet-stream\r\n".encode(), content]
    lines.append(f"--{_BOUNDARY}--\r\n".encode())
    return f"multipart/form-data; boundary={_BOUNDARY}", b"\r\n".join(lines)
