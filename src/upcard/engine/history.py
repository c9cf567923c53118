"""Defines the records of finished rounds, which are stored for good."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from msgspec import Struct

from upcard.engine.model import Model


@dataclass(slots=True)
class Result:
    player: str | None  # None once they have asked to be forgotten
    score: int = 0  # the game's own measure: chips won, sets found
    win_points: int | None = None  # None in a game that is not played for them
    net_halves: int = 0
    trace: str | None = None  # anything else that could identify them; erased with the id


@dataclass(slots=True)
class Record:
    """Holds a finished round. `data` refers to players only by their place in `results`."""

    data: Model
    results: Sequence[Result]
    number: int | None = None  # in a game whose rounds have public ids
    needs_analysis: bool = False


class PastRound(Struct):
    id: int
    game: str
    number: int | None
    ended_at: datetime
    data: str  # JSON
    results: Sequence[Result]
    position: int = 0  # in `results`, of the player whose last round was asked for
