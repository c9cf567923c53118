"""Holds a player's running totals. For any rounds, result = house edge + slips + luck."""

from operator import add
from typing import NamedTuple, Self

from msgspec import field
from msgspec.structs import astuple, replace

from upcard.engine.model import Mergeable, Model
from upcard.games.blackjack.coach.trend import Trend
from upcard.text.phrases import Number

DECISIONS_TO_RANK = 50
MOST_POINTS = 48
_SUMMED = (
    "rounds",
    "result",
    "luck",
    "decisions",
    "best",
    "given_away",
    "unchosen",
    "unchosen_cost",
)


class Grade(NamedTuple):
    """Holds the coach's figures for one seat's round, in initial bets."""

    result: float
    edge: float  # what perfect play expects: below zero
    costs: list[tuple[str, float]]  # the habit and cost of each decision that counts
    unchosen_costs: list[float]  # of each move made after a hint, or by running out of time
    stake: int
    chips: int  # won

    @property
    def slips(self) -> float:
        return sum(cost for _, cost in self.costs)

    @property
    def luck(self) -> float:
        return self.result - self.edge + self.slips + sum(self.unchosen_costs)


class Point(NamedTuple):
    rounds: int
    result: float
    expected: float  # the result without luck


class Sum(Model):
    """Holds some rounds' result and its causes, in chips or in bets. Losses are negative."""

    rounds: int = 0
    result: float = 0
    edge: float = 0
    slips: float = 0
    unchosen_slips: float = 0

    @property
    def expected(self) -> float:
        return self.edge + self.slips + self.unchosen_slips

    @property
    def point(self) -> Point:
        return Point(self.rounds, round(self.result, 2), round(self.expected, 2))


class History(Model):
    """Holds a chart's evenly spaced points. When it is full, every other one is dropped."""

    points: list[Point] = []
    stride: int = 1

    def add(self, point: Point) -> None:
        if not self.points or point.rounds - self.points[-1].rounds >= self.stride:
            self.points.append(point)
        if len(self.points) > MOST_POINTS:
            self.points, self.stride = self.points[::2], self.stride * 2


class Skill(Mergeable):
    # Of all rounds, in initial bets.
    rounds: int = 0
    result: float = 0
    luck: float = 0
    decisions: int = 0
    best: int = 0
    given_away: float = 0
    habits: dict[str, float] = {}  # what each kind of slip has cost
    run: int = 0  # of best moves
    best_run: int = 0
    unchosen: int = 0
    unchosen_cost: float = 0
    in_chips: Sum = field(default_factory=Sum)  # of the rounds with a stake
    history: History = field(default_factory=History)  # of `main_sum`
    trend: Trend = field(default_factory=Trend)

    @property
    def per_hundred(self) -> float:
        return 100 * self.given_away / (self.decisions or 1)

    @property
    def best_share(self) -> Number:
        return Number(100 * self.best / (self.decisions or 1))

    @property
    def score(self) -> float | None:
        return -self.per_hundred if self.decisions >= DECISIONS_TO_RANK else None

    @property
    def in_bets(self) -> Sum:
        return Sum(
            rounds=self.rounds,
            result=self.result,
            edge=self.result - self.luck + self.given_away + self.unchosen_cost,
            slips=-self.given_away,
            unchosen_slips=-self.unchosen_cost,
        )

    @property
    def main_sum(self) -> Sum:
        return self.in_chips if self.in_chips.rounds else self.in_bets

    def add(self, seat: Grade) -> None:
        if seat.stake and not self.in_chips.rounds:
            self.history = History()
        self.history.add((self.in_chips if seat.stake else self.main_sum).point)

        self.rounds += 1
        self.result += seat.result
        self.luck += seat.luck
        self.unchosen += len(seat.unchosen_costs)
        self.unchosen_cost += sum(seat.unchosen_costs)
        for habit, cost in seat.costs:
            self.decisions += 1
            self.given_away += cost
            self.trend.add(is_best=not cost)
            self.run = 0 if cost else self.run + 1
            self.best_run = max(self.best_run, self.run)
            if cost:
                self.habits[habit] = self.habits.get(habit, 0) + cost
            else:
                self.best += 1
        if seat.stake:
            self.in_chips.rounds += 1
            self.in_chips.result += seat.chips
            self.in_chips.edge += seat.edge * seat.stake
            self.in_chips.slips -= seat.slips * seat.stake
            self.in_chips.unchosen_slips -= sum(seat.unchosen_costs) * seat.stake

    def merged(self, other: Self) -> Self:
        """Adds two players' totals. Their histories cannot be interleaved, so the longer stays."""
        longer = max((self, other), key=lambda each: (each.in_chips.rounds, each.rounds))
        sums = {name: getattr(self, name) + getattr(other, name) for name in _SUMMED}
        habits = {
            habit: self.habits.get(habit, 0) + other.habits.get(habit, 0)
            for habit in self.habits | other.habits
        }
        in_chips = Sum(*map(add, astuple(self.in_chips), astuple(other.in_chips)))
        sums["best_run"] = max(self.best_run, other.best_run)
        return replace(longer, **sums, habits=habits, in_chips=in_chips)

    def points(self) -> list[Point]:
        """Returns the chart's points, up to the latest round."""
        now = self.main_sum.point
        return [*(point for point in self.history.points if point.rounds < now.rounds), now]
