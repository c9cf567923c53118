"""Defines the chart's cells: one kind of two-card hand against one up card."""

from collections.abc import Sequence
from itertools import combinations
from typing import Literal, NamedTuple

from upcard.games.blackjack.rules import cards
from upcard.games.blackjack.rules.cards import Card

Kind = Literal["hard", "soft", "pairs"]

RANKS = "23456789TA"  # T stands for every card that counts 10
ROWS: dict[Kind, tuple[str, ...]] = {
    "hard": tuple(map(str, range(5, 20))),
    "soft": tuple(map(str, range(13, 21))),
    "pairs": tuple(RANKS),
}


class Cell(NamedTuple):
    kind: Kind
    row: str  # a total, or a pair's rank
    up: str

    @property
    def key(self) -> str:
        """Returns the name under which it is stored."""
        return " ".join(self)

    @property
    def hands(self) -> list[tuple[Card, Card]]:
        """Returns its two-card hands, one for each pair of values."""
        if self.kind == "pairs":
            return [(f"{self.row}S", f"{self.row}H")]
        unpaired = ((f"{high}S", f"{low}H") for low, high in combinations(RANKS, 2))
        wanted = (int(self.row), self.kind == "soft")
        return [hand for hand in unpaired if cards.total(hand) == wanted]


CELLS = {
    cell.key: cell
    for cell in (Cell(kind, row, up) for kind, rows in ROWS.items() for row in rows for up in RANKS)
}


def rank_of(card: Card) -> str:
    return "T" if cards.value(card) == 10 else card[0]


def cell_of(held: Sequence[Card], upcard: Card) -> Cell | None:
    """Returns the cell of a two-card hand. A natural has none."""
    (points, soft), (first, second) = cards.total(held), map(rank_of, held)
    if first == second:
        return Cell("pairs", first, rank_of(upcard))
    return CELLS.get(Cell("soft" if soft else "hard", str(points), rank_of(upcard)).key)


def cell_of_total(points: int, up: str, *, soft: bool) -> Cell | None:
    """Returns the cell of a total, if the chart has one. Two cards make a hard 20 only as tens."""
    if points == 20 and not soft:
        return Cell("pairs", "T", up)
    return CELLS.get(Cell("soft" if soft else "hard", str(points), up).key)
