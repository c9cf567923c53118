import asyncio
import random
from collections import deque
from contextlib import AsyncExitStack
from dataclasses import dataclass

import pytest

from tests.streamerbot.standin import StreamerBot, account
from tests.support.databases import prepared
from tests.support.program import until
from upcard.config import load_config
from upcard.engine import Chance
from upcard.features.registry import FEATURES
from upcard.runtime.messages import Place
from upcard.runtime.runtime import Runtime, open_runtime
from upcard.runtime.scope import Scope
from upcard.status import Status, english
from upcard.store import wallets
from upcard.surfaces.connector import Hosting
from upcard.surfaces.streamerbot import relay
from upcard.surfaces.text_chat.contract import ChatTiming

QUICK = ChatTiming(window=1, minute=1, gap=0.01, margin=0, retry=0.02, echo_wait=0.3, shutdown=0.1)


@dataclass
class Playing:
    bot: StreamerBot
    runtime: Runtime
    status: Status

    @property
    def detail(self):
        return english(self.status.detail)

    async def configure(self, platform, **changes):
        place = Place(account(platform), account(platform))
        assert not (await self.runtime.configure(place, changes)).refused

    async def is_live(self, platform):
        return await self.runtime.look(lambda batch: Scope(batch, account(platform)).is_live())

    async def chips(self, platform, name):
        ids = account(platform), account(platform, name)
        return await self.runtime.read(lambda transaction: wallets.balance(transaction, *ids))


@pytest.fixture
async def streamerbot(monkeypatch):
    async with StreamerBot() as bot:
        for name, value in bot.env.items():
            monkeypatch.setenv(name, value)
        yield bot


@pytest.fixture
async def play(streamerbot, tmp_path):
    """Plays through the stand-in, with these cards on top of the shoe."""
    async with AsyncExitStack() as stack:

        async def start(cards="", runtime=None, timing=QUICK, **options):
            chance = Chance(random.Random(0), deque(cards.split()))
            runtime = runtime or await stack.enter_async_context(
                open_runtime(
                    prepared(f"sqlite:///{tmp_path}/play.db"), FEATURES, chance=chance, **options
                )
            )
            playing, stop = Playing(streamerbot, runtime, Status()), asyncio.Event()
            hosting = Hosting(runtime, load_config())
            running = asyncio.create_task(relay.run(hosting, playing.status, stop, timing))
            stack.push_async_callback(asyncio.wait_for, running, 20)
            stack.callback(stop.set)
            await until(lambda: "(Kick)" in playing.detail or running.done())
            return playing

        yield start
