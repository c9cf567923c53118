import asyncio
import random
from collections import deque
from contextlib import AsyncExitStack, closing
from dataclasses import replace
from datetime import timedelta

import pytest

from tests.support.databases import prepared
from tests.support.program import until
from tests.twitch.simulation import simulate
from tests.twitch.standin import Twitch, user_id
from upcard.config import load_config
from upcard.engine import Chance
from upcard.features.registry import FEATURES
from upcard.runtime.jobs import run_jobs
from upcard.runtime.runtime import Runtime
from upcard.runtime.services import real_time
from upcard.status import Status, english
from upcard.store import communities, wallets
from upcard.store.upgrade import open_database
from upcard.surfaces.twitch import surface
from upcard.surfaces.twitch.timing import Timing

SPEED = 20
QUICK = Timing(
    window=30 / SPEED,
    minute=60 / SPEED,
    gap=1 / SPEED,
    margin=0.005,
    retry=0.05,
    check_claim=0.1,
    join_gap=0.5 / SPEED,
    max_backlog=40 / SPEED,
)


class Bot(AsyncExitStack):
    """The Twitch part of `upcard serve` in this process, with Twitch's times shortened."""

    async def start(self, cards="", listening=None, **timing):
        config = load_config()
        self.database = self.enter_context(closing(open_database(prepared(config.database()))))
        chance = Chance(random.Random(0), deque(cards.split()))
        self._ahead = timedelta()
        runtime = Runtime(
            self.database, FEATURES, chance=chance, clock=lambda: real_time() + self._ahead
        )
        self.runtime = await self.enter_async_context(runtime)
        self.callback(asyncio.create_task(run_jobs(self.runtime)).cancel)
        self.status, self._timing = Status(), replace(QUICK, **timing)
        self.connect()
        self.push_async_callback(self.disconnect)
        if listening:
            await listening()
        return self

    def connect(self):
        self._stop = asyncio.Event()
        self.running = asyncio.create_task(
            surface.run(self.runtime, load_config(), self.status, self._stop, self._timing)
        )

    async def shows(self, words):
        """Waits for these words in the status, with its advice."""
        try:
            await until(lambda: words in english(self.status.detail, self.status.advice))
        except TimeoutError:
            raise AssertionError(f"No {words!r} in {self.status}") from None

    async def pass_time(self, seconds):
        """Moves the games' clock on, and gives the deadlines a chance to fire."""
        self._ahead += timedelta(seconds=seconds)
        await asyncio.sleep(0.5)

    async def disconnect(self):
        if not self.running.done():
            self._stop.set()
            await self.running

    def is_live(self, channel):
        with self.database.reading() as transaction:
            return communities.channel(transaction, f"twitch:{user_id(channel)}").live

    def chips(self, name, channel="streamer"):
        with self.database.reading() as transaction:
            community, player = f"twitch:{user_id(channel)}", f"twitch:{user_id(name)}"
            return wallets.balance(transaction, community, player)


@pytest.fixture
def scene():
    """What the stand-in is made with. A test changes it by parametrizing `scene`."""
    return {}


@pytest.fixture
async def twitch(scene, monkeypatch, tmp_path, caplog):
    """Signed in. Whatever a test does, no limit may be broken and no token logged."""
    caplog.set_level("DEBUG", "upcard")
    async with Twitch(**{"speed": SPEED, **scene}) as twitch:
        for name, value in twitch.signed_in(tmp_path / "home").items():
            monkeypatch.setenv(name, value)
        yield twitch
    assert twitch.rules.broken == []
    logged = "\n".join(map(caplog.handler.format, caplog.get_records("call")))
    assert not [token for token in twitch.auth.issued if token in logged]


@pytest.fixture
async def start(twitch):
    """Starts a bot: `await start("TS 9D TH 8C")`. `aclose` stops it early."""
    async with AsyncExitStack() as bots:

        async def start(cards="", *, wait=True, **timing):
            bot = await bots.enter_async_context(Bot())
            return await bot.start(cards, twitch.listening if wait else None, **timing)

        yield start


@pytest.fixture
async def stream(tmp_path):
    """Opens a chat in simulated time: `await stream("TS 9D", streamer="moderator")`."""
    async with AsyncExitStack() as stack:

        async def stream(cards="", **badges):
            chat = await stack.enter_async_context(simulate(tmp_path, cards, badges))
            opened.append(chat)
            return chat

        opened = []
        yield stream
    assert [chat.rules.broken for chat in opened] == [[]]
