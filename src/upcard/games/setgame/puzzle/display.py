"""Puts the day's cards on a channel's overlay, for a moderator's `puzzle` or a scheduled post."""

import hashlib
from datetime import date, datetime, timedelta
from typing import Literal

from upcard.engine import Context, Table
from upcard.engine.screen import Screen, Text
from upcard.engine.table import Audience
from upcard.games.setgame.puzzle.cards import scenes_of
from upcard.games.setgame.scene import PuzzleScene
from upcard.games.setgame.screen import picture_of
from upcard.text.phrases import say

ON_SHOW_FOR = timedelta(minutes=5)


class PuzzleDisplay(Table, kw_only=True):
    kind: Literal["puzzle"] = "puzzle"
    day: date
    until: datetime

    def slot(self) -> None:
        return None

    def audience(self) -> Audience:
        return "overlay"

    def deadline(self) -> datetime:
        return self.until

    def resume(self, now: datetime) -> None:
        """Does nothing after an outage, as nobody loses anything when the display goes."""


def keep_showing(context: Context) -> PuzzleDisplay:
    table_id = hashlib.sha256(f"puzzle {context.channel}".encode()).hexdigest()[:16]
    before = context.lookup.table(table_id)
    return PuzzleDisplay(
        id=table_id,
        step=before.step + 1 if before else 1,
        day=context.now.date(),
        until=context.now + ON_SHOW_FOR,
    )


def screen(display: PuzzleDisplay) -> Screen:
    day, cards = display.day.isoformat(), scenes_of(display.day)
    blocks = (
        Text(say("puzzle.title", day=day), "title"),
        picture_of(cards),
        Text(say("puzzle.invite")),
    )
    return Screen(blocks, PuzzleScene(day=day, cards=cards), "set")
