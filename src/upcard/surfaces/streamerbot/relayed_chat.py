"""Plays in one YouTube or Kick chat, across any number of connections to Streamer.bot."""

import asyncio
from contextlib import suppress

from upcard.engine.platforms import KICK, YOUTUBE
from upcard.errors import Unavailable
from upcard.runtime.runtime import Runtime
from upcard.surfaces.streamerbot.accounts import Account
from upcard.surfaces.streamerbot.connection import PATIENCE_SECONDS, Away, Connection, Declined
from upcard.surfaces.text_chat.chat import TextChat
from upcard.surfaces.text_chat.contract import (
    Cause,
    ChatChannel,
    ChatService,
    ChatTiming,
    Failure,
    Limits,
)
from upcard.surfaces.text_chat.status_reporter import StatusReporter
from upcard.text.phrases import say

# Neither site publishes a rate for a chat, so both keep to a cautious one.
LIMITS = {
    YOUTUBE: Limits(200, 20, longest_send=PATIENCE_SECONDS, confirms_by_echo=True),
    KICK: Limits(500, 20, longest_send=PATIENCE_SECONDS, confirms_by_echo=True),
}
# Streamer.bot fetches YouTube's chat every few seconds, so an echo can be slow.
TIMING = ChatTiming(echo_wait=15, shutdown=4)


class RelayedChat:
    """Keeps its queue and its tables while Streamer.bot is away. Their clocks wait meanwhile."""

    def __init__(
        self, runtime: Runtime, account: Account, reporter: StatusReporter, timing: ChatTiming
    ) -> None:
        self.account, self.channel = account, account.channel
        self.connection: Connection | None = None  # while this chat can be read through it
        self.is_live: bool | None = None
        self.stop = asyncio.Event()
        self._runtime = runtime
        self._stored_live: list[bool | None] = []
        platform = self.channel.platform
        service = ChatService(
            platform,
            account.writer_id,
            LIMITS[platform],
            timing,
            self._post,
            is_reading=lambda _: self.connection is not None,
            is_live=lambda _: self.is_live is not False,
        )
        self.text_chat = TextChat(runtime, service, [self.channel], reporter)

    async def store_liveness(self) -> None:
        """Makes the place known, and notes any change in whether it streams."""
        if self._stored_live != [live := self.is_live]:
            with suppress(Unavailable):  # the next look at the accounts tries again
                await self._runtime.introduce(self.channel.place, live=live)
                self._stored_live = [live]

    async def attach(self, connection: Connection) -> None:
        if self.connection is not connection:
            was_playing = await self.text_chat.before_joining(self.channel)
            self.connection = connection
            self.text_chat.joined(self.channel, was_playing)

    async def _post(self, channel: ChatChannel, text: str) -> Failure | None:
        if self.connection is None:
            return Failure(Cause.CHAT, say("streamerbot.notRelaying"))
        if not self.connection.can_write:
            reason = say("streamerbot.cannotWrite")
            return Failure(Cause.CHAT, reason, say("streamerbot.step.password"))
        try:
            await self.connection.ask(
                "SendMessage",
                platform=channel.platform.name,
                message=text,
                bot=self.account.bot_id is not None,
                internal=False,
            )
        except Declined as error:
            return Failure(Cause.UNKNOWN, error.text)
        except Away as error:
            return Failure(Cause.SERVICE, error.text)
        return None
