"""The scripts' generated types say what the server really sends."""

import json
import subprocess
import sys
from pathlib import Path
from typing import get_args

import msgspec

from upcard.engine.screen import Page
from upcard.surfaces.web.frame_types import OverlayFrame, RoomFrame
from upcard.text.phrases import Mention

ROOT = Path(__file__).parents[2]


def test_the_committed_types_are_current():
    made = subprocess.check_output(
        [sys.executable, ROOT / "scripts/generate-types", "--print"], text=True
    )
    committed = (ROOT / "types/server.d.ts").read_text("utf-8")
    assert committed == made, "Run: scripts/uv run scripts/generate-types"


async def test_real_frames_have_exactly_the_declared_fields(serve):
    host = await serve("TS 9D TH 8C", turnTimeoutSec=600)
    ana, overlay = await host.player("Ana"), await host.watcher()
    await ana.say("bj 100")
    await overlay.frame("view", lambda frame: frame["tables"])
    for line in ("hint", "stand", "review", "verify", "ranking", "newgame", "crowd 100"):
        await ana.say(line)
    await ana.frame("view", lambda frame: len(frame["tables"]) == 3)
    await ana.say("", talk="Hello")
    assert {json.loads(text)["type"] for text in ana.received} >= {"history", "talk", "clock"}
    for line, union in ((ana, RoomFrame), (overlay, OverlayFrame)):
        shapes = {get_args(each.__annotations__["type"])[0]: each for each in get_args(union)}
        for frame in map(json.loads, line.received):
            # Converting drops any field that is not declared.
            assert msgspec.convert(frame, shapes[frame["type"]]) == frame


def test_a_mention_on_a_page_is_sent_as_text():
    page = Page(Mention("<#7>", "#tables"), [])
    assert page.as_json(lambda mention: mention.plain)["title"] == "#tables"
