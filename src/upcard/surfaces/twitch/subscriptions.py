"""Asks Twitch for each chat's lines and each stream's events, within its limits on joining."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

from upcard.runtime import metrics
from upcard.surfaces.text_chat.chat import TextChat
from upcard.surfaces.text_chat.contract import ChatChannel
from upcard.surfaces.text_chat.status_reporter import StatusReporter
from upcard.surfaces.twitch.account import BotAccount
from upcard.surfaces.twitch.calls import Response, TwitchUnavailable
from upcard.surfaces.twitch.timing import Timing
from upcard.text.phrases import Value, say

CHAT, ONLINE, OFFLINE = "channel.chat.message", "stream.online", "stream.offline"
PER_SOCKET = 300
# Stream events of another's channel cost 1 each, and Twitch allows a total cost of 10.
STREAMS_WATCHED = 5
MAX_PLAIN_CHATS = 100  # those that the account owns or moderates do not count


class Subscription(NamedTuple):
    kind: str
    channel: ChatChannel


def share_out(channels: Sequence[ChatChannel]) -> list[list[Subscription]]:
    """Returns the subscriptions of each socket."""
    wanted = [Subscription(k, c) for c in channels[:STREAMS_WATCHED] for k in (ONLINE, OFFLINE)]
    wanted = [*(Subscription(CHAT, channel) for channel in channels), *wanted]
    return [wanted[start : start + PER_SOCKET] for start in range(0, len(wanted), PER_SOCKET)]


class Subscriber:
    """Subscribes for all the account's sockets, as the limits are the account's."""

    def __init__(
        self,
        account: BotAccount,
        reporter: StatusReporter,
        chat: TextChat,
        timing: Timing,
    ) -> None:
        self._account = account
        self._reporter = reporter
        self._chat = chat
        self._timing = timing
        self._joining = asyncio.Lock()
        self._next_join = 0.0

    async def subscribe(self, subscription: Subscription, session_id: str) -> bool:
        """Makes one subscription. Returns False if it is to be tried again."""
        kind, channel = subscription
        try:
            if kind != CHAT:
                await self._request(subscription, session_id)
                return True  # where Twitch refuses stream events, its list of streams serves
            # Asked first, as a line can start a game before the answer to joining arrives.
            was_playing = await self._chat.before_joining(channel)
            response = await self._join(subscription, session_id)
        except TwitchUnavailable as error:
            if kind == CHAT:
                self._reporter.cannot_join(channel, error.text, error.advice)
            return False
        if not response.ok and response.status != 409:
            metrics.PLATFORM_ERRORS.labels("twitch", "subscription").inc()
            self._reporter.cannot_join(channel, response.reason, self._advice(response.status))
            return False
        self._chat.joined(channel, was_playing)
        return True

    async def _join(self, subscription: Subscription, session_id: str) -> Response:
        # Evenly, not in bursts: Twitch closes a socket that has no subscription after 10 seconds.
        loop = asyncio.get_running_loop()
        async with self._joining:
            await asyncio.sleep(self._next_join - loop.time())
            self._next_join = loop.time() + self._timing.join_gap + self._timing.margin
        return await self._request(subscription, session_id)

    async def _request(self, subscription: Subscription, session_id: str) -> Response:
        reader = {"user_id": self._account.id} if subscription.kind == CHAT else {}
        body = {
            "type": subscription.kind,
            "version": "1",
            "condition": {"broadcaster_user_id": subscription.channel.id, **reader},
            "transport": {"method": "websocket", "session_id": session_id},
        }
        return await self._account.helix("POST", "/eventsub/subscriptions", json=body)

    def _advice(self, status: int) -> Value:
        if status == 400:
            return say("twitch.advice.suspended")
        if self._reporter.joined_count >= MAX_PLAIN_CHATS:
            return say("twitch.advice.joinLimit", limit=MAX_PLAIN_CHATS)
        return say("twitch.advice.unban") if status == 403 else say("twitch.advice.ownAccount")
