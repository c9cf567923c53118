"""Joins the inbox and the sender into the one object that a platform drives."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress

from upcard.errors import Unavailable, UserError
from upcard.runtime.messages import Place
from upcard.runtime.runtime import Runtime
from upcard.surfaces.tasks import until_one_ends, wait_at_most
from upcard.surfaces.text_chat.contract import ChatChannel, ChatLine, ChatService
from upcard.surfaces.text_chat.inbox import Inbox
from upcard.surfaces.text_chat.sender import Sender
from upcard.surfaces.text_chat.status_reporter import StatusReporter
from upcard.text.phrases import say


class TextChat:
    """Plays in one account's channels.

    A platform awaits `load` and then `play`, and gives every line to `hear`. Each time that it
    joins a channel, it awaits `before_joining` and then calls `joined`.
    """

    def __init__(
        self,
        runtime: Runtime,
        service: ChatService,
        channels: Iterable[ChatChannel],
        reporter: StatusReporter,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.sender = Sender(runtime, service, channels, reporter, clock)
        self.inbox = Inbox(runtime, service, self.sender)
        self._runtime = runtime
        self._service = service
        self._reporter = reporter

    async def load(self) -> None:
        """Reads what an earlier run sent, which still counts against the limit."""
        await self.sender.load_sends()

    def hear(self, line: ChatLine) -> None:
        self.inbox.hear(line)

    async def play(self, listening: Awaitable[object], *jobs: Awaitable[object]) -> None:
        """Plays until `listening` ends, and then finishes what is in hand.

        The `jobs` run alongside, and an error in any of them ends the play too.
        """
        sender, timing = self.sender, self._service.timing

        async def listen_and_finish() -> None:
            await listening
            await wait_at_most(timing.shutdown, self._finish())

        unfollow = self._runtime.follow(
            lambda place: place.channel in sender.chats, sender.announce, self._is_reachable
        )
        storing = asyncio.create_task(self.inbox.run())
        try:
            await until_one_ends(listen_and_finish(), sender.run(), sender.overlay.run(), *jobs)
        except UserError:
            # Nothing more can be said, but what players typed still counts.
            await wait_at_most(timing.shutdown, self.inbox.drained())
            raise
        finally:
            unfollow()
            storing.cancel()
            await asyncio.gather(storing, return_exceptions=True)

    async def before_joining(self, channel: ChatChannel) -> bool:
        """Gives the channel its stored language, and says whether a game is in play there.

        It returns False if the database is slow to say, as a platform will not wait for long.
        """
        with suppress(Unavailable, TimeoutError):
            async with asyncio.timeout(self._service.timing.store_wait):
                view = await self._runtime.view(channel.place.channel)
            if view:
                chat = self.sender.chats[channel.place.channel]
                chat.outbox.voice = view.voice
                chat.budget.follow(view.settings)
                return any(not table.closed and table.state.deadline() for table in view.tables)
        return False

    def joined(self, channel: ChatChannel, was_playing: bool) -> None:
        """Starts turns afresh, as what was typed while the bot was out of the chat is lost."""
        self._reporter.joined(channel)
        channel_id = channel.place.channel
        self.sender.try_again(self.sender.chats[channel_id])
        self._runtime.give_fresh_turns(lambda place: place.channel == channel_id)
        if was_playing:
            self.sender.add_notice(self.sender.chats[channel_id], say("textChat.back"))

    async def _finish(self) -> None:
        await self.inbox.drained()
        await self.sender.drained()
        await self.sender.store_sends()

    async def _is_reachable(self, place: Place) -> bool:
        """Says whether every move typed there until now has been read, and could be answered."""
        chat = self.sender.chats[place.channel]
        is_read = self._service.is_reading(chat.channel) and not self.inbox.is_behind
        return is_read and not chat.holds_turns
