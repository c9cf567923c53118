import asyncio
import random
from collections import deque
from contextlib import AsyncExitStack, closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from tests.discord_surface.standin import Discord
from tests.support.databases import prepared
from tests.support.program import until
from upcard.config import load_config
from upcard.engine import Chance
from upcard.features.registry import FEATURES
from upcard.runtime.jobs import run_jobs
from upcard.runtime.messages import Place
from upcard.runtime.runtime import Runtime
from upcard.status import Status
from upcard.store import log, wallets
from upcard.store.upgrade import open_database
from upcard.surfaces.discord import surface
from upcard.surfaces.discord.timing import Timing

WINDOW = 0.25  # seconds, in place of the five in which a channel takes five messages
# Nothing is late unless a test says so, however busy the machine.
TIMING = Timing(late_after=60, first_retry=0.05, last_retry=0.2, identify_gap=0)


class Bot(AsyncExitStack):
    """The Discord part of `upcard serve` in this process, with a clock that can be moved on."""

    async def start(self, discord, cards, seed, executor, timing):
        self._discord, self._ahead, self._timing = discord, timedelta(), timing
        config = load_config()
        self.database = self.enter_context(closing(open_database(prepared(config.database()))))
        self.chance = Chance(random.Random(seed), deque(cards.split()))
        self.runtime = await self.enter_async_context(
            Runtime(
                self.database,
                FEATURES,
                chance=self.chance,
                clock=self._now,
                public_url="http://up.test",
                executor=executor,
            )
        )
        self.announced = []
        self.runtime.watch(lambda update: self.announced.extend(update.announcements))
        self.callback(asyncio.create_task(run_jobs(self.runtime)).cancel)
        self.connect()
        self.push_async_callback(self.disconnect)

    def connect(self):
        self.status, self._stop = Status(), asyncio.Event()
        self.running = asyncio.create_task(
            surface.run(
                self.runtime, load_config(), self.status, self._stop, None, None, self._timing
            )
        )

    async def connected(self):
        await until(lambda: self.status.state == "connected" or self.running.done())
        assert not self.running.done(), self.running.result()

    async def disconnect(self):
        if not self.running.done():
            self._stop.set()
            await self.running

    def _now(self):
        return datetime.now(UTC) + self._ahead

    def skip(self, seconds):
        self._ahead += timedelta(seconds=seconds)

    @property
    def place(self):
        channel = self._discord.channel
        return Place(f"discord:{channel.server.id}", f"discord:{channel.id}")

    async def configure(self, **settings):
        changes = {name: str(value) for name, value in settings.items()}
        assert not (await self.runtime.configure(self.place, changes)).refused

    def read(self, work):
        with self.database.reading() as transaction:
            return work(transaction)

    def chips(self, person):
        player = f"discord:{person.user.id}"
        return self.read(lambda t: wallets.balance(t, self.place.community, player))

    async def delivered(self):
        """Waits until all that is stored has been shown."""
        await until(lambda: not self.read(log.undelivered))


@pytest.fixture
def scene():
    """What the stand-in is made with. A test changes it by parametrizing `scene`."""
    return {}


@pytest.fixture
async def discord(scene, monkeypatch, caplog):
    """Whatever a test does, no limit may be broken, no click left hanging and no token logged."""
    caplog.set_level("INFO")
    async with Discord(**{"window": WINDOW, **scene}) as discord:
        for name, value in discord.env.items():
            monkeypatch.setenv(name, value)
        yield discord
    assert discord.broken == []
    assert discord.unanswered == []
    logged = "\n".join(map(caplog.handler.format, caplog.get_records("call")))
    assert "Traceback" not in logged
    assert not [token for token in (discord.token, *discord.interactions) if token in logged]


@pytest.fixture
async def start(discord):
    """Starts a bot: `await start("TS 9D TH 8C", chips="on")`. `aclose` stops it early."""
    async with AsyncExitStack() as bots:

        async def start(cards="", *, seed=0, wait=True, executor=None, timing=None, **settings):
            bot = await bots.enter_async_context(Bot())
            await bot.start(discord, cards, seed, executor, replace(TIMING, **timing or {}))
            if settings:
                await bot.configure(**settings)
            if wait:
                await bot.connected()
            return bot

        yield start
