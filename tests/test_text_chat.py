"""A tiny platform on `text_chat`: short lines, a small budget, and no receipt but an echo."""

import asyncio
import itertools
import random
from collections import deque
from contextlib import asynccontextmanager

import pytest

from tests.support.databases import prepared
from upcard.engine import Chance
from upcard.engine.platforms import PLATFORMS, Platform, platform_of
from upcard.features.registry import FEATURES
from upcard.runtime.messages import Person
from upcard.runtime.runtime import open_runtime
from upcard.status import Status, english
from upcard.store import wallets
from upcard.surfaces.text_chat.chat import TextChat
from upcard.surfaces.text_chat.contract import (
    ChatChannel,
    ChatLine,
    ChatService,
    ChatTiming,
    Limits,
)
from upcard.surfaces.text_chat.status_reporter import StatusReporter

TUBE = Platform("tube", "Tube", queues_replies=True)
PUNT = Platform("punt", "Punt", queues_replies=True)
QUICK = ChatTiming(window=60, gap=0.01, margin=0, retry=0.01, echo_wait=0.05, shutdown=0.1)
_line_ids = itertools.count()


@pytest.fixture(autouse=True)
def platforms(monkeypatch):
    for each in (TUBE, PUNT):
        monkeypatch.setitem(PLATFORMS, each.name, each)
    yield
    platform_of.cache_clear()


class TinyChat:
    """All that a platform has to write. It answers "ok" even while it is losing messages."""

    def __init__(self, runtime, platform, reporter, length, messages):
        self.posted, self.seen, self.loses = [], [], False
        self._runtime = runtime
        self.channel = ChatChannel(platform, "1", f"{platform.name}star")
        limits = Limits(length, messages, confirms_by_echo=True)
        service = ChatService(platform, "dealer", limits, QUICK, self._post)
        self.chat = TextChat(runtime, service, [self.channel], reporter)

    async def run(self, stop):
        await self.chat.load()
        self.chat.joined(self.channel, await self.chat.before_joining(self.channel))
        await self.chat.play(stop.wait())

    async def _post(self, _, text):
        self.posted.append(text)
        if not self.loses:
            self.seen.append(text)
            asyncio.get_running_loop().call_soon(self.type, "dealer", text)

    def type(self, name, text):
        person = Person(f"{self.channel.platform.name}:{name}", name)
        self.chat.hear(ChatLine(str(next(_line_ids)), self.channel.id, person, text))

    def has_seen(self, words):
        return any(words in text for text in self.seen)

    @property
    def outbox(self):
        return self.chat.sender.chats[self.channel.place.channel].outbox

    async def chips(self, name):
        ids = self.channel.place.community, f"{self.channel.platform.name}:{name}"
        return await self._runtime.read(lambda transaction: wallets.balance(transaction, *ids))


@asynccontextmanager
async def connection(folder, cards="", length=200, messages=1_000):
    """Runs two platforms with one status, as one connection to both would."""
    chance, status, stop = Chance(random.Random(0), deque(cards.split())), Status(), asyncio.Event()
    url, reporter = prepared(f"sqlite:///{folder}/tiny.db"), StatusReporter(status)
    async with open_runtime(url, FEATURES, chance=chance) as runtime:
        chats = [TinyChat(runtime, each, reporter, length, messages) for each in (TUBE, PUNT)]
        running = asyncio.gather(*(each.run(stop) for each in chats))
        try:
            await until(lambda: reporter.joined_count == 2 or running.done())
            await runtime.feed.poll()
            yield *chats, status
        finally:
            stop.set()
            await running


async def until(condition):
    async with asyncio.timeout(20):
        while not condition():
            await asyncio.sleep(0.01)


async def test_two_platforms_play_side_by_side(tmp_path):
    async with connection(tmp_path, "TS 9D TH 9C") as (tube, punt, status):
        assert english(status.detail).count("star") == 2
        tube.type("ana", "!blackjack 100")
        await until(lambda: tube.has_seen("ana"))
        staked = await tube.chips("ana")
        tube.type("ana", "!stand")
        punt.type("bo", "!chips")
        await until(lambda: tube.has_seen("wins") and punt.has_seen("bo"))

        assert await tube.chips("ana") == staked + 200
        assert not punt.has_seen("ana")


@pytest.mark.parametrize("length", [60, 200])
async def test_a_long_reply_is_cut_to_the_platforms_length(tmp_path, length):
    async with connection(tmp_path, length=length) as (tube, _, _):
        tube.type("ana", "!newgame")
        await until(lambda: tube.seen and not tube.outbox.lines)

        assert len("".join(tube.seen)) > 200
        assert max(map(len, tube.seen)) <= length


async def test_a_message_is_delivered_only_once_it_comes_back(tmp_path):
    async with connection(tmp_path, "TS 9D TH 9C") as (tube, _, status):
        tube.loses = True
        tube.type("ana", "!blackjack 100")
        await until(lambda: len(tube.posted) > 3)
        assert tube.outbox.delivered == 0
        assert "did not appear in the chat" in english(status.detail)

        tube.type("bo", "!blackjack 100")
        await tube.chat.inbox.drained()
        tube.loses = False
        await until(lambda: tube.has_seen("bo: my replies were not") and not tube.outbox.lines)

        assert sum("ana" in text for text in tube.seen) == 1
        assert tube.outbox.delivered > 0
        assert "did not appear" not in english(status.detail)


@pytest.mark.parametrize("budget", [1, 4])
async def test_the_budget_holds_across_a_restart(tmp_path, budget):
    async with connection(tmp_path, length=60, messages=budget) as (tube, _, _):
        tube.type("ana", "!newgame")
        await until(lambda: len(tube.seen) == budget)
        assert tube.outbox.lines
    assert len(tube.posted) == budget

    async with connection(tmp_path, length=60, messages=budget) as (tube, punt, _):
        tube.type("ana", "!chips")
        punt.type("bo", "!chips")
        await until(lambda: punt.seen and tube.outbox.lines)
    assert tube.posted == []
