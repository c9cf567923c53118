"""Describes the chart and the drills, for their pictures and the room."""

from upcard.engine.model import Frozen
from upcard.games.blackjack.practice.learner import Mark
from upcard.games.blackjack.rules.cards import Card
from upcard.games.blackjack.rules.options import Move


class ChartCell(Frozen):
    values: tuple[tuple[Move, float], ...]  # the best first; none while the cell is left blank
    mark: Mark


class ChartRow(Frozen):
    label: str
    cells: tuple[ChartCell, ...]


class ChartSection(Frozen):
    title: str
    rows: tuple[ChartRow, ...]


class MoveKey(Frozen):
    move: Move
    letter: str
    label: str


class ChartScene(Frozen):
    """Holds the whole chart, with its words in the community's language."""

    upcards: tuple[str, ...]
    sections: tuple[ChartSection, ...]  # hard, soft and pairs
    moves: tuple[MoveKey, ...]
    slip_label: str
    mastered_label: str


class LessonScene(Frozen):
    results: tuple[bool, ...]
    length: int


class DrillScene(Frozen):
    held: tuple[Card, ...]
    upcard: Card


class CountScene(Frozen):
    run: tuple[tuple[Card, int], ...]  # each card with its Hi-Lo value
