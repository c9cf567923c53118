"""Runs Twitch's part of `upcard serve`. It can be stopped and run again in one process."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from upcard.config import Config
from upcard.engine.platforms import TWITCH
from upcard.runtime.claims import AccountClaim
from upcard.runtime.runtime import Runtime
from upcard.status import Problem, Status, english
from upcard.surfaces.tasks import until_one_ends
from upcard.surfaces.text_chat.chat import TextChat
from upcard.surfaces.text_chat.contract import ChatChannel, ChatService
from upcard.surfaces.text_chat.status_reporter import StatusReporter
from upcard.surfaces.twitch.account import HOW_TO_SIGN_IN, BotAccount, SignIn
from upcard.surfaces.twitch.calls import open_session, retry
from upcard.surfaces.twitch.channels import (
    CHECK_SPELLING,
    find_channels,
    listed_logins,
)
from upcard.surfaces.twitch.chat_event import read_line
from upcard.surfaces.twitch.eventsub import EventSocket
from upcard.surfaces.twitch.send_message import send_message
from upcard.surfaces.twitch.streams import Streams
from upcard.surfaces.twitch.subscriptions import CHAT, OFFLINE, ONLINE, Subscriber, share_out
from upcard.surfaces.twitch.timing import LIMITS, REAL_TIME, Timing
from upcard.text.phrases import listing, say

logger = logging.getLogger(__name__)


async def run(
    runtime: Runtime,
    config: Config,
    status: Status,
    stop: asyncio.Event,
    timing: Timing = REAL_TIME,
) -> None:
    sign_in = SignIn.saved(config)
    if sign_in is None:
        status.set("off", say("twitch.notSignedIn"), HOW_TO_SIGN_IN)
        print(english("Twitch is off.", status.advice), flush=True)
        return
    status.set("connecting", say("twitch.signingIn", login=sign_in.login))
    logins, name = listed_logins(config), f"twitch-{sign_in.user_id}"
    claim = AccountClaim(runtime, config.folder(), name)

    async with open_session() as session:
        account = BotAccount(session, config, sign_in)
        bot = _Bot(runtime, account, StatusReporter(status), timing, claim)
        try:
            await until_one_ends(bot.prepare(logins), stop.wait())
            if not stop.is_set():
                await bot.play(stop)
        finally:
            await account.settle()
            await claim.release()
    status.set("off", say("twitch.stopped"))


class _Bot:
    def __init__(
        self,
        runtime: Runtime,
        account: BotAccount,
        reporter: StatusReporter,
        timing: Timing,
        claim: AccountClaim,
    ) -> None:
        self._runtime = runtime
        self._account = account
        self._reporter = reporter
        self._timing = timing
        self._claim = claim

    async def prepare(self, logins: list[str]) -> None:
        runtime, account, reporter, timing = (
            self._runtime,
            self._account,
            self._reporter,
            self._timing,
        )
        with_retries = partial(retry, first_pause=timing.retry, report=reporter.disconnected)
        await with_retries(self._hold_claim)
        await with_retries(account.validate)
        channels = await with_retries(partial(self._find_channels, logins))
        self._streams = Streams(runtime, account, channels, timing)
        await with_retries(self._streams.check)
        post = partial(send_message, account)
        service = ChatService(
            TWITCH, account.id, LIMITS, timing, post, self._is_reading, self._streams.is_live
        )
        self._chat = TextChat(runtime, service, channels, reporter)
        await with_retries(self._chat.load)
        subscriber = Subscriber(account, reporter, self._chat, timing)
        self._sockets = [
            EventSocket(account, wanted, subscriber, self._hear, reporter, timing)
            for wanted in share_out(channels)
        ]

    async def _find_channels(self, logins: list[str]) -> list[ChatChannel]:
        channels, unknown = await find_channels(self._account, logins)
        problem = Problem(say("twitch.noChannel", channel=listing(unknown)), CHECK_SPELLING)
        if not channels:
            raise problem
        if unknown:
            logger.warning("%s", problem)
        return channels

    async def play(self, stop: asyncio.Event) -> None:
        await self._chat.play(
            self._listen(stop),
            self._streams.watch(),
            self._every(self._timing.validate, self._account.validate),
            self._watch_claim(),
        )

    async def _listen(self, stop: asyncio.Event) -> None:
        await until_one_ends(stop.wait(), *(socket.run() for socket in self._sockets))

    def _hear(self, kind: str, event: dict[str, Any]) -> None:
        if kind == CHAT and (line := read_line(event, self._account.id, self._account.login)):
            self._chat.hear(line)
        elif kind in (ONLINE, OFFLINE):
            self._streams.note_event(event["broadcaster_user_id"], live=kind == ONLINE)

    def _is_reading(self, channel: ChatChannel) -> bool:
        return any(socket.is_reading(channel) for socket in self._sockets)

    async def _every(self, seconds: float, job: Callable[[], Awaitable[None]]) -> None:
        while True:
            await asyncio.sleep(seconds)
            await retry(job, min(seconds, self._timing.retry) / 10)

    async def _watch_claim(self) -> None:
        if self._claim.can_be_lost:
            await self._every(self._timing.check_claim, self._hold_claim)
        await asyncio.Event().wait()

    async def _hold_claim(self) -> None:
        if not await self._claim.hold():
            in_use = say("twitch.accountInUse", login=self._account.login)
            raise Problem(in_use, say("twitch.advice.stopOther"))
