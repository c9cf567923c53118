"""Defines a SET game's snapshot."""

from collections.abc import Callable, Iterable
from datetime import datetime, timedelta
from typing import Literal

from upcard.engine import Table
from upcard.engine.model import Model
from upcard.engine.table import Slot
from upcard.games.setgame.board import Board
from upcard.games.setgame.cards import Card

IDLE = timedelta(minutes=10)
IDLE_WARNING = timedelta(minutes=1)  # the last part of IDLE


class Found(Model):
    cards: list[Card]  # sorted
    at: datetime
    players: list[str]  # the first to claim it, then those within the grace
    step: int = 0  # the table's first without these cards


class RatingChange(Model):
    rating: float  # afterwards
    change: float


class SetTable(Table, kw_only=True):
    kind: Literal["game"] = "game"
    board: Board
    starter: str
    started_at: datetime
    active_at: datetime
    # The settings that it started with.
    lockout_seconds: int
    penalty: bool
    grace_seconds: int
    hints: bool

    scores: dict[str, int] = {}  # of everyone who has made a claim, even too late
    found: list[Found] = []
    picks: dict[str, list[Card]] = {}
    locked_until: dict[str, datetime] = {}
    marked: list[Card] = []  # by hints, since the last set
    hinted: bool = False
    ends_at: datetime | None = None  # the last set is taken, and its grace is running
    closes_at: datetime | None = None  # the players have been warned that it is idle
    # Who lost a race, and at which step. Their picks on a board from before it are too late.
    outrun_at: dict[str, int] = {}
    rating_changes: dict[str, RatingChange] = {}  # once it is over

    def slot(self) -> Slot:
        return "shared"

    def deadline(self) -> datetime:
        return self.ends_at or self.closes_at or self.active_at + IDLE - IDLE_WARNING

    def resume(self, now: datetime) -> None:
        if now < self.active_at:
            self._move_back(self.active_at - now)
        self.note_activity(now)

    def _move_back(self, by: timedelta) -> None:
        """Follows a clock that was set back, so that no wait grows."""
        self.started_at -= by
        self.ends_at = self.ends_at and self.ends_at - by
        self.locked_until = {player: until - by for player, until in self.locked_until.items()}
        for found in self.found:
            found.at -= by

    def note_activity(self, now: datetime) -> None:
        self.active_at, self.closes_at = now, None

    def people(self) -> Iterable[str]:
        return {*self.scores, *self.picks}

    def is_played_in(self, outlet: str, plays_there: Callable[[str], bool]) -> bool:
        return any(map(plays_there, filter(None, (self.starter, *self.people()))))

    def awaiting_results(self) -> Iterable[str]:
        return self.scores

    def sets_of(self, player: str) -> int:
        return sum(player in found.players for found in self.found)
