"""A break on three platforms at once: python -m benchmarks.simulcast [VIEWERS EACH] [SECONDS AWAY]

Viewers of Twitch, YouTube and Kick play the same crowd hands and one SET sprint, through one
`upcard serve` with one overlay. The program is killed in one hand, and Streamer.bot is closed in
another. Chips are worked out as in `stream_break`, from the cards that Twitch's chat was told.
"""

import asyncio
import re
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path

import aiohttp

from benchmarks.stream_break import CHANNEL, START, Stream, remote_of
from tests.streamerbot.standin import StreamerBot, account
from tests.support.books import faults_in_the_books
from tests.support.program import Served, until
from tests.support.sets import labels, typed
from tests.twitch.standin import Twitch, user_id
from upcard.games.blackjack.crowd.table import CrowdTable
from upcard.games.registry import GAMES
from upcard.games.setgame.table import SetTable
from upcard.store import communities, tables, wallets
from upcard.store.database import Database

PLATFORMS = ("twitch", "youtube", "kick")
LONG_ABSENCE = 45  # seconds, after which the hand has gone on without the absent chats
SET = next(game for game in GAMES if game.name == "set")


def platform_of(name):
    return PLATFORMS[int(name.removeprefix("viewer")) % 3]


def id_of(name):
    platform = platform_of(name)
    return f"twitch:{user_id(name)}" if platform == "twitch" else account(platform, name)


class Chats:
    """Takes the place of `Stream`'s Twitch, and types each line where its viewer watches."""

    def __init__(self, twitch, bot):
        self.twitch, self.bot, self.chat = twitch, bot, twitch.chat

    async def say(self, name, text):
        if (platform := platform_of(name)) == "twitch":
            await self.twitch.say(name, text)
        else:
            await self.bot.say(platform, name, text)

    async def relaying(self):
        """Waits until Kick, which is joined after YouTube, is told that the bot is back."""
        before = self.bot.chat("kick").count("afresh")
        await until(lambda: self.bot.chat("kick").count("afresh") > before, 90)


class Simulcast(Stream):
    away = 0  # seconds for which Streamer.bot is still to be closed
    refunded = 0
    returning = None

    async def kill(self):
        self.killed = True
        await self.served.kill()
        back = asyncio.create_task(self.twitch.relaying())
        await self.served.start()
        await self.twitch.twitch.listening()
        await back
        await self.hear("start afresh")
        self.was_killed_in = self.hands

    async def answer(self, bets, cards):
        if not self.away or self.was_killed_in == self.hands:
            return await super().answer(bets, cards)
        seconds, self.away = self.away, 0
        await self.twitch.bot.quit()
        self.returning = asyncio.create_task(self._come_back(seconds))
        if seconds < LONG_ABSENCE:
            await self.returning
            return await super().answer(bets, cards)
        # Those who could not answer get their bets back.
        for name in [name for name in bets if platform_of(name) != "twitch"]:
            del bets[name]
            self.refunded += 1
        for name in bets:
            await self.twitch.say(name, "!stand")
        return dict.fromkeys(bets, "stand")

    async def _come_back(self, seconds):
        await asyncio.sleep(seconds)
        await self.twitch.bot.start()
        await self.twitch.relaying()

    async def bet(self, names):
        """Nobody bets during the hand of the absence, nor again until Streamer.bot is back."""
        if self.returning:
            await self.returning
        if not (self.away and self.is_in_hand()):
            await super().bet(names)

    def is_in_hand(self):
        row = self.read(lambda t: tables.latest_shared(t, CHANNEL, "blackjack"))
        return CrowdTable.from_json(row.snapshot).in_play

    def sprint(self):
        row = self.read(lambda t: tables.latest_shared(t, CHANNEL, "set"))
        return row and SetTable.from_json(row.snapshot)

    async def play_sprint(self, sets):
        """Has the platforms take turns to find a set. Returns the scores that are due."""
        await self.twitch.twitch.say("streamer", "!newgame sprint", badge="broadcaster")
        await until(self.sprint)
        due, names = Counter(), list(self.chips)
        for number in range(sets):
            claim = typed(next(labels(SET.screen(self.sprint()).scene)))
            first = names[number]
            await self.twitch.say(first, f"!set {claim}")
            await until(lambda number=number: len(self.sprint().found) > number)
            due[id_of(first)] += 1
            await asyncio.sleep(4 * (number < sets - 1))  # past the grace of that set
        return due

    def wrongly_paid(self):
        held = self.read(lambda t: {n: wallets.balance(t, CHANNEL, id_of(n)) for n in self.chips})
        return [
            n for n, due in self.chips.items() if due != (START if held[n] is None else held[n])
        ]


async def watch_overlay(session, served, token):
    """Keeps an overlay open across restarts, as a browser source does."""
    while True:
        with suppress(aiohttp.ClientError, OSError):
            url = f"{served.url}/overlay/{token}/socket"
            async with session.ws_connect(url, origin=served.url) as socket:
                async for _ in socket:
                    pass
        await asyncio.sleep(0.2)


async def join_places(session, served, stream):
    """Takes up the dashboard's offers, as a host would."""
    for other in (account("youtube"), account("kick")):
        await until(lambda other=other: stream.read(lambda t: communities.channel(t, other)))
        offers = await (await session.get(f"{served.url}/admin/streamerbot/offers")).text()
        assert re.search(rf"second={other.replace(':', '%3A')}", offers), offers
        joined = await session.post(
            f"{served.url}/admin/places/join",
            params={"community": CHANNEL},
            data={"first": CHANNEL, "second": other, "keep": "0"},
            headers={"Origin": served.url},
        )
        assert joined.status == 200, await joined.text()


async def run_simulcast(folder, viewers, away, window=20, sets=6):
    """Returns the stream, and the faults that were found."""
    url = f"sqlite:///{folder / 'upcard.db'}"
    session = aiohttp.ClientSession(
        cookie_jar=aiohttp.CookieJar(unsafe=True), headers={"Accept": "application/json"}
    )
    async with Twitch() as twitch, StreamerBot() as bot, session:
        twitch.badges["streamer"] = "moderator"
        env = twitch.signed_in(folder / "home") | bot.env | {"UPCARD_DATABASE_URL": url}
        async with Served(env) as served:
            await twitch.listening()
            await twitch.set_live("streamer", True)
            with closing(Database(url)) as database:
                stream = Simulcast(Chats(twitch, bot), served, database, 3 * viewers, window)
                await twitch.say("streamer", f"!config joinWindowSec {window}", badge="broadcaster")
                await stream.hear(str(window))
                press = await remote_of(session, served)
                await join_places(session, served, stream)
                token = stream.read(lambda t: communities.channel(t, CHANNEL)).overlay_token
                overlay = asyncio.create_task(watch_overlay(session, served, token))
                try:
                    return stream, await play(stream, press, away, sets)
                finally:
                    overlay.cancel()


async def play(stream, press, away, sets):
    began, bot, stream.away = time.monotonic(), stream.twitch.bot, away
    await press("break")
    await stream.hear("Break time")
    sprint = asyncio.create_task(stream.play_sprint(sets))
    await stream.bet(list(stream.chips)[:3])
    stream.killed = True  # not in the sprint's first moments
    while not sprint.done():
        stream.was_killed_in = stream.hands
        await stream.play_hand()
    due, scores, stream.killed = sprint.result(), stream.sprint().scores, False
    while stream.away:
        await stream.play_hand()
    while not await stream.play_hand(lambda: press("break-off")):
        pass
    await stream.table_is(lambda table: table.closed)
    stream.seconds = time.monotonic() - began
    times = [at for at, platform, _ in bot.requested if platform == "youtube"]
    stream.youtube_peak = max(sum(start <= at < start + 60 for at in times) for start in times)
    checks = {
        "wrongly paid": stream.wrongly_paid(),
        "wrong scores": scores != due and (scores, due),
        "faults in the books": stream.read(faults_in_the_books),
        "over YouTube's budget": stream.youtube_peak > 4,
        "errors logged": "Traceback" in stream.served.output and stream.served.output,
    }
    return {fault: found for fault, found in checks.items() if found}


def main(viewers=300, away=60):
    with tempfile.TemporaryDirectory() as folder:
        stream, faults = asyncio.run(run_simulcast(Path(folder), int(viewers), int(away)))
    sent = Counter(platform for _, platform, _ in stream.twitch.bot.requested)
    print(
        f"{stream.seconds:.0f} s, {len(stream.chips)} viewers, {stream.hands} hands, one kill and"
        f" {away} s without Streamer.bot: {stream.played:,} bets played, "
        f"{stream.refunded} refunded;"
        f" {sent['kick']} messages on Kick and {sent['youtube']} on YouTube, at most"
        f" {stream.youtube_peak} in a minute"
    )
    print(f"MISSED: {faults}" if faults else "Everyone was paid right ok")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
