"""Makes the frame of an overlay's tables and replies."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from upcard.features.breaks.overlay_clearing import read_overlay
from upcard.features.breaks.state import Break
from upcard.features.overlay_answers.view import (
    Answered,
    as_shown,
    other_chats,
    with_answered_chats,
)
from upcard.runtime.batch import Batch
from upcard.runtime.messages import Update
from upcard.runtime.runtime import Runtime
from upcard.surfaces.web import frames


class OverlayView(NamedTuple):
    frame: bytes = b""
    answered: Mapping[str, int] = {}  # how far it shows each chat that it answers for


async def read_view(runtime: Runtime, channel: str) -> OverlayView:
    (own, running), answered = await runtime.look(partial(_read, channel))
    games, link = runtime.services.games, runtime.services.overlay_link
    tables = [
        frames.for_player(frames.table(view, games, as_shown(voice, channel, own.settings)), None)
        for view, voice in answered.tables
    ]
    replies = [
        {"at": round(reply.at.timestamp() * 1000), "text": reply.text}
        for reply in link.replies(answered.sequences)
    ]
    ends = round(running.ends_at.timestamp() * 1000) if running and running.ends_at else None
    frame = frames.encode(
        "view",
        speech=frames.speech(own.voice),
        tables=tables,
        on_break={"ends": ends} if running else None,
        replies=replies,
    )
    return OverlayView(frame, answered.sequences)


def _read(channel: str, batch: Batch) -> tuple[tuple[Update, Break | None], Answered]:
    own = read_overlay(channel, batch)
    others = [read_overlay(each, batch)[0] for each in other_chats(channel, batch)]
    return own, with_answered_chats(own[0], others, batch)
