"""The real inbox, sender, runtime and store under Twitch's true limits, in simulated time."""

import asyncio
import itertools
import random
from collections import deque
from contextlib import asynccontextmanager, closing
from datetime import timedelta

from tests.support.chat import NOON
from tests.support.databases import prepared
from tests.twitch.rules import ChatRules
from tests.twitch.standin import chat_event, user_id
from upcard.engine import Chance
from upcard.engine.platforms import TWITCH
from upcard.features.registry import FEATURES
from upcard.runtime import jobs
from upcard.runtime.runtime import Runtime
from upcard.status import Status
from upcard.store import wallets
from upcard.store.upgrade import open_database
from upcard.surfaces.text_chat.chat import TextChat
from upcard.surfaces.text_chat.contract import Cause, ChatChannel, ChatService, Failure
from upcard.surfaces.text_chat.status_reporter import StatusReporter
from upcard.surfaces.twitch.chat_event import read_line
from upcard.surfaces.twitch.send_message import dropped
from upcard.surfaces.twitch.timing import LIMITS, REAL_TIME

BOT = "dealerbot"
TICK = 0.1  # and the time that a call to Twitch takes


class Simulation:
    """`badges` gives each channel, and the bot's badge there or None."""

    def __init__(self, badges):
        self.badges = badges
        self.channels = {login: ChatChannel(TWITCH, user_id(login), login) for login in badges}
        self.first = next(iter(badges))
        self.rules = ChatRules()
        self.status = Status()
        self.now = 0.0
        self.live = True
        self.most_waiting = 0
        self._ids = itertools.count()

    async def start(self, database, chance):
        def clock():
            return NOON + timedelta(seconds=self.now)

        runtime = self.runtime = Runtime(database, FEATURES, clock=clock, chance=chance)
        channels, reporter = self.channels.values(), StatusReporter(self.status)
        service = ChatService(
            TWITCH, user_id(BOT), LIMITS, REAL_TIME, self._post, is_live=lambda _: self.live
        )
        chat = TextChat(runtime, service, channels, reporter, lambda: self.now)
        self.sender, self.inbox = chat.sender, chat.inbox
        runtime.follow(lambda place: place.channel in self.sender.chats, self.sender.announce)
        await self.sender.load_sends()
        await runtime.feed.poll()
        self._storing = asyncio.create_task(self.inbox.run())

    async def stop(self):
        self._storing.cancel()
        await self.runtime.__aexit__()

    async def restart(self):
        await self.stop()
        await self.start(self.runtime.database, self.runtime.services.chance)

    async def _post(self, channel, text):
        badge = self.badges[channel.login]
        if fault := self.rules.attempt(self.now, channel.login, text, badge):
            return dropped({"code": fault}) if isinstance(fault, str) else Failure(Cause.RATE, "")
        self.rules.said.append(self.rules.attempts[-1])
        self._hear(chat_event(BOT, text, channel.login, badge))
        return None

    def _hear(self, event):
        if line := read_line(event, user_id(BOT), BOT):
            self.inbox.hear(line)

    def say(self, name, text, channel=None, **fields):
        # A message's id goes into the shuffle, so a random one would make runs differ.
        fields["message_id"] = f"message{next(self._ids)}"
        self._hear(chat_event(name, text, channel or self.first, **fields))

    def chips(self, name):
        with self.runtime.database.reading() as transaction:
            ids = (f"twitch:{user_id(each)}" for each in (self.first, name))
            return wallets.balance(transaction, *ids)

    async def _tick(self):
        await self.inbox.drained()
        if round(self.now / TICK) % 10 == 0:
            now = self.runtime.services.clock()
            due = await self.runtime.read(lambda t: jobs.due_by(self.runtime.services, t, now))
            await asyncio.gather(*(jobs.fire(self.runtime, each) for each in due))
        waiting = sum(len(chat.outbox.lines) for chat in self.sender.chats.values())
        self.most_waiting = max(self.most_waiting, waiting)
        await self.sender.step()
        self.now = round(self.now + TICK, 6)  # or a 30-second turn can measure 29.999...

    async def wait(self, seconds):
        """Returns the messages that went out meanwhile."""
        before = len(self.rules.said)
        for _ in range(round(seconds / TICK)):
            await self._tick()
        return [said.text for said in self.rules.said[before:]]

    async def play(self, *crowds, at_most=400):
        """A crowd to each channel, until everyone has a result or was turned away."""
        began, where = self.now, dict(zip(self.channels, crowds, strict=False))
        while self.now < began + at_most and not all(crowd.finished for crowd in crowds):
            for channel, crowd in where.items():
                for name, text in crowd.lines_due(self.now - began):
                    self.say(name, text, channel)
            if await self.wait(TICK):
                said = self.rules.said[-1]
                where[said.channel].read(self.now - began, said.text)


_numbers = itertools.count()


@asynccontextmanager
async def simulate(folder, cards="", badges=None):
    random.seed(21)  # for the pauses between retries
    simulation = Simulation(badges or {"streamer": None})
    with closing(open_database(prepared(f"sqlite:///{folder}/{next(_numbers)}.db"))) as database:
        await simulation.start(database, Chance(random.Random(21), deque(cards.split())))
        try:
            yield simulation
        finally:
            await simulation.stop()
