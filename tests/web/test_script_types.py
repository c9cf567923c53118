"""The scripts' generated types say what the server really sends."""

import json
import subprocess
import sys
from pathlib import Path
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from upcard.engine.screen import Page
from upcard.surfaces.web.frame_types import OverlayFrame, RoomFrame
from upcard.text.phrases import Mention

ROOT = Path(__file__).parents[2]


def fits(value, hint):
    origin, inner = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        return any(fits(value, each) for each in inner)
    if origin is Literal:
        return value in inner
    if origin in (list, dict):
        items = value.values() if isinstance(value, dict) else value
        return isinstance(value, origin) and all(fits(item, inner[-1]) for item in items)
    if is_typeddict(hint):
        hints = get_type_hints(hint)
        has_fields = isinstance(value, dict) and hint.__required_keys__ <= set(value) <= set(hints)
        return has_fields and all(fits(value[name], hints[name]) for name in value)
    return hint is Any or isinstance(value, hint)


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
        assert [text for text in line.received if not fits(json.loads(text), union)] == []


def test_a_mention_on_a_page_is_sent_as_text():
    page = Page(Mention("<#7>", "#tables"), [])
    assert page.as_json(lambda mention: mention.plain)["title"] == "#tables"
