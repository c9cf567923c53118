"""Submits chat's commands to the runtime: many players' at once, and each player's in order."""

import asyncio
import logging
import math
import time
from collections import deque
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from upcard.engine.commands import WORD_PREFIX
from upcard.errors import TooLate, Unavailable, Unconfirmed
from upcard.runtime import metrics
from upcard.runtime.messages import Request, Update
from upcard.runtime.retries import backoff, keep_trying
from upcard.runtime.runtime import Runtime
from upcard.surfaces.text_chat.contract import (
    ChatLine,
    ChatService,
)
from upcard.surfaces.text_chat.outbound_channel import OutboundChannel
from upcard.surfaces.text_chat.outbox import RESULT_LENGTH
from upcard.surfaces.text_chat.sender import SLOW, Sender
from upcard.surfaces.text_chat.turned_away import CROWDED, MUTED
from upcard.text.phrases import Phrase, say
from upcard.text.questions import is_question

logger = logging.getLogger(__name__)

MAX_WAITING = 20_000
MAX_PER_PLAYER = 50
# Players whose commands are being stored. Each may bring a deal and a result, so there are no
# more than the channel has room for: a rush cannot slip past the check for crowding.
MIN_AT_ONCE, MAX_AT_ONCE = 16, 128
HAND_LENGTH = 2 * RESULT_LENGTH
# Below this many waiting, a player's second line holds up later ones, to keep the chat's order.
RUSH = 50
SLOW_REPLY_SECONDS = 0.25
_LOGGED = {
    Unavailable.reply: "cannot be stored, and are skipped",
    Unconfirmed.reply: "may not have been stored",
    SLOW: "are waiting for the database",
}


class _Received(NamedTuple):
    at: float
    chat: OutboundChannel
    request: Request


class _Player(NamedTuple):
    commands: deque[_Received]  # the first is being stored
    task: asyncio.Task[None]


class Inbox:
    def __init__(self, runtime: Runtime, service: ChatService, sender: Sender) -> None:
        self._runtime = runtime
        self._platform, self._timing = service.platform.name, service.timing
        self._account = f"{self._platform}:{service.account_id}"
        self._sender = sender
        self._waiting: asyncio.Queue[_Received] = asyncio.Queue(MAX_WAITING)
        self._players: dict[str, _Player] = {}
        self._at_bank: set[str] = set()  # of those players; they take up no slot meanwhile
        self._slot_freed = asyncio.Event()
        self._taken_at = math.inf  # when the command that is next to start was received
        self._failed_at = -math.inf
        self._writing: dict[str, tuple[OutboundChannel, float]] = {}  # by player: where, since when
        self._in_doubt: set[str] = set()  # players whose failed command may have been stored
        self._notices_given: dict[OutboundChannel, set[str]] = {}

    def hear(self, line: ChatLine) -> None:
        """Queues a command, and counts anything else as talk. The bot's own lines are neither."""
        chat = self._sender.chats.get(f"{self._platform}:{line.channel}")
        if chat is None:
            return
        place, person = chat.channel.place, line.person
        if person.id == self._account and self._sender.hear_own_line(
            chat, line.text, privileged=line.privileged
        ):
            return
        text = line.text if line.command_text is None else line.command_text
        if line.to_bot and is_question(text) and self._runtime.is_talk(place.community, text):
            text = f"{WORD_PREFIX} help"
        if self._runtime.is_talk(place.community, text):
            self._runtime.hear_talk(place.community, place.channel, lambda: (place, person))
        elif self._waiting.full():
            metrics.PLATFORM_ERRORS.labels(self._platform, "overflow").inc()
            self._sender.turn_away(chat, person)
        else:
            request = Request(line.id, place, person, text, emotes=line.emotes)
            self._waiting.put_nowait(_Received(time.monotonic(), chat, request))

    @property
    def is_behind(self) -> bool:
        """Says whether a move that was typed in time may still be waiting here."""
        return time.monotonic() - self._taken_at > self._timing.recently_heard

    async def run(self) -> None:
        async with asyncio.TaskGroup() as group:
            while True:
                received = await self._waiting.get()
                self._taken_at, player_id = received.at, received.request.person.id
                if (
                    player_id in self._players
                    and player_id not in self._at_bank
                    and self._waiting.qsize() < RUSH
                ):
                    await asyncio.wait([self._players[player_id].task], timeout=SLOW_REPLY_SECONDS)
                while player_id not in self._players and not self._has_slot(received.chat):
                    self._slot_freed.clear()
                    await self._slot_freed.wait()
                if player_id not in self._players:
                    task = group.create_task(self._submit_in_order(player_id))
                    self._players[player_id] = _Player(deque(), task)
                if len(commands := self._players[player_id].commands) < MAX_PER_PLAYER:
                    commands.append(received)
                else:
                    self._waiting.task_done()
                self._taken_at = math.inf

    async def drained(self) -> None:
        await self._waiting.join()

    def _has_slot(self, chat: OutboundChannel) -> bool:
        busy = len(self._players) - len(self._at_bank)
        if not MIN_AT_ONCE <= busy < MAX_AT_ONCE:
            return busy < MIN_AT_ONCE
        return busy < self._sender.headroom(chat) / HAND_LENGTH

    async def _submit_in_order(self, player_id: str) -> None:
        commands, skipping = self._players[player_id].commands, False
        while commands:
            # A `!stand` is not carried out if the `!hit` before it was lost.
            skipping = skipping or not await self._submit(commands[0])
            if skipping:
                self._skip(commands[0])
            commands.popleft()
            self._waiting.task_done()
        self._in_doubt.discard(player_id)
        del self._players[player_id]
        self._slot_freed.set()

    async def _submit(self, received: _Received) -> bool:
        """Carries out a command. Returns False if it has grown too old for that."""
        try:
            update = await keep_trying(
                partial(self._attempt, received),
                lambda error: isinstance(error, Unavailable),
                lambda failures, _: backoff(self._timing.retry / 10, failures),
            )
            self._in_doubt.discard(received.request.person.id)
            self._notices_given.pop(received.chat, None)
            self._sender.answer(update)
        except TimeoutError:
            return False
        except Exception:
            logger.exception("A line of #%s could not be handled.", received.chat.channel.login)
        return True

    async def _attempt(self, received: _Received) -> Update:
        """Waits for the database's answer however long it takes, as the write may yet succeed."""
        chat, player_id, timing = received.chat, received.request.person.id, self._timing
        in_outage = self._failed_at > received.at
        if time.monotonic() - received.at > (
            timing.command_retry if in_outage else timing.command_life
        ):
            raise TimeoutError
        request = replace(received.request, hold_reason=self._hold_reason(chat))
        slow = asyncio.get_running_loop().call_later(timing.slow_write, self._notify, chat, SLOW)
        self._writing[player_id] = (chat, time.monotonic())

        def at_bank() -> None:
            slow.cancel()
            self._at_bank.add(player_id)
            self._slot_freed.set()

        try:
            return await self._runtime.submit(request, at_bank, received.at + timing.command_life)
        except TooLate:
            raise TimeoutError from None
        except Unavailable as error:
            self._failed_at = time.monotonic()
            if isinstance(error, Unconfirmed):
                self._in_doubt.add(player_id)
            raise
        finally:
            slow.cancel()
            del self._writing[player_id]
            self._at_bank.discard(player_id)

    def _hold_reason(self, chat: OutboundChannel) -> Phrase | None:
        if chat.muted and not (chat.budget.is_zero or self._sender.overlay.answers_for(chat)):
            return Phrase(MUTED)
        return Phrase(CROWDED) if self._sender.headroom(chat) < 0 else None

    def _skip(self, received: _Received) -> None:
        """Says that a command was dropped. Only one that surely did not count may be repeated."""
        chat, person = received.chat, received.request.person
        metrics.PLATFORM_ERRORS.labels(self._platform, "overflow").inc()
        waits_for_write = self._has_slow_write(chat)
        if person.id in self._in_doubt:
            self._notify(chat, Unconfirmed.reply)
        elif self._failed_at > received.at and not waits_for_write:
            self._notify(chat, Unavailable.reply)
        else:  # by name, as the commands of others may be going through
            self._sender.turn_away(chat, person)
            if waits_for_write:
                self._notify(chat, SLOW)

    def _has_slow_write(self, chat: OutboundChannel) -> bool:
        since = time.monotonic() - SLOW_REPLY_SECONDS
        return any(where is chat and began < since for where, began in self._writing.values())

    def _notify(self, chat: OutboundChannel, key: str) -> None:
        """Tells the chat once, until a command gets through again."""
        given = self._notices_given.setdefault(chat, set())
        if given.isdisjoint((key, Unconfirmed.reply)):
            given.add(key)
            logger.warning("Commands in #%s %s.", chat.channel.login, _LOGGED[key])
            self._sender.add_notice(chat, say(key))
