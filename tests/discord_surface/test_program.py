"""The real program against the stand-in: signing in, checking, being killed, and shards."""

import asyncio
import os
import re
import signal
import stat
import subprocess
from contextlib import ExitStack, closing
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.discord_surface import world
from tests.discord_surface.limits import Refused
from tests.support.program import NOWHERE, UPCARD, Served, until, upcard
from upcard.errors import UserError
from upcard.store import log, wallets
from upcard.store.upgrade import open_database

BAD_TOKEN = "MTIz.not-the-token"


async def run(*args, input="", env):
    done = await asyncio.to_thread(upcard, *args, input=input, env=env)
    done.output = done.stdout + done.stderr
    assert "Traceback" not in done.output
    return done


async def connected(served, times=1):
    await until(lambda: served.output.count("Discord: connected as Dealer") == times, 60)


def assert_clean(discord, served):
    assert "Traceback" not in served.output
    assert not [t for t in (discord.token, *discord.interactions) if t in served.output]


async def hand_in_play(person, **options):
    """Cards are random here, and a natural ends a round at once."""
    table = await person.slash("blackjack", **options).shown()
    while "Stand" not in table.labels:
        await person.click(table, "Play again").shown()
    return table


async def test_login_saves_the_token_and_doctor_then_finds_all_well(discord, tmp_path):
    env = discord.addresses | {"UPCARD_DISCORD_TOKEN": ""}
    done = await run("login", "discord", input=f'\ufeff "Bot {discord.token}"\r\n', env=env)
    assert (done.returncode, done.stderr) == (0, "")
    invite = parse_qs(urlsplit(re.search(r"https://\S+authorize\S+", done.stdout)[0]).query)
    assert invite == {
        "client_id": [discord.bot.id],
        "scope": ["bot applications.commands"],
        "permissions": [str(world.USUAL)],
    }
    assert stat.S_IMODE((tmp_path / "home" / "discord.json").stat().st_mode) == 0o600

    checked = await run("doctor", env=env)
    assert checked.returncode == 0
    assert "✓ Signed in as Dealer." in checked.stdout
    assert "✓ It has its permissions" in checked.stdout
    assert discord.token not in done.output + checked.output
    assert discord.gateway.identified == 0


@pytest.mark.parametrize(
    ("typed", "reachable", "cause"),
    [
        (BAD_TOKEN, True, "does not accept the token"),
        ("tökén with spaces", True, "does not accept the token"),
        ("", True, "No token was given"),
        (BAD_TOKEN, False, "Cannot reach Discord"),
    ],
)
async def test_a_failed_login_is_one_line_and_saves_nothing(
    discord, tmp_path, typed, reachable, cause
):
    env = discord.addresses if reachable else NOWHERE
    done = await run("login", "discord", input=typed + "\n", env=env)
    (line,) = done.output.splitlines()
    assert (done.returncode, cause in line) == (1, True)
    assert BAD_TOKEN not in line
    assert not list(tmp_path.glob("home/*"))


def test_one_ctrl_c_ends_the_prompt_for_the_token():
    pty = pytest.importorskip("pty")
    with ExitStack() as stack:
        _, terminal = (stack.enter_context(os.fdopen(end)) for end in pty.openpty())
        process = subprocess.Popen(
            [*UPCARD, "login", "discord"],
            stdin=terminal,
            stderr=subprocess.PIPE,
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        stack.enter_context(process)
        stack.callback(process.kill)
        assert process.stderr.read(15) == b"Paste the token"
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 130


async def test_a_bad_token_ends_doctor_and_serve_with_one_line(discord):
    env = discord.env | {"UPCARD_DISCORD_TOKEN": BAD_TOKEN}
    for command in ("doctor",), ("serve", "--port", 0):
        done = await run(*command, env=env)
        assert (done.returncode, done.output.count("does not accept the token")) == (1, 1)
        assert BAD_TOKEN not in done.output
    assert (discord.calls["me"], discord.gateway.identified) == (2, 0)


@pytest.mark.parametrize("scene", [{"reads_messages": False}])
async def test_doctor_names_each_fault_and_its_cure(discord):
    server = discord.servers[0]
    server.roles["@everyone"] = world.Role(server.id, world.USUAL & ~world.ATTACH)
    discord.endpoint_url = "https://elsewhere.test/"
    done = await run("doctor", env=discord.env)
    assert (done.returncode, done.stderr) == (1, "")
    assert "✗ In Server 0 the bot lacks: Attach Files." in done.stdout
    assert "Empty Interactions Endpoint URL" in done.stdout
    assert "switch on Message Content Intent" in done.stdout


@pytest.mark.parametrize(
    ("code", "cause"), [(4004, "the token"), (4011, "--shard-count"), (4014, "Message Content")]
)
async def test_a_gateway_that_refuses_is_not_asked_again(discord, start, code, cause):
    discord.gateway.closes_with = code
    bot = await start(wait=False)
    with pytest.raises(UserError, match=cause):
        await bot.running
    assert discord.gateway.identified == 1


async def test_the_old_buttons_finish_a_round_after_a_kill(discord, tmp_path):
    url = f"sqlite:///{tmp_path}/upcard.db"

    def read(work):
        with closing(open_database(url)) as database, database.reading() as transaction:
            return work(transaction)

    async with Served(discord.env | {"UPCARD_DATABASE_URL": url}) as served:
        await connected(served)
        ana, bob = discord.person("ana", roles=["Managers"]), discord.person("bob")
        for name, value in {"chips": "on", "turnTimeoutSec": 600}.items():
            await ana.slash("config", name=name, value=value).shown()
        board = await bob.slash("newgame").shown()
        (_, first), (_, second), *_ = board.buttons
        await bob.press(board, first).shown()
        table = await hand_in_play(ana, bet=100)
        await until(lambda: not read(log.undelivered))
        stand, posts = table.button("Stand"), list(discord.channel.posts)

        await served.kill()
        await served.start()
        await connected(served, 2)
        await ana.press(table, stand).shown()
        await until(lambda: table.labels == ["Play again"])
        await bob.press(board, second).shown()
        await until(lambda: "bob picked 1, 2" in board.text)
        assert await served.terminate() == 0

    assert discord.channel.posts == posts
    assert_clean(discord, served)
    who = (f"discord:{discord.servers[0].id}", f"discord:{ana.user.id}")
    assert f"Now {read(lambda t: wallets.balance(t, *who)):,}." in table.text
    assert not read(wallets.mismatches)


async def test_sigterm_finishes_what_is_in_hand(discord):
    async with Served(discord.env) as served:
        await connected(served)
        ana = discord.person("ana")
        table = await hand_in_play(ana)

        async def stop_and_fail(_):
            served.process.terminate()
            await asyncio.sleep(0.5)
            raise Refused(503, 0, "Service Unavailable")

        discord.faults = {"edit": stop_and_fail}
        ana.type("!stand")
        assert await served.ended() == 0
    assert table.labels == ["Play again"]
    assert discord.calls["edit"] == 2
    assert_clean(discord, served)


@pytest.mark.parametrize("scene", [{"servers": 2}])
async def test_two_sharded_processes_fire_each_deadline_once(discord, postgres_server):
    env = discord.env | {"UPCARD_DATABASE_URL": postgres_server.new_database()}
    shards = [Served(env, ("--shard-ids", str(n), "--shard-count", "2")) for n in (0, 1)]

    async def time_out(server):
        ana = discord.person("ana", roles=["Managers"], channel=server.channels[0])
        await ana.slash("config", name="turnTimeoutSec", value=5).shown()
        table = await hand_in_play(ana)
        writes = table.writes
        await until(lambda: "ran out of time" in table.text)
        return table, writes

    try:
        await asyncio.gather(*(served.start() for served in shards))
        await asyncio.gather(*map(connected, shards))
        assert sorted(session.shard for session in discord.gateway.connected) == [[0, 2], [1, 2]]
        played = await asyncio.gather(*map(time_out, discord.servers))
        assert [await served.terminate() for served in shards] == [0, 0]
    finally:
        await asyncio.gather(*(served.kill() for served in shards if served.process))

    assert [table.text.count("ran out of time") for table, _ in played] == [1, 1]
    assert [table.writes - writes for table, writes in played] == [1, 1]
    assert (discord.calls["edit"], discord.calls["post"]) == (2, 0)
    for served in shards:
        assert_clean(discord, served)
