"""Lays out the chart: as a scene to draw, and as lines of words."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

from upcard.engine.screen import Picture
from upcard.games.blackjack.coach.reasons import rank_words
from upcard.games.blackjack.practice.cells import RANKS, ROWS, Cell, Kind
from upcard.games.blackjack.practice.learner import Learner
from upcard.games.blackjack.practice.scenes import (
    ChartCell,
    ChartRow,
    ChartScene,
    ChartSection,
    MoveKey,
)
from upcard.games.blackjack.practice.strategy import Strategy
from upcard.games.blackjack.rules.cards import rank_name
from upcard.games.blackjack.rules.lone_hand import legal_moves
from upcard.text.phrases import Phrase, Value, lines, listing, say
from upcard.text.picture_words import say_in_picture
from upcard.text.voice import Voice


def chart_scene(
    strategy: Strategy, learner: Learner, language: str, *, only_mastered: bool = False
) -> ChartScene:
    """Returns the chart with the player's marks. `only_mastered` leaves the other cells blank."""
    worded = partial(say_in_picture, Voice(language))

    def drawn(cell: Cell) -> ChartCell:
        mark = learner.mark(cell, strategy)
        values = () if only_mastered and mark != "mastered" else strategy.values[cell.key].items()
        return ChartCell(tuple((move, round(worth, 3)) for move, worth in values), mark)

    def section(kind: Kind) -> ChartSection:
        rows = (
            ChartRow(row_label(kind, row), tuple(drawn(Cell(kind, row, up)) for up in RANKS))
            for row in ROWS[kind]
        )
        return ChartSection(worded(say(f"strategy.{kind}")), tuple(rows))

    return ChartScene(
        upcards=tuple(map(rank_name, RANKS)),
        sections=tuple(map(section, ROWS)),
        moves=tuple(
            MoveKey(move, worded(say(f"strategy.letter.{move}")), worded(say(f"button.{move}")))
            for move in legal_moves(strategy.rules, ("8S", "8H"))
        ),
        slip_label=worded(say("strategy.slip")),
        mastered_label=worded(say("strategy.mastered")),
    )


def chart_picture(scene: ChartScene) -> Picture:
    return Picture(draw_chart, scene, say("strategy.alt"))


def draw_chart(scene: ChartScene) -> bytes:
    # Imported here, as Pillow and NumPy are slow to load.
    from upcard.games.blackjack.practice import chart_picture

    return chart_picture.draw_chart(scene)


def row_label(kind: Kind, row: str) -> str:
    """Returns `16`, `A,7` or `8,8`."""
    if kind == "pairs":
        return f"{rank_name(row)},{rank_name(row)}"
    return f"A,{int(row) - 11}" if kind == "soft" else row


def cell_words(cell: Cell) -> Phrase:
    """Returns a cell as it is spoken: `soft 18 against a 6`."""
    if cell.kind == "pairs":
        kind, total = "aces" if cell.row == "A" else "pair", rank_name(cell.row)
    else:
        kind, total = cell.kind, cell.row
    hand = say(f"coach.hand.{kind}", total=total)
    return say("coach.against", hand=hand, dealer=rank_words(cell.up))


def chart_in_words(strategy: Strategy) -> Value:
    """Returns a line for each run of like rows, such as `13–14: stand 2–6, hit 7–A`."""
    return lines(line for kind in ROWS for line in _section_in_words(strategy, kind))


def _section_in_words(strategy: Strategy, kind: Kind) -> Iterator[Value]:
    yield say(f"strategy.{kind}")
    by_row = strategy.moves()[kind]
    for moves, rows in groupby(by_row, by_row.__getitem__):
        runs = (
            listing([say(f"move.{move}"), _span([*map(rank_name, ups)])], " ")
            for move, ups in groupby(RANKS, moves.__getitem__)
        )
        yield listing([_span([row_label(kind, row) for row in rows]), listing(runs)], ": ")


def _span(labels: list[str]) -> str:
    return labels[0] if len(labels) == 1 else f"{labels[0]}–{labels[-1]}"
