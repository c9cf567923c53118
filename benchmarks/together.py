"""Discord, Twitch and the room at one table, through kills and minutes without Twitch.

It takes about five minutes, nearly all of it waiting.
"""

import asyncio
import tempfile
import time
from pathlib import Path

from benchmarks.support import Report
from tests.support import postgres
from tests.together import play
from tests.together.places import Places

TURN_SECONDS, OUTAGE_SECONDS, FLAT_OUT_SECONDS = 10, 60, 15
TARGET = "30 s, and 2 s to show them"


async def run(report, name, url=None):
    with tempfile.TemporaryDirectory() as folder:
        async with Places(keepalive=1) as places:
            await places.start(Path(folder), url, apart=bool(url))
            await places.connect()
            await places.link(places.discord.person("Bob"), "bob")
            await play.play_everything(places, kill_the_crowd=True)
            report.line(name, "a hosted round, a crowd's hand and SET were finished over 2 kills")

            await places.configure(
                turnTimeoutSec=TURN_SECONDS, crowdTurnSec=TURN_SECONDS, maxPlayers=4
            )
            game = await play.SetGame().start(places, "normal")
            await play.turn_to(places, "Blackjack")
            for kind in ("hosted", "quick", "crowd"):
                extra = await play.twitch_down(places, kind, OUTAGE_SECONDS, game) - TURN_SECONDS
                measure = f"{name}, Twitch down for {OUTAGE_SECONDS} s, {kind} table"
                report.line(measure, f"results {extra:.1f} s after the turn", TARGET, extra < 32)
            await game.finish()
            places.check()


async def slow_twitch(report):
    """The bot is no moderator there, so it may send 20 messages in 30 s. Amy plays flat out."""
    with tempfile.TemporaryDirectory() as folder:
        async with Places(keepalive=1) as places:
            await places.start(Path(folder), prepare=lambda: places.twitch.badges.pop("streamer"))
            twitch = places.twitch
            await places.connect()
            post = await places.amy.slash("bj create_table").shown()
            posts, rounds, waits = len(places.discord.channel.posts), 0, []
            sent, end = len(twitch.rules.said), time.monotonic() + FLAT_OUT_SECONDS
            while (began := time.monotonic()) < end:
                label = "Stand" if "Stand" in post.labels else "Deal"
                await places.amy.click(post, label).shown()
                rounds += label == "Deal"
                waits.append(time.monotonic() - began)
            sent = len(twitch.rules.said) - sent
            report.line("Slow Twitch", f"{rounds} rounds on Discord, told in {sent} messages")
            report.line("Slowest click", f"{max(waits):.1f} s", "3 s", max(waits) < 3)
            more = len(places.discord.channel.posts) - posts
            report.line("Further messages on Discord", more, "0", more == 0)
            await places.on_twitch("eva", "!join_table", "eva (takes seat|sits down)")
            report.line("A viewer was then seated in", f"{time.monotonic() - began:.1f} s")
            places.check()


async def main():
    with Report() as report, postgres.Server() as server:
        await asyncio.gather(
            run(report, "One process on SQLite"),
            run(report, "Two processes on PostgreSQL", server.new_database()),
        )
        await slow_twitch(report)


if __name__ == "__main__":
    asyncio.run(main())
