"""Remembers a crowd that has just ended, since viewers of a delayed stream go on answering."""

from datetime import datetime, timedelta

from upcard.engine import Context, GameData, Table
from upcard.engine.model import Model

EXPECTED_FOR = timedelta(seconds=60)


class Ended(Model):
    table: str
    at: datetime


def _board(context: Context) -> str:
    return f"blackjack.crowdEnded/{context.channel}"


def note_end(table: Table, context: Context) -> GameData:
    return GameData(_board(context), "", Ended(table=table.id, at=context.now))


def just_ended(context: Context) -> Table | None:
    ended = context.lookup.game_data(_board(context), "", Ended)
    recent = ended and context.now - ended.at < EXPECTED_FOR
    return context.lookup.table(ended.table) if ended and recent else None
