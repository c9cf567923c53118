"""Remembers which hands a player knows, and chooses the one to ask next."""

import random
from collections.abc import Sequence
from typing import Literal, Self

from msgspec import field
from msgspec.structs import replace

from upcard.engine import Context, GameData
from upcard.engine.model import Mergeable, Model
from upcard.games.blackjack.coach.totals import Grade
from upcard.games.blackjack.coach.trend import Trend
from upcard.games.blackjack.practice.cells import CELLS, Cell, Kind, cell_of_total
from upcard.games.blackjack.practice.strategy import Strategy
from upcard.games.blackjack.rules.cards import Card
from upcard.games.blackjack.rules.options import Move

BOARD = "blackjack.practice"
LESSON_LENGTH = 10
# How many hands later a cell comes back, by how often it has been answered right in a row.
INTERVALS = (3, 8, 20, 50, 120, 300)
MASTERED_AT = 3
# How likely a cell is to be asked, against one that is new and takes some thought.
_OBVIOUS, _MASTERED_AND_DUE, _NOT_DUE = 0.08, 0.1, 0.001

Mark = Literal["none", "slip", "mastered"]


class Memory(Model):
    run: int = 0  # of right answers. A cell that was never missed starts as mastered.
    due: int = 0  # as `Learner.dealt`
    missed: bool = False
    learnt: Move | None = None  # the chart's move at the last right answer


class Lesson(Model):
    kind: Kind | None  # None mixes them
    outlet: str  # where a typed move answers it
    held: tuple[Card, ...]
    upcard: Card
    results: list[bool] = []


class Learner(Mergeable):
    dealt: int = 0  # hands in drills, ever
    cells: dict[str, Memory] = {}
    lesson: Lesson | None = None
    trend: Trend = field(default_factory=Trend)  # of drills
    coached: bool = False  # Coach me is on

    def note_right(self, cell: Cell, chart_move: Move) -> None:
        memory = self.cells.setdefault(cell.key, Memory(run=MASTERED_AT - 1))
        memory.run, memory.learnt = memory.run + 1, chart_move
        memory.due = self.dealt + INTERVALS[min(memory.run, len(INTERVALS) - 1)]

    def note_slip(self, cell: Cell, *, back_in: int = INTERVALS[0]) -> None:
        self.cells[cell.key] = Memory(due=self.dealt + back_in, missed=True)

    def mark(self, cell: Cell, strategy: Strategy) -> Mark:
        """Says how well they know a cell. One whose move the rules have changed is new again."""
        if (memory := self.cells.get(cell.key)) is None:
            return "none"
        if memory.run < MASTERED_AT:
            return "slip"
        return "mastered" if memory.learnt == strategy.best(cell) else "none"

    def mastered(self, strategy: Strategy) -> int:
        return sum(self.mark(CELLS[key], strategy) == "mastered" for key in self.cells)

    def next_cell(self, kind: Kind | None, strategy: Strategy, rng: random.Random) -> Cell:
        """Chooses a missed cell whose time has come, the least known first, or else any other."""
        cells = [cell for cell in CELLS.values() if kind in (None, cell.kind)]
        seen = ((self.cells[cell.key], cell) for cell in cells if cell.key in self.cells)
        due = [(m.run, m.due, cell) for m, cell in seen if m.missed and self._is_due(m)]
        if due:
            return min(due)[-1]
        return rng.choices(cells, [self._weight(cell, strategy) for cell in cells])[0]

    def _is_due(self, memory: Memory) -> bool:
        return memory.due <= self.dealt + 1

    def _weight(self, cell: Cell, strategy: Strategy) -> float:
        weight = _OBVIOUS if is_obvious(cell, strategy.best(cell)) else 1
        if self.mark(cell, strategy) == "none":
            return weight
        return weight * (_MASTERED_AND_DUE if self._is_due(self.cells[cell.key]) else _NOT_DUE)

    def merged(self, other: Self) -> Self:
        """Joins two players' cells. Of one that both have met, the less known stays."""
        longer, shorter = sorted((self, other), key=lambda each: -each.dealt)
        cells = dict(longer.cells)
        for key, memory in shorter.cells.items():
            if key not in cells or memory.run < cells[key].run:
                cells[key] = replace(memory, due=memory.due + longer.dealt - shorter.dealt)
        return replace(longer, cells=cells, coached=self.coached or other.coached)


def is_obvious(cell: Cell, best: Move) -> bool:
    """Tells whether anyone would play it so: hit a low total, or stand on a high one."""
    if cell.kind == "hard":
        return best == "hit" if int(cell.row) <= 8 else int(cell.row) >= 17 and best == "stand"
    return cell.row in ("20", "T") and best == "stand"


def learner_of(context: Context, player: str = "") -> Learner:
    return context.lookup.game_data(BOARD, player or context.actor, Learner) or Learner()


def note_real_slips(grades: Sequence[tuple[str, Grade]], context: Context) -> list[GameData]:
    """Makes the hands that players got wrong at a table the first of their next drill."""
    slips = [
        (player, cell)
        for player, grade in grades
        for habit, cost in grade.costs
        if cost and (cell := _cell_of_habit(habit))
    ]
    players = dict.fromkeys(player for player, _ in slips)
    if players:
        context.lookup.prefetch(players, BOARD)
    learners = {player: learner_of(context, player) for player in players}
    for player, cell in slips:
        learners[player].note_slip(cell, back_in=0)
    return [GameData(BOARD, player, learner) for player, learner in learners.items()]


def _cell_of_habit(habit: str) -> Cell | None:
    kind, points, *_, up = habit.split()
    if kind in ("pair", "aces"):
        return Cell("pairs", {"1": "A", "10": "T"}.get(points, points), up)
    return cell_of_total(int(points), up, soft=kind == "soft")
