"""Defines a SET game's snapshot."""

from collections import Counter
from collections.abc import Callable, Iterable
from datetime import datetime, timedelta
from typing import Literal

from upcard.engine import Table
from upcard.engine.model import Model
from upcard.engine.table import Slot
from upcard.games.setgame.board import Board
from upcard.games.setgame.cards import Card
from upcard.games.setgame.rivals.search import Rival

IDLE = timedelta(minutes=10)
IDLE_WARNING = timedelta(minutes=1)  # the last part of IDLE


class Found(Model):
    cards: list[Card]  # sorted
    at: datetime
    players: list[str]  # the first to claim it, then those within the grace
    step: int = 0  # the table's first without these cards
    by_rival: bool = False  # the computer was first, so `players` came within the grace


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
    new_bests: list[str] = []  # who beat their own best time, once it is over
    cancelled: bool = False
    rival: Rival | None = None
    time_up_at: datetime | None = None  # in a sprint
    for_break: bool = False
    last_of_break: bool = False

    def slot(self) -> Slot:
        return "shared"

    def deadline(self) -> datetime:
        if self.ends_at:
            return self.ends_at
        end = self.time_up_at or self.closes_at or self.active_at + IDLE - IDLE_WARNING
        return min(end, self.rival.finds_at) if self.rival else end

    def is_rivals_turn(self) -> bool:
        """Tells whether the deadline is the moment at which the rival finds its set."""
        return bool(self.rival and not self.ends_at and self.deadline() == self.rival.finds_at)

    def resume(self, now: datetime) -> None:
        last_move = max(self.active_at, self.found[-1].at) if self.found else self.active_at
        if now < last_move:
            self._move_back(last_move - now)
        # A sprint keeps the time that it had left, and the rival starts its search again.
        self.time_up_at = self.time_up_at and self.time_up_at + (now - last_move)
        if self.rival:
            self.rival.looks_from = now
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

    def player_sets(self) -> Counter[str]:
        """Returns the number of sets of each player who has found any."""
        return Counter(player for found in self.found for player in found.players)

    def rival_sets(self) -> int:
        return sum(found.by_rival for found in self.found)

    def is_decided(self) -> bool:
        """Tells whether no set is left, or someone has reached a sprint's goal."""
        goal = self.board.rules.goal
        if goal and max([self.rival_sets(), *self.player_sets().values()]) >= goal:
            return True
        return self.board.find_claim() is None
