"""Defines what a game tracks over time: badges, the week's scores, titles and figures."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any, NamedTuple, Self

from upcard.engine.context import Lookup
from upcard.engine.history import Record, Result
from upcard.engine.model import Mergeable, Model
from upcard.engine.screen import Figure
from upcard.engine.step import Step
from upcard.text.phrases import Value

WEEKS_WON = "weeksWon"  # a tally that the runtime keeps for every game


class Tallies(Mergeable):
    """Holds one player's counts in one game, from which their badges follow."""

    totals: dict[str, int] = {}
    bests: dict[str, int] = {}
    runs: dict[str, int] = {}  # those still going; the longest of each is among the bests
    times: dict[str, float] = {}  # the quickest, in seconds
    complete: bool = False  # every earlier round has been counted
    untold: list[str] = []  # badges earned while there was no result to announce them in

    def of(self, name: str) -> int:
        return self.totals.get(name) or self.bests.get(name, 0)

    def add(self, name: str, amount: int = 1) -> None:
        if amount:
            self.totals[name] = self.totals.get(name, 0) + amount

    def reach(self, name: str, value: int) -> None:
        if value > self.bests.get(name, 0):
            self.bests[name] = value

    def run(self, name: str, *, goes_on: bool) -> None:
        self.runs[name] = self.runs.get(name, 0) + 1 if goes_on else 0
        self.reach(name, self.runs[name])

    def time(self, name: str, seconds: float) -> None:
        self.times[name] = min(seconds, self.times.get(name, seconds))

    def merged(self, other: Self) -> Self:
        """Combines two tallies and marks them incomplete, so that history is counted again."""
        both = type(self)(
            totals=dict(Counter(self.totals) + Counter(other.totals)),
            bests=dict(Counter(self.bests) | Counter(other.bests)),
            runs=dict(Counter(self.runs) | Counter(other.runs)),
        )
        for name, seconds in (*self.times.items(), *other.times.items()):
            both.time(name, seconds)
        return both


class Badge(NamedTuple):
    """Describes a badge, earned once `tally` reaches `goal`. Its words are `badge.<name>[.how]`."""

    name: str
    sign: str  # on its medal: a suit's letter, a sign of `graphics.symbols`, or a few characters
    tally: str
    goal: int = 1


class Title(NamedTuple):
    player: str
    at: datetime  # the same for all who shared it
    shared_by: int
    name: Value  # what was won
    score: Value


@dataclass(frozen=True)
class GameProgress:
    badges: Sequence[Badge]
    read_round: Callable[[str], Any]  # a stored round's JSON, as its record's `data`
    # Adds a round to one player's tallies, given their place in its results and their result.
    count: Callable[[Any, int, Result, Tallies], None]
    # What each result adds to its player's week; None leaves them out of it.
    week_scores: Callable[[Any, Sequence[Result]], Iterable[int | None]]
    week_words: Callable[[int], Value]  # a week's score; the word `week.<game>` heads its ranking
    figures: Callable[[Lookup, str, Tallies], Iterable[Figure]]  # for a player's profile
    # Boards whose rows can set a best: the rows' model, and what to note. `name/` is a family.
    boards: Mapping[str, tuple[type[Model], Callable[[Any, Tallies], None]]] = field(
        default_factory=dict
    )
    # Its own titles: one player's, or with None the latest of the community's.
    titles: Callable[[Lookup, str | None], Iterable[Title]] | None = None
    pays_week_scores: bool = False  # each point of one earns `setChips`
    solved_puzzle: Callable[[Step], date | None] | None = None  # which earns `puzzleChips`

    def scores_in(self, record: Record) -> dict[str, int]:
        """Returns what a finished round adds to each player's week."""
        scored = zip(record.results, self.week_scores(record.data, record.results), strict=True)
        return {each.player: score for each, score in scored if each.player and score is not None}
