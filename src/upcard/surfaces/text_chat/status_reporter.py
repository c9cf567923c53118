"""Keeps the surface's status true, and logs each change once."""

import logging
from collections.abc import Iterable
from typing import Literal

from upcard.errors import UserError
from upcard.status import Problem, Status
from upcard.surfaces.text_chat.contract import (
    ChatChannel,
)
from upcard.text.phrases import Value, listing, say

logger = logging.getLogger(__name__)

NAMED_AT_MOST = 5

Side = Literal["read", "write"]


class StatusReporter:
    def __init__(self, status: Status) -> None:
        self._status = status
        self._joined: dict[ChatChannel, None] = {}
        self._faults: dict[tuple[Side, ChatChannel], Problem] = {}
        self._outage: Problem | None = None

    @property
    def joined_count(self) -> int:
        return len(self._joined)

    def disconnected(self, error: UserError, channels: Iterable[ChatChannel] = ()) -> None:
        for channel in channels:
            self._joined.pop(channel, None)
        cause = Problem.of(error)
        outage = Problem(say("textChat.retrying", reason=cause.text), cause.advice)
        if str(outage) != str(self._outage):
            logger.warning("%s", outage)
        self._outage = outage
        self._update()

    def joined(self, channel: ChatChannel) -> None:
        self._joined[channel] = None
        self._faults.pop(("read", channel), None)
        self._outage = None
        self._update()
        logger.info("%s: playing in #%s.", channel.platform.mark, channel.login)

    def left(self, channel: ChatChannel) -> None:
        self._joined.pop(channel, None)
        self._faults = {where: f for where, f in self._faults.items() if where[1] != channel}

    def cannot_join(self, channel: ChatChannel, reason: Value, advice: Value = "") -> None:
        self._joined.pop(channel, None)
        text = say("textChat.cannotRead", channel=channel.login, reason=reason)
        self._note(("read", channel), Problem(text, advice))

    def cannot_send(self, channel: ChatChannel, reason: Value, advice: Value = "") -> None:
        text = say("textChat.repliesWait", channel=channel.login, reason=reason)
        self._note(("write", channel), Problem(text, advice))

    def can_send(self, channel: ChatChannel) -> None:
        if self._faults.pop(("write", channel), None):
            self._update()

    def _note(self, where: tuple[Side, ChatChannel], fault: Problem) -> None:
        if str(self._faults.get(where)) != str(fault):
            self._faults[where] = fault
            logger.warning("%s", fault)
        self._update()

    def _update(self) -> None:
        several = len({channel.platform for channel in self._joined}) > 1
        names = [
            f"#{c.login} ({c.platform.mark})" if several else f"#{c.login}" for c in self._joined
        ]
        playing = say("textChat.playingIn", channels=listing(names))
        if len(names) > NAMED_AT_MOST:
            playing = say("textChat.playingInMany", count=len(names))
        faults = list(filter(None, [self._outage, *self._faults.values()]))[:NAMED_AT_MOST]
        detail = [playing if names else "", *(fault.text for fault in faults)]
        self._status.set(
            "connected" if names else "connecting",
            listing(detail, " "),
            faults[0].advice if faults else "",
        )
