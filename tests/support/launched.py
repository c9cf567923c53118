"""Plays both games on Discord and Twitch through an upcard that a launcher has started."""

import asyncio
import json
import re
import shutil
from contextlib import asynccontextmanager
from pathlib import Path
from types import SimpleNamespace

from tests.discord_surface.standin import Discord
from tests.discord_surface.test_program import hand_in_play
from tests.discord_surface.test_set import claims_on
from tests.support import sets
from tests.support.program import until
from tests.twitch.standin import Twitch
from tests.twitch.test_serving import ask, cards_in, open_a_hand

ROOT = Path(__file__).parents[2]
FEWEST_SETS = 21  # any 21 cards hold a set


def extract(parent):
    """Returns a program folder as someone has extracted it, with nothing set up."""
    folder = parent / "Área de Trabalho" / "upcard (1)"
    shutil.copytree(ROOT / "src", folder / "src", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copytree(ROOT / "scripts", folder / "scripts")
    launchers = ("start-windows.cmd", "start-mac.command")
    for name in (*launchers, "pyproject.toml", "uv.lock", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    return folder


@asynccontextmanager
async def standing_in(home):
    """Yields both stand-ins and the variables that lead to them. Each sign-in is saved."""
    async with Discord(window=0.25) as discord, Twitch() as twitch:
        twitch.badges["streamer"] = "moderator"
        variables = twitch.signed_in(home) | discord.addresses
        (home / "discord.json").write_text(json.dumps({"token": discord.token}))
        yield discord, twitch, variables
    assert discord.broken == discord.unanswered == twitch.rules.broken == []


async def play_both_games(window, discord, twitch):
    """Waits for the launcher in this terminal, then plays a hand and a game of SET on each."""
    outcome = "Discord: connected as|Traceback|could not be set up"
    found = await asyncio.to_thread(window.expect, outcome, 200)
    assert found[0].startswith("Discord"), window.screen
    await twitch.listening()
    await asyncio.gather(_play_on_discord(discord), _play_on_twitch(twitch))


async def _play_on_discord(discord):
    ana = discord.person("ana", roles=["Managers"])
    await ana.slash("config", name="chips", value="on").shown()
    table = await hand_in_play(ana, bet=100)
    assert table.files[0].content.startswith(b"\x89PNG")
    await ana.click(table, "Stand").shown()
    await until(lambda: table.labels[:1] == ["Play again"])
    assert "Now " in table.text

    board, found = await ana.slash("newgame").shown(), 0
    while before := board.labels and board.alts:
        for card in claims_on(board)[0]:
            await ana.press(board, card.button)
        await until(lambda before=before: board.alts != before)
        found += 1
    assert found >= FEWEST_SETS
    assert re.search("Game #[12] is over", board.text), board.text  # Twitch's may be the first


async def _play_on_twitch(twitch):
    await open_a_hand(twitch, "bo")
    await ask(twitch, "bo", "!stand", "bo .*Now ")

    await twitch.say("streamer", "!config setGraceSec 0")
    board, said, found = cards_in(await ask(twitch, "cy", "!newgame", "12: ")), "", 0
    while "is over" not in said:
        claim = next(sets.labels(SimpleNamespace(cards=board)))
        said = await ask(twitch, "cy", f"!set {sets.typed(claim)}", "cy finds a set")
        board = [card for card in board if card.label not in claim] + cards_in(said)
        found += 1
    assert found >= FEWEST_SETS
