"""Keeps a connection to Streamer.bot, and a chat for each account that it has."""

import asyncio
import logging

from upcard.engine.platforms import KICK, YOUTUBE, Platform
from upcard.errors import Unavailable
from upcard.runtime import metrics
from upcard.runtime.claims import AccountClaim
from upcard.runtime.retries import doubling
from upcard.status import Problem, Status
from upcard.surfaces.connector import Hosting
from upcard.surfaces.streamerbot.accounts import Account, AccountState, read_accounts
from upcard.surfaces.streamerbot.chat_events import UnknownShape, read_chat
from upcard.surfaces.streamerbot.connection import Away, Connection, Declined, Json, connect
from upcard.surfaces.streamerbot.login import HOW_TO_CONNECT, NAME, Login, current_login
from upcard.surfaces.streamerbot.relayed_chat import TIMING, RelayedChat
from upcard.surfaces.tasks import until_one_ends, wait_at_most
from upcard.surfaces.text_chat.contract import ChatTiming
from upcard.surfaces.text_chat.status_reporter import StatusReporter
from upcard.text.phrases import say

logger = logging.getLogger(__name__)

SOURCES = {"YouTube": YOUTUBE, "Kick": KICK}
CHAT_EVENTS = {"YouTube": "Message", "Kick": "ChatMessage"}
# Kick counts viewers only during a stream, which tells of one that began before upcard did.
LIVE_EVENTS = {"StreamOnline": True, "ViewerCountUpdate": True, "StreamOffline": False}
EVENTS = {
    "YouTube": [
        *("Message", "BroadcastStarted", "BroadcastEnded"),
        *("BroadcastMonitoringStarted", "BroadcastMonitoringEnded"),
    ],
    "Kick": [
        *("ChatMessage", "BroadcasterChatConnected", "BroadcasterChatDisconnected"),
        *LIVE_EVENTS,
    ],
}
LOOK_SECONDS = 15  # no event tells of a lost YouTube account, or of a Streamer.bot that hangs
LONGEST_PAUSE_SECONDS = 8
SHAPES_LOGGED = 20


async def run(
    hosting: Hosting, status: Status, stop: asyncio.Event, timing: ChatTiming = TIMING
) -> None:
    if (login := current_login(hosting.config)) is None:
        status.set("off", say("doctor.notSetUp"), HOW_TO_CONNECT)
        return
    status.set("connecting", say("streamerbot.connecting", address=login.address))
    claim = AccountClaim(hosting.runtime, hosting.config.folder(), NAME)
    relay = Relay(hosting, login, claim, StatusReporter(status), timing)
    try:
        await relay.run(stop)
    finally:
        await claim.release()
    status.set("off", say("streamerbot.stopped"))


class Relay:
    def __init__(
        self,
        hosting: Hosting,
        login: Login,
        claim: AccountClaim,
        reporter: StatusReporter,
        timing: ChatTiming,
    ) -> None:
        self._runtime, self._login, self._claim = hosting.runtime, login, claim
        self._reporter, self._timing = reporter, timing
        self._chats: dict[Platform, RelayedChat] = {}
        self._plays: dict[Platform, asyncio.Task[None]] = {}
        self._changed = asyncio.Event()
        self._odd_shapes: set[str] = set()

    async def run(self, stop: asyncio.Event) -> None:
        async def finish() -> None:
            await stop.wait()
            await asyncio.gather(*map(self._leave, list(self._chats)))

        try:
            await until_one_ends(finish(), self._stay_connected(stop))
        finally:
            for play in self._plays.values():
                play.cancel()
            await asyncio.gather(*self._plays.values(), return_exceptions=True)

    async def _stay_connected(self, stop: asyncio.Event) -> None:
        failures = 0
        while True:
            try:
                async with connect(self._login, self._hear) as (connection, reading):
                    await connection.ask("Subscribe", events=EVENTS)
                    failures = 0
                    await until_one_ends(reading, self._follow_accounts(connection, stop))
                    raise Away("streamerbot.lost", self._login)
            except (Away, Declined, Unavailable) as error:
                for chat in self._chats.values():
                    chat.connection = None
                self._reporter.disconnected(error, [each.channel for each in self._chats.values()])
            failures += 1
            await asyncio.sleep(doubling(self._timing.retry, failures, LONGEST_PAUSE_SECONDS))

    async def _follow_accounts(self, connection: Connection, stop: asyncio.Event) -> None:
        while True:
            self._changed.clear()
            if not await self._claim.hold():
                raise Problem(say("streamerbot.inUse"), say("streamerbot.inUse.cure"))
            states = await read_accounts(connection)
            if not stop.is_set():
                await self._follow(connection, states)
            await wait_at_most(LOOK_SECONDS, self._changed.wait())

    async def _follow(self, connection: Connection, states: dict[Platform, AccountState]) -> None:
        for play in self._plays.values():
            if play.done():
                play.result()  # a chat's crash is the whole connection's
        if not states:
            none = Problem(say("streamerbot.noAccounts"), say("streamerbot.step.accounts"))
            self._reporter.disconnected(none)
        for state in states.values():
            chat = await self._chat_of(state.account)
            chat.is_live = chat.is_live if state.is_live is None else state.is_live
            await chat.store_liveness()
            if state.is_connected:
                await chat.attach(connection)
        for platform, chat in self._chats.items():
            if not (platform in states and states[platform].is_connected):
                chat.connection = None
                reason = say("streamerbot.disconnected", platform=platform.mark)
                self._reporter.cannot_join(chat.channel, reason, say("streamerbot.step.accounts"))

    async def _chat_of(self, account: Account) -> RelayedChat:
        """Returns the account's chat, which takes the place of any other on its platform."""
        platform = account.channel.platform
        if platform in self._chats and self._chats[platform].account != account:
            await self._leave(platform)
        if platform not in self._chats:
            chat = RelayedChat(self._runtime, account, self._reporter, self._timing)
            await chat.text_chat.load()
            self._chats[platform] = chat
            self._plays[platform] = asyncio.create_task(chat.text_chat.play(chat.stop.wait()))
            self._plays[platform].add_done_callback(lambda _: self._changed.set())
        return self._chats[platform]

    async def _leave(self, platform: Platform) -> None:
        chat = self._chats[platform]
        chat.stop.set()
        await self._plays[platform]
        self._chats.pop(platform, None)
        self._reporter.left(chat.channel)

    def _hear(self, frame: Json) -> None:
        event = frame.get("event")
        if not isinstance(event, dict):
            self._report_shape("?", "it is no event")
            return
        source, kind = str(event.get("source")), str(event.get("type"))
        if source not in SOURCES:  # Twitch above all, which would be heard twice
            return
        chat = self._chats.get(SOURCES[source])
        if chat and kind == CHAT_EVENTS[source]:
            try:
                chat.text_chat.hear(read_chat(chat.account, frame.get("data")))
            except UnknownShape as error:
                metrics.PLATFORM_ERRORS.labels(chat.channel.platform.name, "unreadable").inc()
                self._report_shape(f"{source}.{kind}", str(error))
            if chat.connection:
                return
        elif chat and kind in LIVE_EVENTS:
            if chat.is_live == LIVE_EVENTS[kind]:
                return
            chat.is_live = LIVE_EVENTS[kind]
        self._changed.set()

    def _report_shape(self, event: str, reason: str) -> None:
        """Warns the host once of each kind of event that cannot be read."""
        text = say("streamerbot.unknownShape", event=event, reason=reason)
        problem = Problem(text, say("streamerbot.unknownShape.cure"))
        if str(problem) not in self._odd_shapes and len(self._odd_shapes) < SHAPES_LOGGED:
            self._odd_shapes.add(str(problem))
            logger.warning("%s", problem)
