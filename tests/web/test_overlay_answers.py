"""The overlay answers for a chat in which the bot may write little or nothing."""

import asyncio
from contextlib import asynccontextmanager
from datetime import timedelta

import pytest
from playwright.async_api import expect

from tests.streamerbot.conftest import QUICK
from tests.streamerbot.standin import StreamerBot, account
from tests.support.program import until
from tests.web.browsing import shows
from tests.web.hosting import Line
from upcard.config import load_config
from upcard.features.joining.connect_command import join_as_host
from upcard.runtime.messages import Place
from upcard.status import Status, english
from upcard.store import tables, wallets
from upcard.surfaces.connector import Hosting
from upcard.surfaces.streamerbot import relay

TUBE, KICK = account("youtube"), account("kick")
HAND = "TS 9D 4H 8C "


@pytest.fixture
def stream(serve, monkeypatch):
    @asynccontextmanager
    async def start(cards="", **settings):
        async with StreamerBot() as bot:
            for name, value in bot.env.items():
                monkeypatch.setenv(name, value)
            host, status, stop = await serve(cards), Status(), asyncio.Event()
            hosting = Hosting(host.runtime, load_config())
            running = asyncio.create_task(relay.run(hosting, status, stop, QUICK))
            await until(lambda: "(Kick)" in english(status.detail))
            await host.configure(Place(TUBE, TUBE), **{"streamDelaySec": 0, **settings})
            try:
                yield host, bot
            finally:
                stop.set()
                await running

    return start


async def open_overlay(host, channel=TUBE, query=""):
    client = await host.client()
    line = Line(await client.ws_connect(f"{host.overlay_path(channel)}/socket{query}"))
    await line.frame("view")
    return line


async def reply_with(overlay, words):
    return await overlay.frame("view", lambda f: any(words in r["text"] for r in f["replies"]))


def chips(host, name, community=TUBE):
    with host.database.reading() as transaction:
        return wallets.balance(transaction, community, account("youtube", name))


def hands(host):
    with host.database.reading() as transaction:
        return [row for row in tables.latest(transaction, TUBE, 20) if not row.closed]


def clock_runs(host):
    return all(row.deadline - row.updated_at < 100e6 for row in hands(host)) and hands(host)


async def test_a_whole_private_hand_is_played_with_no_message_sent(stream, browser):
    async with stream(HAND + "6D", chatMessagesPerMin=0) as (host, bot):
        page = await browser.open(host.url + host.overlay_path(TUBE))
        await until(lambda: host.runtime.services.overlay_link.drawn(TUBE) is not None)
        await bot.say("youtube", "ana", "!blackjack 100")
        await shows(page, ".seat", "TS 4H")
        await until(lambda: clock_runs(host))
        await bot.say("youtube", "ana", "!hit")
        await expect(page.locator(".seat .total")).to_have_text("20")
        await bot.say("youtube", "ana", "!stand")
        await expect(page.locator(".net")).to_have_text("+100")
        await bot.say("youtube", "<b>bo", "!chips")
        await expect(page.locator(".replies")).to_contain_text("1,000")
        await expect(page.locator(".replies b")).to_have_count(0)
        assert chips(host, "ana") == 1100
    assert bot.requested == []


async def test_a_clock_waits_for_the_streams_delay(stream):
    async with stream(HAND, chatMessagesPerMin=0, streamDelaySec=25) as (host, bot):
        overlay = await open_overlay(host)
        await bot.say("youtube", "ana", "!blackjack 100")
        await bot.say("youtube", "ana", "!chips")
        await reply_with(overlay, "900")
        assert hands(host) and not clock_runs(host)


async def test_with_neither_chat_nor_overlay_no_bet_is_taken(stream):
    async with stream(HAND, chatMessagesPerMin=0) as (host, bot):
        await open_overlay(host, query="?show=top")  # which draws no cards
        for line in ("!blackjack 100", "!crowd 100"):
            await bot.say("youtube", "ana", line)
        await until(lambda: chips(host, "ana"))
        await bot.say("youtube", "streamer", "!config chatMessagesPerMin 30")
        await bot.heard("youtube", "nobody could see the cards")
        assert (hands(host), chips(host, "ana")) == ([], 1000)


async def test_only_as_many_hands_are_dealt_as_the_overlay_shows(stream, database_url, monkeypatch):
    monkeypatch.setenv("UPCARD_DATABASE_URL", database_url)
    async with stream(HAND * 3 + "AS 9D KH 8C", chatMessagesPerMin=0) as (host, bot):
        overlay = await open_overlay(host)
        for number, name in enumerate(("ana", "bo", "cy", "di"), 1):
            await bot.say("youtube", name, "!blackjack 100")
            await until(lambda number=number: len(hands(host)) == min(number, 3))
        frame = await reply_with(overlay, "di, the screen is full")
        assert len(frame["tables"]) == 3
        assert chips(host, "di") == 1000  # though a natural was next


async def test_few_messages_go_to_results_and_the_rest_to_the_overlay(stream):
    async with stream(HAND) as (host, bot):
        overlay = await open_overlay(host)
        await bot.say("youtube", "bo", "!chips")
        await bot.say("youtube", "ana", "!blackjack 100")
        await reply_with(overlay, "1,000")
        await until(lambda: clock_runs(host))
        await bot.say("youtube", "ana", "!stand")
        await bot.heard("youtube", "loses")
        assert len(bot.requested) == 1


@pytest.mark.parametrize("drawn", [False, True])
async def test_a_lost_deal_is_refunded_unless_an_overlay_drew_it(stream, drawn):
    async with stream(HAND, chatMessagesPerMin=30) as (host, bot):
        bot.losing.add("youtube")
        overlay = drawn and await open_overlay(host)
        await bot.say("youtube", "ana", "!blackjack 100")
        await until(lambda: bot.requested)
        if overlay:
            await overlay.frame("view", lambda frame: frame["tables"])
        await host.runtime.feed.store_marks()
        host.ahead += timedelta(minutes=10)
        host.runtime.activity.note()
        await until(lambda: not hands(host))
        assert chips(host, "ana") == (900 if drawn else 1000)


@pytest.mark.parametrize("hidden", [False, True])
async def test_one_overlay_answers_for_joined_chats_unless_it_hides_them(stream, hidden):
    async with stream(HAND) as (host, bot):
        assert not (await join_as_host(host.runtime, KICK, TUBE, 0)).refused
        hides = {"overlayHidesOthers": "on" if hidden else "off"}
        await host.configure(Place(KICK, KICK), **hides)
        overlay = await open_overlay(host, KICK)
        await bot.say("youtube", "tuber", "!chips")
        await (bot.heard("youtube", "tuber") if hidden else reply_with(overlay, "tuber"))
        await bot.say("kick", "kicker", "!chips")
        await bot.heard("kick", "kicker")
        for platform, name in (("youtube", "tuber"), ("kick", "kicker")):
            await bot.say(platform, name, "!newgame" if platform == "youtube" else "!set 1 2 3")
            await bot.heard("kick", name)
        await overlay.frame("view", lambda frame: frame["tables"])
        leaders = await (await open_overlay(host, KICK, "?show=top")).frame("leaders")
        assert any("tuber" in row["name"] for row in leaders["rows"]) is not hidden
        assert any("tuber" in frame for frame in overlay.received) is not hidden


async def test_the_feed_hides_other_platforms_names_too(stream):
    async with stream() as (host, bot):
        await join_as_host(host.runtime, TUBE, KICK, 0)
        await host.configure(Place(TUBE, TUBE), overlayHidesOthers="on")
        overlay = await open_overlay(host)
        await bot.say("kick", "kicker", "!daily")
        await bot.heard("kick", "kicker")
        await bot.say("youtube", "tuber", "!top")
        await reply_with(overlay, "someone")
        assert not any("kicker" in frame for frame in overlay.received)


async def test_a_joined_community_is_live_while_any_of_its_streams_is(stream):
    async with stream() as (host, _):
        await join_as_host(host.runtime, KICK, TUBE, 0)
        await host.configure(Place(KICK, KICK), liveOnly="on")
        await host.runtime.introduce(Place(KICK, KICK), live=False)
        assert not (await host.say("1", "!newgame", Place(KICK, KICK))).refused
        await host.runtime.introduce(Place(TUBE, TUBE), live=False)
        assert (await host.say("2", "!blackjack 10", Place(KICK, KICK))).refused
