"""CPU for 1,000 lines of talk a second: `upcard serve` against a plain discord.py bot.

The plain bot looks at each line for its prefix and does nothing else. upcard is measured as it
comes, and then with `chatChips` on, where it must remember who spoke.
"""

import asyncio
import time
from contextlib import AsyncExitStack

import discord

from benchmarks.discord_clicks import SERVERS, cpu_seconds, point_at, serve, start_process
from benchmarks.support import Report
from tests.discord_surface.standin import Discord

LINES_A_SECOND = 1000
TALKERS = 500
SECONDS = 4
TURNS = 2


async def plain_bot(env):
    point_at(env)

    class Plain(discord.Client):
        async def on_message(self, message):
            if message.content.startswith("!"):
                await message.channel.send("Hello.")

    intents = discord.Intents(guilds=True, messages=True, message_content=True)
    async with Plain(intents=intents, max_messages=None) as client:
        await client.start(env["UPCARD_DISCORD_TOKEN"])


def talkers_on(standin):
    channels = (standin.servers[n % SERVERS].channels[0] for n in range(TALKERS))
    return [standin.person(f"talker{n}", channel=channel) for n, channel in enumerate(channels)]


async def cpu_share(pid, talkers, seconds=SECONDS):
    """Of one core."""
    before, started = cpu_seconds(pid), time.perf_counter()
    for line in range(seconds * LINES_A_SECOND):
        talkers[line % TALKERS].type(f"did anyone see the match last night? ({line})")
        await asyncio.sleep(started + line / LINES_A_SECOND - time.perf_counter())
    await asyncio.sleep(1)  # for what is written in batches
    return (cpu_seconds(pid) - before) / seconds


async def main(report):
    async with AsyncExitStack() as stack:
        standin, served, _ = await serve(stack)
        other = await stack.enter_async_context(Discord(servers=SERVERS))
        upcard = served.process.pid, talkers_on(standin)
        plain = await start_process(stack, other, plain_bot), talkers_on(other)
        for label, chat_chips in ("Talk", 0), ("Talk that earns chips", 5):
            for server in standin.servers:
                owner = standin.person("owner", roles=["Managers"], channel=server.channels[0])
                await owner.slash("config", name="chatChips", value=chat_chips)
            await cpu_share(*upcard, seconds=3)  # until every talker has been stored
            turns = [(await cpu_share(*upcard), await cpu_share(*plain)) for _ in range(TURNS)]
            ours, theirs = (sum(shares) / TURNS for shares in zip(*turns, strict=True))
            figure = f"{ours:.1%} of a core against {theirs:.1%}: {ours / theirs:.2f} times"
            report.line(label, figure, "1.5 times", ours <= 1.5 * theirs)


if __name__ == "__main__":
    with Report() as report:
        asyncio.run(main(report))
