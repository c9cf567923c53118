"""Decides which set a rival finds on a board, and how long that takes it."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from random import Random
from typing import Self

from upcard.engine.model import Model
from upcard.games.setgame.board import Board
from upcard.games.setgame.cards import Card, differences

MEDIAN_SECONDS = {"easy": 40.0, "medium": 18.0, "hard": 7.0}
MIRROR = "me"  # the level that plays at the asker's own pace
LEVELS = (*MEDIAN_SECONDS, MIRROR)

QUICKEST_SECONDS = 1.5
# How long a set takes to spot, by the number of attributes in which its cards differ.
_EFFORT = {1: 1.0, 2: 1.35, 3: 1.8, 4: 2.4}
_LUCK = 0.45  # the spread of a time's logarithm
# The median of `_spot` over whole games, which `python -m benchmarks.rivals` checks.
_USUAL_EFFORT = {"normal": 1.2, "sprint": 1.17, "junior": 0.94, "chain": 1.18, "ultra": 0.95}


def _spot(board: Board, rng: Random) -> tuple[float, Sequence[Card]]:
    """Lets the board's sets race to be noticed, so that a board with more of them goes quicker."""
    return min(
        (_EFFORT[differences(claim)] * rng.lognormvariate(0, _LUCK), claim)
        for claim in board.rules.claims(board.cards, board.last_set)
    )


class Rival(Model, kw_only=True):
    level: str
    pace: float  # its median seconds for a set
    # Fixed when a board appears, so that nothing a player does hurries or delays it. No screen
    # shows them.
    cards: list[Card] = []
    seconds: float = 0
    looks_from: datetime

    @classmethod
    def facing(cls, board: Board, level: str, pace: float, now: datetime, rng: Random) -> Self:
        rival = cls(level=level, pace=pace, looks_from=now)
        rival.look_at(board, now, rng)
        return rival

    def look_at(self, board: Board, now: datetime, rng: Random) -> None:
        """Chooses its set and its time on a new board, which must hold a set."""
        effort, claim = _spot(board, rng)
        self.seconds = max(self.pace * effort / _USUAL_EFFORT[board.mode], QUICKEST_SECONDS)
        self.cards, self.looks_from = sorted(claim), now

    @property
    def finds_at(self) -> datetime:
        return self.looks_from + timedelta(seconds=self.seconds)
