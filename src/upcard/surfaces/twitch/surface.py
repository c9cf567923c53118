"""Twitch's part of `upcard serve`. It can be stopped and run again in one process."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

from upcard.config import Config
from upcard.errors import Unavailable, UserError
from upcard.runtime.claims import AccountClaim
from upcard.runtime.messages import Place
from upcard.runtime.runtime import Runtime
from upcard.status import Problem, Status, english
from upcard.surfaces.tasks import until_one_ends, wait_at_most
from upcard.surfaces.twitch.account import HOW_TO_SIGN_IN, BotAccount, SignIn
from upcard.surfaces.twitch.calls import open_session, retry
from upcard.surfaces.twitch.channels import (
    CHECK_SPELLING,
    TwitchChannel,
    find_channels,
    listed_logins,
)
from upcard.surfaces.twitch.eventsub import EventSocket
from upcard.surfaces.twitch.inbox import Inbox
from upcard.surfaces.twitch.send_message import send_message
from upcard.surfaces.twitch.sender import Sender
from upcard.surfaces.twitch.status_reporter import StatusReporter
from upcard.surfaces.twitch.streams import Streams
from upcard.surfaces.twitch.subscriptions import CHAT, OFFLINE, ONLINE, Subscriber, share_out
from upcard.surfaces.twitch.timing import REAL_TIME, Timing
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
        self._sender = Sender(
            runtime, account.id, channels, post, reporter, timing, is_live=self._streams.is_live
        )
        await with_retries(self._sender.load_sends)
        self._inbox = Inbox(runtime, account.id, account.login, self._sender, timing)
        subscriber = Subscriber(account, reporter, self._load_channel, self._resume, timing)
        self._sockets = [
            EventSocket(account, wanted, subscriber, self._hear, reporter, timing)
            for wanted in share_out(channels)
        ]

    async def _find_channels(self, logins: list[str]) -> list[TwitchChannel]:
        channels, unknown = await find_channels(self._account, logins)
        problem = Problem(say("twitch.noChannel", channel=listing(unknown)), CHECK_SPELLING)
        if not channels:
            raise problem
        if unknown:
            logger.warning("%s", problem)
        return channels

    async def play(self, stop: asyncio.Event) -> None:
        sender, timing = self._sender, self._timing
        unfollow = self._runtime.follow(
            lambda place: place.channel in sender.chats, sender.announce, self._is_reachable
        )
        storing = asyncio.create_task(self._inbox.run())
        try:
            await until_one_ends(
                self._listen(stop),
                sender.run(),
                self._streams.watch(),
                self._every(timing.validate, self._account.validate),
                self._keep_claim(),
            )
        except UserError:
            # Nothing more can be said, but what players typed still counts.
            await wait_at_most(timing.shutdown, self._inbox.drained())
            raise
        finally:
            unfollow()
            storing.cancel()
            await asyncio.gather(storing, return_exceptions=True)

    async def _listen(self, stop: asyncio.Event) -> None:
        await until_one_ends(stop.wait(), *(socket.run() for socket in self._sockets))
        await wait_at_most(self._timing.shutdown, self._finish())

    async def _finish(self) -> None:
        await self._inbox.drained()
        await self._sender.drained()
        await self._sender.store_sends()

    def _hear(self, kind: str, event: dict[str, Any]) -> None:
        if kind == CHAT:
            self._inbox.hear(event)
        elif kind in (ONLINE, OFFLINE):
            self._streams.note_event(event["broadcaster_user_id"], live=kind == ONLINE)

    async def _is_reachable(self, place: Place) -> bool:
        """Whether every move typed there until now has been read, and could be answered."""
        chat = self._sender.chats[place.channel]
        reading = any(socket.is_reading(chat.channel) for socket in self._sockets)
        return reading and not self._inbox.is_behind and not chat.holds_turns

    async def _load_channel(self, channel: TwitchChannel) -> bool:
        """Gives its outbox the stored voice, and says whether a game is in play there.

        False if the database is slow to say: Twitch will not wait long for us to join.
        """
        with suppress(Unavailable, TimeoutError):
            async with asyncio.timeout(self._timing.store_wait):
                view = await self._runtime.view(channel.place.channel)
            if view:
                self._sender.chats[channel.place.channel].outbox.voice = view.voice
                return any(not table.closed and table.state.deadline() for table in view.tables)
        return False

    def _resume(self, channel: TwitchChannel, was_playing: bool) -> None:
        """Twitch does not resend what was typed while the bot was out of a chat."""
        channel_id = channel.place.channel
        self._runtime.give_fresh_turns(lambda place: place.channel == channel_id)
        if was_playing:
            self._sender.add_notice(self._sender.chats[channel_id], say("twitch.back"))

    async def _every(self, seconds: float, job: Callable[[], Awaitable[None]]) -> None:
        while True:
            await asyncio.sleep(seconds)
            await retry(job, min(seconds, self._timing.retry) / 10)

    async def _keep_claim(self) -> None:
        if self._claim.can_be_lost:
            await self._every(self._timing.check_claim, self._hold_claim)
        await asyncio.Event().wait()

    async def _hold_claim(self) -> None:
        if not await self._claim.hold():
            in_use = say("twitch.accountInUse", login=self._account.login)
            raise Problem(in_use, say("twitch.advice.stopOther"))
