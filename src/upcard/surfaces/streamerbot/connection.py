"""Speaks to Streamer.bot's WebSocket server: its greeting, the password, requests and events."""

import asyncio
import base64
import hashlib
import json
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import count
from typing import Any

import aiohttp

from upcard.status import Problem
from upcard.surfaces.streamerbot.login import Login
from upcard.text.cleaning import excerpt
from upcard.text.phrases import say

Json = dict[str, Any]
PATIENCE_SECONDS = 8


class Away(Problem):
    """Streamer.bot does not answer. It may simply be closed, so this is tried again."""

    def __init__(self, key: str, login: Login) -> None:
        super().__init__(say(key, address=login.address), say("streamerbot.away.cure"))


class Declined(Problem):
    """Streamer.bot answered a request with an error."""

    def __init__(self, request: str, error: object) -> None:
        super().__init__(say("streamerbot.declined", request=request, error=excerpt(str(error))))


class WrongPassword(Problem):
    def __init__(self, key: str) -> None:
        super().__init__(say(key), say("streamerbot.password.cure"))


def _digest(text: str) -> str:
    return base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()


def _parse(message: aiohttp.WSMessage) -> Json:
    """Returns a frame's object, or an empty one if it holds anything else."""
    try:
        frame = json.loads(message.data)
    except (ValueError, TypeError, RecursionError):
        return {}
    return frame if isinstance(frame, dict) else {}


class Connection:
    """One open socket, on which many requests may wait at once."""

    def __init__(self, login: Login, socket: aiohttp.ClientWebSocketResponse) -> None:
        self.can_write = False  # Streamer.bot sends chat only for a client that gave a password
        self._login, self._socket = login, socket
        self._ids = count(1)
        self._waiting: dict[str, asyncio.Future[Json | None]] = {}

    async def read(self, on_event: Callable[[Json], None]) -> None:
        """Hands out answers and events until the socket closes."""
        try:
            async for message in self._socket:
                frame = _parse(message)
                if answer := self._waiting.pop(str(frame.get("id")), None):
                    if not answer.done():
                        answer.set_result(frame)
                elif "status" not in frame:  # or else it answers a request that was given up
                    on_event(frame)
        finally:
            for answer in self._waiting.values():
                if not answer.done():
                    answer.set_result(None)

    async def ask(self, request: str, **fields: object) -> Json:
        id = f"upcard:{next(self._ids)}"
        waiting: asyncio.Future[Json | None] = asyncio.Future()
        self._waiting[id] = waiting
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                await self._socket.send_json({"request": request, "id": id, **fields})
                answer = await waiting
        except (aiohttp.ClientError, OSError):  # a timeout is one too
            answer = None
        finally:
            self._waiting.pop(id, None)
        if answer is None:
            raise Away("streamerbot.lost", self._login)
        if answer.get("status") != "ok":
            raise Declined(request, answer.get("error", ""))
        return answer

    async def authenticate(self, hello: Json) -> None:
        if not isinstance(puzzle := hello.get("authentication"), dict):
            return
        if not self._login.password:
            raise WrongPassword("streamerbot.noPassword")
        secret = _digest(f"{self._login.password}{puzzle.get('salt')}")
        try:
            proof = _digest(f"{secret}{puzzle.get('challenge')}")
            await self.ask("Authenticate", authentication=proof)
        except (Declined, Away) as error:
            # It may also refuse by hanging up, with a code of its own.
            if isinstance(error, Away) and (self._socket.close_code or 0) < 4000:
                raise
            raise WrongPassword("streamerbot.wrongPassword") from None
        self.can_write = True


@asynccontextmanager
async def connect(
    login: Login, on_event: Callable[[Json], None] = lambda _: None
) -> AsyncIterator[tuple[Connection, asyncio.Task[None]]]:
    """Yields a connection that has given its password, and the task that ends when it closes."""
    async with AsyncExitStack() as stack:
        session = await stack.enter_async_context(aiohttp.ClientSession())
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                socket = await stack.enter_async_context(session.ws_connect(login.url))
                hello = _parse(await socket.receive())
        except aiohttp.WSServerHandshakeError:
            hello = {}
        except (aiohttp.ClientError, OSError, UnicodeError):
            raise Away("streamerbot.unreachable", login) from None
        if hello.get("request") != "Hello":
            raise Away("streamerbot.stranger", login)
        connection = Connection(login, socket)
        reading = asyncio.create_task(connection.read(on_event))
        try:
            await connection.authenticate(hello)
            yield connection, reading
        finally:
            reading.cancel()
            await asyncio.gather(reading, return_exceptions=True)
