"""Streamer.bot's own client accepts the stand-in, which keeps it honest. `npm ci` installs it."""

import asyncio
import json
import shutil
from pathlib import Path

import pytest

from tests.streamerbot.standin import PASSWORD, user_id

HERE = Path(__file__).parent
pytestmark = pytest.mark.skipif(
    not (shutil.which("node") and (HERE.parents[1] / "node_modules/@streamerbot").exists()),
    reason="Streamer.bot's client is not installed: run `npm ci`",
)


async def run_client(bot, password):
    pipes = {"stdout": asyncio.subprocess.PIPE, "stderr": asyncio.subprocess.PIPE}
    script = HERE / "official_client.mjs"
    node = await asyncio.create_subprocess_exec("node", script, str(bot.port), password, **pipes)
    try:
        printed, complaint = await asyncio.wait_for(node.communicate(), 60)
    finally:
        if node.returncode is None:
            node.kill()
    return node.returncode, printed.decode(), complaint.decode()


async def test_it_signs_in_subscribes_writes_and_hears_the_echo(streamerbot):
    status, printed, complaint = await run_client(streamerbot, PASSWORD)
    assert status == 0, complaint
    seen = json.loads(printed)
    assert seen["platforms"]["youtube"]["broadcastUserId"] == user_id("youtube", "streamer")
    assert seen["heard"]["youtube"]["data"]["message"] == "hello, youtube"
    assert seen["heard"]["kick"]["data"]["text"] == "hello, kick"
    assert (seen["heard"]["kick"]["status"], seen["count"]) == ("ok", 1)


async def test_it_is_refused_with_a_wrong_password(streamerbot):
    status, _, _ = await run_client(streamerbot, "a guess")
    assert status != 0
    assert streamerbot.requested == []
