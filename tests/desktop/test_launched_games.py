"""Both games on both stand-ins, through an upcard that the real uv sets up as each launcher asks.

scripts/test-windows does the same through start-windows.cmd itself.
"""

import asyncio
import os
import platform
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.launched import ROOT, extract, play_both_games, standing_in
from tests.support.program import environment
from tests.support.terminal import Terminal

OPTIONS = ("--port", 0, "--no-browser")


def as_on_a_mac(folder, variables):
    """This launcher goes through scripts/run, which is Linux's."""
    return Terminal(folder / "start-mac.command", *OPTIONS, env=variables)


def as_on_windows(folder, variables):
    """Runs the launcher's own lines, with this system's name and paths in place of Windows'."""
    batch = (folder / "start-windows.cmd").read_text().replace("\\", "/")
    ours = f"-any-{platform.machine().replace('arm64', 'aarch64')}"
    batch = batch.replace("-windows-x86_64-none", ours).replace("Scripts/python.exe", "bin/python")
    batch = batch.replace("%root%", f"{folder}/").replace("%quiet%", "--quiet")
    variables = variables | dict(re.findall(r'(?m)^set "([A-Z_]+)=(.*)"$', batch))
    sync = shlex.split(re.search(r'"%uv%" (sync .*) <nul', batch)[1])
    subprocess.run([folder / "scripts" / "uv", *sync], env=variables, check=True)
    assert not list(folder.glob(".venv/lib/*/site-packages/*upcard*"))
    serve = shlex.split(re.search(r".* -m upcard serve .*", batch)[0])
    return Terminal(*serve, *OPTIONS, env=variables)


@pytest.mark.parametrize("launch", [as_on_a_mac, as_on_windows])
async def test_both_games_are_played_to_the_end_on_discord_and_twitch(launch, tmp_path):
    folder = extract(tmp_path)
    # The uv and the Python that run these tests, so that neither is fetched.
    found_first = (ROOT / ".tools" / "bin", Path(sys.base_prefix) / "bin", os.environ["PATH"])
    quick = {"PATH": os.pathsep.join(map(str, found_first)), "UV_COMPILE_BYTECODE": "false"}
    async with standing_in(tmp_path / "home") as (discord, twitch, addresses):
        variables = environment(addresses | quick)
        variables.pop("PYTHONPATH", None)
        with await asyncio.to_thread(launch, folder, variables) as window:
            await play_both_games(window, discord, twitch)
            window.type("\x03")
            assert await asyncio.to_thread(window.ended) == 0, window.screen
            assert "Traceback" not in window.screen
