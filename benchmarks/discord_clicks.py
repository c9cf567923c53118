"""Clicks a second through the Discord stand-in: against an earlier commit, and a plain bot.

Players bet chips on private hands, hit below 17, stand and play again, so every click is stored
and gets a new picture. The plain bot answers each click with one fixed message of the same layout
and a picture of the average size. The three take turns, and the next turn waits until upcard
has graded every decision. CPU is read from /proc, and includes upcard's helper processes.

Takes the seconds of one turn, and then another commit to compare with, if any.
"""

import asyncio
import io
import multiprocessing
import os
import re
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import AsyncExitStack, closing
from pathlib import Path

import discord
import yarl

from benchmarks.support import Report, percentile
from tests.discord_surface.standin import UPDATE, Discord
from tests.support.program import Served, until

SERVERS = 25
PLAYERS = 100
TURNS = 5
SECONDS = 2
EARLIER = "e2b25c6"


def point_at(env):
    discord.http.Route.BASE = env["UPCARD_DISCORD_API_URL"]
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(env["UPCARD_DISCORD_GATEWAY_URL"])
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


async def plain_bot(env, lines, alt, labels, picture):
    point_at(env)
    ui, view = discord.ui, discord.ui.LayoutView()
    gallery = ui.MediaGallery(discord.MediaGalleryItem("attachment://table.png", description=alt))
    buttons = ui.ActionRow(*(ui.Button(label=label, custom_id=label) for label in labels))
    title, text = ui.TextDisplay(lines[0]), ui.TextDisplay("\n".join(lines[1:]))
    view.add_item(ui.Container(title, gallery, text, buttons))
    view.stop()  # for layout only, so that discord.py keeps no copy for each message

    class Plain(discord.Client):
        async def on_interaction(self, interaction):
            files = [discord.File(io.BytesIO(picture), "table.png")]
            if interaction.message:
                await interaction.response.edit_message(view=view, attachments=files)
            else:
                await interaction.response.send_message(view=view, files=files)

    intents = discord.Intents(guilds=True, messages=True)
    async with Plain(intents=intents, max_messages=None) as client:
        await client.start(env["UPCARD_DISCORD_TOKEN"])


def _run(bot, *args):
    asyncio.run(bot(*args))


async def start_process(stack, standin, bot, *args):
    """Returns its pid once it has connected."""
    spawn = multiprocessing.get_context("spawn")
    process = spawn.Process(target=_run, args=(bot, standin.env, *args))
    process.start()
    stack.callback(process.kill)
    await until(lambda: standin.gateway.connected)
    return process.pid


def with_children(pid):
    children = (path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children"))
    return [pid, *(each for child in " ".join(children).split() for each in with_children(child))]


def cpu_seconds(pid):
    """Of a process and its children."""
    stats = (Path(f"/proc/{each}/stat").read_text() for each in with_children(pid))
    fields = (stat.rpartition(")")[2].split() for stat in stats)
    return sum(int(each[11]) + int(each[12]) for each in fields) / os.sysconf("SC_CLK_TCK")


class Contender:
    def __init__(self, standin, pid, caught_up=lambda: True):
        self.standin, self.pid, self.caught_up = standin, pid, caught_up
        self.hands = []
        self.forget()

    def forget(self):
        self.waits, self.sizes, self.rates, self.lags = [], [], [], []
        self.cpu = self.own_cpu = 0

    async def seat_players(self):
        for number in range(PLAYERS):
            channel = self.standin.servers[number % SERVERS].channels[0]
            player = self.standin.person(f"player{number}", channel=channel)
            asked = await player.slash("blackjack", bet=10)
            self.hands.append((player, (await until(lambda a=asked: a.public))[0]))

    async def take_turn(self, seconds):
        clicks, cpu, own_cpu = len(self.waits), cpu_seconds(self.pid), time.process_time()
        started = time.perf_counter()
        await asyncio.gather(*(self._play(*hand, started + seconds) for hand in self.hands))
        ended = time.perf_counter()
        self.own_cpu += time.process_time() - own_cpu
        self.rates.append((len(self.waits) - clicks) / (ended - started))
        while not self.caught_up():
            await asyncio.sleep(0.2)
        self.lags.append(time.perf_counter() - ended)
        self.cpu += cpu_seconds(self.pid) - cpu
        assert not self.standin.broken, self.standin.broken[0]

    async def _play(self, player, message, end):
        while (started := time.perf_counter()) < end:
            total = re.search(r"(\d+)\)[^(]*◀", message.markdown)
            move = "Play again" if not total else "Hit" if int(total[1]) < 17 else "Stand"
            uploads = message.uploads
            click = await player.click(message, move)
            if click.callback != UPDATE:
                assert not click.messages, click.messages[0].text
                await until(lambda before=uploads: message.uploads > before)
            self.waits.append(time.perf_counter() - started)
            self.sizes.append(len(message.files[0].content))
            del self.standin.interactions[click.token]

    def summary(self):
        clicks = len(self.waits)
        return (
            f"{statistics.median(self.rates):,.0f} clicks a second "
            f"({', '.join(f'{rate:,.0f}' for rate in self.rates)}), "
            f"{1000 * self.cpu / clicks:.2f} ms of CPU a click "
            f"(and the stand-in {1000 * self.own_cpu / clicks:.2f}), "
            f"p99 {1000 * percentile(self.waits, 0.99):.0f} ms, "
            f"picture {statistics.mean(self.sizes) / 1000:.1f} KB"
        )


async def serve(stack, variables=None):
    """`upcard serve` on a stand-in whose servers play for chips, and its folder."""
    standin = await stack.enter_async_context(Discord(servers=SERVERS, lean=True))
    home = stack.enter_context(tempfile.TemporaryDirectory())
    env = standin.env | {"UPCARD_HOME": home} | (variables or {})
    served = await stack.enter_async_context(Served(env))
    await until(lambda: "Discord: connected" in served.output or served.process.poll())
    assert not served.process.poll(), served.output
    for server in standin.servers:
        owner = standin.person("owner", roles=["Managers"], channel=server.channels[0])
        for name, value in {"chips": "on", "startingChips": "1m", "turnTimeoutSec": 600}.items():
            await owner.slash("config", name=name, value=value)
    return standin, served, home


def source_of(stack, commit):
    """Returns the variables that make `upcard` run as it was at this commit."""
    folder = stack.enter_context(tempfile.TemporaryDirectory())
    archive = subprocess.check_output(
        ["git", "archive", commit, "src"], cwd=Path(__file__).parents[1]
    )
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    return {"PYTHONPATH": f"{folder}/src"}


async def start_upcard(stack, variables=None):
    standin, served, home = await serve(stack, variables)
    database = stack.enter_context(closing(sqlite3.connect(f"{home}/upcard.db")))

    def all_graded():
        return not database.execute("SELECT count(awaits_study) FROM rounds").fetchall()[0][0]

    return Contender(standin, served.process.pid, all_graded)


async def start_plain(stack, upcard):
    standin = await stack.enter_async_context(Discord(servers=SERVERS, lean=True))
    standin.commands = upcard.standin.commands
    sample = next(message for _, message in upcard.hands if "Hit" in message.labels)
    picture = os.urandom(round(statistics.mean(upcard.sizes)))
    shown = (sample.markdown.splitlines(), sample.alts[0], sample.labels[:3], picture)
    return Contender(standin, await start_process(stack, standin, plain_bot, *shown))


async def main(report, seconds, commit):
    async def warmed_up(contender):
        await contender.seat_players()
        await contender.take_turn(seconds)
        return contender

    async with AsyncExitStack() as stack:
        upcard = await warmed_up(await start_upcard(stack))
        earlier = await warmed_up(await start_upcard(stack, source_of(stack, commit)))
        plain = await warmed_up(await start_plain(stack, upcard))
        for contender in upcard, earlier, plain:
            contender.forget()
        for contender in (upcard, earlier, plain) * TURNS:
            await contender.take_turn(seconds)

    report.line("Plain discord.py", plain.summary())
    report.line(f"upcard at {commit}", earlier.summary())
    report.line("upcard", upcard.summary())
    report.line("Every decision graded", f"at most {max(upcard.lags):.1f} s after the last click")
    cost = (upcard.cpu / len(upcard.waits)) / (plain.cpu / len(plain.waits))
    report.line("CPU a click, against the plain bot's", f"{cost:.2f} times")
    share = statistics.median(upcard.rates) / statistics.median(plain.rates)
    report.line("Clicks a second, against the plain bot's", f"{share:.2f}", "0.5", share >= 0.5)
    cost = (upcard.cpu / len(upcard.waits)) / (earlier.cpu / len(earlier.waits))
    report.line(f"CPU a click, against {commit}'s", f"{cost:.2f} times")
    share = statistics.median(
        now / then for now, then in zip(upcard.rates, earlier.rates, strict=True)
    )
    report.line(f"Clicks a second, against {commit}'s", f"{share:.2f}", "0.8", share >= 0.8)


if __name__ == "__main__":
    with Report() as report:
        seconds = float(sys.argv[1]) if sys.argv[1:] else SECONDS
        asyncio.run(main(report, seconds, sys.argv[2] if sys.argv[2:] else EARLIER))
