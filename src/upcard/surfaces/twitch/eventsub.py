"""Keeps one EventSub socket subscribed, and replaces it when it dies or Twitch moves it."""

import asyncio
import json
import logging
import math
import time
from collections.abc import Callable
from itertools import count
from typing import Any, NamedTuple

import aiohttp

from upcard.runtime.retries import backoff
from upcard.surfaces.tasks import until_one_ends, wait_at_most
from upcard.surfaces.text_chat.contract import ChatChannel
from upcard.surfaces.text_chat.status_reporter import StatusReporter
from upcard.surfaces.twitch.account import BotAccount
from upcard.surfaces.twitch.calls import (
    CALL_SECONDS,
    TwitchUnavailable,
    failed,
    retry,
    unreachable,
)
from upcard.surfaces.twitch.subscriptions import CHAT, Subscriber, Subscription
from upcard.surfaces.twitch.timing import Timing
from upcard.text.phrases import say

logger = logging.getLogger(__name__)


class _Session(NamedTuple):
    socket: aiohttp.ClientWebSocketResponse
    id: str
    keepalive: float


class EventSocket:
    def __init__(
        self,
        account: BotAccount,
        wanted: list[Subscription],
        subscriber: Subscriber,
        hear: Callable[[str, dict[str, Any]], None],
        reporter: StatusReporter,
        timing: Timing,
    ) -> None:
        self._account = account
        self._wanted = wanted
        self._subscriber = subscriber
        self._hear = hear
        self._reporter = reporter
        self._timing = timing
        self._session: _Session | None = None
        self._subscribed: set[Subscription] = set()
        self._revoked = asyncio.Event()
        self._joining: set[Subscription] = set()  # a revocation can overtake the call's answer
        self._heard_at = -math.inf

    def is_reading(self, channel: ChatChannel) -> bool:
        """Says whether a chat is being heard. Twitch allows no ping, so only a new frame tells."""
        just_heard = time.monotonic() - self._heard_at < self._timing.recently_heard
        return just_heard and Subscription(CHAT, channel) in self._subscribed

    async def run(self) -> None:
        while True:
            await retry(self._read_until_lost, self._timing.retry)

    async def _read_until_lost(self) -> None:
        """Raises if the connection did not last, so that the next waits longer."""
        began = time.monotonic()
        try:
            self._session = await self._open(self._account.config.twitch_eventsub_url)
            await until_one_ends(self._read(), self._keep_subscribed())
        except TwitchUnavailable as error:
            chats = [each.channel for each in self._wanted if each.kind == CHAT]
            self._reporter.disconnected(error, chats)
            if time.monotonic() - began < self._timing.window:
                raise
        finally:
            self._subscribed.clear()
            if session := self._session:
                self._session = None
                await session.socket.close()

    async def _open(self, url: str) -> _Session:
        try:
            socket = await self._account.session.ws_connect(
                url, timeout=aiohttp.ClientWSTimeout(ws_close=0.5)
            )
        except (aiohttp.ClientError, TimeoutError) as error:
            raise unreachable("socket", url, error) from None
        try:
            kind, payload = await _receive(socket, CALL_SECONDS)
            if kind != "session_welcome":
                raise failed("socket", say("twitch.noWelcome"))
        except BaseException:
            await socket.close()
            raise
        welcome = payload["session"]
        return _Session(socket, welcome["id"], welcome.get("keepalive_timeout_seconds") or 10)

    async def _read(self) -> None:
        while old := self._session:
            url = await self._read_until_moved(old)
            # Chat goes on arriving on the old socket until the new one is welcomed.
            rest = asyncio.create_task(self._read_until_moved(old))
            try:
                self._session = await self._open(url)
                # Lines sent before that welcome may still be on their way, and come first.
                await asyncio.wait([rest], timeout=self._timing.retry)
            finally:
                rest.cancel()
                await asyncio.gather(rest, return_exceptions=True)
                await old.socket.close()

    async def _read_until_moved(self, session: _Session) -> str:
        patience = session.keepalive + self._timing.late_keepalive
        while True:
            kind, payload = await _receive(session.socket, patience)
            self._heard_at = time.monotonic()
            try:
                if kind == "session_reconnect":
                    return str(payload["session"]["reconnect_url"])
                if kind == "notification":
                    self._hear(payload["subscription"]["type"], payload["event"])
                elif kind == "revocation":
                    self._note_revoked(payload["subscription"])
            except (KeyError, TypeError, AttributeError):
                logger.warning("Twitch sent a %s that cannot be read; it is skipped.", kind)

    def _note_revoked(self, revoked: dict[str, Any]) -> None:
        """Has a subscription made again, which shows whether the sign-in is gone or one chat."""
        which = (revoked["type"], revoked["condition"]["broadcaster_user_id"])
        gone = {each for each in self._wanted if (each.kind, each.channel.id) == which}
        self._subscribed -= gone
        self._joining -= gone
        self._revoked.set()

    async def _keep_subscribed(self) -> None:
        for rounds in count(1):
            self._revoked.clear()
            for each in self._wanted:
                assert self._session
                if each not in self._subscribed:
                    self._joining = {each}
                    if await self._subscriber.subscribe(each, self._session.id):
                        self._subscribed |= self._joining
            has_all = self._subscribed.issuperset(self._wanted)
            pause = math.inf if has_all else backoff(2 * self._timing.retry, rounds)
            await wait_at_most(pause, self._revoked.wait())


async def _receive(
    socket: aiohttp.ClientWebSocketResponse, patience: float
) -> tuple[str, dict[str, Any]]:
    try:
        # Not `receive(timeout=)`: that starts afresh at every ping, and pings prove nothing.
        async with asyncio.timeout(patience):
            frame = await socket.receive()
    except TimeoutError:
        raise failed("socket", say("twitch.silent")) from None
    except (aiohttp.ClientError, ConnectionError):
        raise failed("socket", say("twitch.broke")) from None
    if frame.type is not aiohttp.WSMsgType.TEXT:
        raise failed("socket", say("twitch.closed", code=str(socket.close_code)))
    try:
        message = json.loads(frame.data)
        return message["metadata"]["message_type"], message["payload"]
    except (ValueError, KeyError, TypeError):
        return "unreadable", {}
