"""Draws the chart. A move has a letter and a brightness of its own, so no colour is needed."""

from functools import lru_cache

import numpy as np

from upcard.games.blackjack.practice.learner import Mark
from upcard.games.blackjack.practice.scenes import ChartScene, ChartSection
from upcard.games.blackjack.rules.options import Move
from upcard.graphics import colors
from upcard.graphics.fonts import drawable, text_width
from upcard.graphics.sprites import Placed, Sketch, Sprite

_CELL, _ROW_LABEL, _MARGIN = 44, 84, 14
_SECTION_WIDTH = _ROW_LABEL + 10 * _CELL
_LINES = 22  # the soft totals and the pairs, each under a title and the up cards
# The ground and the ink of each move, from the lightest to the darkest.
_LOOKS: dict[Move | None, tuple[str, str]] = {
    "hit": (colors.PAPER, colors.INK),
    "stand": (colors.GOLD, colors.INK),
    "double": (colors.FELT_LIT, colors.PAPER),
    "split": (colors.BLUE, colors.PAPER),
    "surrender": (colors.INK, colors.PAPER),
    None: (colors.PANEL_LIT, colors.PAPER),
}


def draw_chart(scene: ChartScene) -> bytes:
    """Draws the hard totals and the key on the left, and soft totals and pairs on the right."""
    hard, soft, pairs = scene.sections
    right = 2 * _MARGIN + _SECTION_WIDTH
    pieces = [
        *_place_section(scene, hard, _MARGIN, _MARGIN),
        *_place_section(scene, soft, right, _MARGIN),
        *_place_section(scene, pairs, right, _MARGIN + (len(soft.rows) + 2) * _CELL),
        *_place_key(scene, _MARGIN + _CELL, _MARGIN + round((len(hard.rows) + 2.6) * _CELL)),
    ]
    size = (2 * _MARGIN + _LINES * _CELL, right + _SECTION_WIDTH + _MARGIN)
    ground = np.full(size, colors.PALETTE.index(colors.PANEL), np.uint8)
    return colors.PALETTE.png(colors.PALETTE.compose(ground, pieces))


def _place_section(scene: ChartScene, section: ChartSection, x: int, y: int) -> list[Placed]:
    letters, left = {key.move: key.letter for key in scene.moves}, x + _ROW_LABEL
    pieces = [Placed(_label(section.title, 10 * _CELL, colors.GOLD), left, y + 4)]
    for column, up in enumerate(scene.upcards):
        pieces.append(Placed(_label(up, _CELL, colors.PAPER), left + column * _CELL, y + _CELL))
    for line, row in enumerate(section.rows, 2):
        top = y + line * _CELL
        pieces.append(Placed(_label(row.label, _ROW_LABEL, colors.PAPER), x, top))
        for column, cell in enumerate(row.cells):
            move = cell.values[0][0] if cell.values else None
            sprite = _cell(move, letters[move] if move else "", cell.mark)
            pieces.append(Placed(sprite, left + column * _CELL, top))
    return pieces


def _place_key(scene: ChartScene, x: int, y: int) -> list[Placed]:
    entries = [(_cell(key.move, key.letter, "none"), key.label) for key in scene.moves]
    entries += [
        (_cell(None, "", "slip"), scene.slip_label),
        (_cell(None, "", "mastered"), scene.mastered_label),
    ]
    pieces = []
    for place, (sprite, words) in enumerate(entries):
        left, top = x + place // 4 * 5 * _CELL, y + place % 4 * (_CELL + 4)
        width = min(round(text_width(words, 19)) + 20, 5 * _CELL - 10)
        label = _label(words, width, colors.PAPER)
        pieces += [Placed(sprite, left, top), Placed(label, left + _CELL, top)]
    return pieces


@lru_cache(maxsize=64)
def _cell(move: Move | None, letter: str, mark: Mark) -> Sprite:
    (ground, ink), middle = _LOOKS[move], _CELL / 2
    sketch = Sketch.blank(_CELL, _CELL, colors.PANEL)
    sketch.box(1, 1, _CELL - 2, _CELL - 2, 5, ground)
    if mark == "slip":
        sketch.disc(middle, middle, 20, ink)
        sketch.disc(middle, middle, 16.5, ground)
    if letter:
        sketch.text(letter, (middle, middle), 20, ink, fit=26)
    if mark == "mastered":
        sketch.stroke("M30 35 L34 39 L40 30", 2.8, ink)
    return colors.PALETTE.sprite(sketch)


@lru_cache(maxsize=128)
def _label(words: str, width: int, ink: str) -> Sprite:
    sketch = Sketch.blank(width, _CELL, colors.PANEL)
    sketch.text(drawable(words), (width / 2, _CELL / 2), 19, ink, fit=width - 8)
    return colors.PALETTE.sprite(sketch)
