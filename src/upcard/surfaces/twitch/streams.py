"""Keeps note of which channels are streaming, for `liveOnly` and for joined tables."""

import asyncio
import logging
import time
from collections.abc import Iterable

from upcard.runtime.runtime import Runtime
from upcard.surfaces.tasks import wait_at_most
from upcard.surfaces.text_chat.contract import ChatChannel
from upcard.surfaces.twitch.account import BotAccount
from upcard.surfaces.twitch.calls import TwitchUnavailable, retry
from upcard.surfaces.twitch.channels import LOOKED_UP_AT_ONCE, look_up
from upcard.surfaces.twitch.timing import Timing

logger = logging.getLogger(__name__)


class Streams:
    """Follows streams by Twitch's events, and by its list too, as events can be missed."""

    def __init__(
        self,
        runtime: Runtime,
        account: BotAccount,
        channels: Iterable[ChatChannel],
        timing: Timing,
    ) -> None:
        self._runtime = runtime
        self._account = account
        self._channels = {channel.id: channel for channel in channels}
        self._timing = timing
        self._live: dict[str, bool] = {}
        self._stored: dict[str, bool | None] = {}
        self._trust_event_until: dict[str, float] = {}
        self._news = asyncio.Event()

    def is_live(self, channel: ChatChannel) -> bool:
        """Returns False until Twitch has said that the channel is streaming."""
        return self._live.get(channel.id, False)

    def note_event(self, channel_id: str, *, live: bool) -> None:
        self._live[channel_id] = live
        self._trust_event_until[channel_id] = time.monotonic() + self._timing.live_list_lag
        self._news.set()

    async def watch(self) -> None:
        while True:
            await wait_at_most(self._timing.check_live, self._news.wait())
            job = self.store if self._news.is_set() else self.check
            self._news.clear()
            await retry(job, self._timing.retry)

    async def check(self) -> None:
        ids, page = list(self._channels), ("first", str(LOOKED_UP_AT_ONCE))
        try:
            streams = await look_up(self._account, "/streams", "user_id", ids, page)
        except TwitchUnavailable as error:
            logger.debug("%s", error)  # what was last known stands, and play goes on
        else:
            live = {stream["user_id"] for stream in streams}
            for each in ids:
                if self._trust_event_until.get(each, 0) <= time.monotonic():
                    self._live[each] = each in live
        await self.store()

    async def store(self) -> None:
        for channel in self._channels.values():
            live = self._live.get(channel.id)
            if channel.id not in self._stored or self._stored[channel.id] != live:
                await self._runtime.introduce(channel.place, live=live)
                self._stored[channel.id] = live
