"""Draws a review: for each decision, the cards, a bar for every legal move, and the verdict."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from upcard.games.blackjack.rules.cards import total
from upcard.games.blackjack.view.picture.badges import Style, badge, plate
from upcard.games.blackjack.view.picture.faces import card_sprite
from upcard.games.blackjack.view.picture.fan import fit_fan
from upcard.games.blackjack.view.picture.hands import PLAIN, place_row, total_text
from upcard.games.blackjack.view.picture.layout import Box
from upcard.games.blackjack.view.review_scene import DecisionScene, MoveValue
from upcard.graphics import colors
from upcard.graphics.fonts import drawable, is_readable, text_width
from upcard.graphics.sprites import Placed, Sketch, Sprite

WIDTH = 760
_GAP = 8
_LINE = 30
_LEAST_HEIGHT = 136
_FELT_WIDTH = 244
_LINES = Box(260, 0, 388, _LINE)
_LABEL_WIDTH = 112
_BARS_X, _BARS_WIDTH = 408, 160
_VERDICT = Box(652, 0, 96, 0)


class _Axis(NamedTuple):
    """Gives the whole picture one scale, so that bars compare between decisions."""

    low: float
    high: float

    def x(self, value: float) -> int:
        return _BARS_X + round(_BARS_WIDTH * (value - self.low) / (self.high - self.low))


def draw_review(rows: tuple[DecisionScene, ...]) -> bytes:
    """Draws the decisions as a PNG, the first at the top."""
    values = [each.value for row in rows for each in row.values]
    axis = _Axis(min([-0.25, *values]), max([0.25, *values]))
    pieces, y = [], _GAP
    for row in rows:
        height = max(_LEAST_HEIGHT, len(row.values) * _LINE + 16)
        pieces += _place_strip(row, axis, y, height)
        y += height + _GAP
    room = np.full((y, WIDTH), colors.PALETTE.index(colors.ROOM), np.uint8)
    return colors.PALETTE.png(colors.PALETTE.compose(room, pieces))


def printable_label(move: MoveValue) -> str:
    """Returns the move's name, or its English name if the font lacks that script."""
    return drawable(move.label)[:18] if is_readable(move.label) else move.move.capitalize()


def _place_strip(row: DecisionScene, axis: _Axis, y: int, height: int) -> list[Placed]:
    pieces = [
        Placed(plate(WIDTH - 2 * _GAP, height, 12, colors.PANEL), _GAP, y),
        Placed(plate(_FELT_WIDTH, height, 12, colors.FELT), _GAP, y),
        *_place_cards(row, y + (height - 112) // 2),
        *_place_verdict(row, y + height // 2),
    ]
    top = y + (height - len(row.values) * _LINE) // 2
    for line, move in enumerate(sorted(row.values, key=lambda each: -each.value)):
        pieces += _place_move(row, move, axis, top + line * _LINE)
    zero = plate(2, len(row.values) * _LINE, 0, colors.MUTED)
    return [*pieces, Placed(zero, axis.x(0) - 1, top)]


def _place_cards(row: DecisionScene, y: int) -> list[Placed]:
    box = Box(12, y, 148, 92)
    fan = fit_fan(len(row.cards), box.width, box.height)
    x, bottom = box.x + (box.width - fan.width) // 2, y + (box.height + fan.height) // 2
    return [
        *fan.place(row.cards, x, bottom - fan.height),
        *place_row([badge(total_text(*total(row.cards)), 26, PLAIN)], box, bottom + 21),
        Placed(plate(2, 100, 0, colors.FELT_PRINT), 164, y + 6),
        Placed(card_sprite(None, 60), 183, y + 22),
        Placed(card_sprite(row.upcard, 60), 171, y + 3),
    ]


def _place_move(row: DecisionScene, move: MoveValue, axis: _Axis, y: int) -> list[Placed]:
    best, chosen = move.move == row.best, move.move == row.chosen
    ground = colors.PANEL_LIT if chosen else colors.PANEL
    ink = colors.GOLD if best else colors.PAPER if chosen else colors.MUTED
    style = Style(ink, ground)
    pieces = [Placed(plate(_LINES.width, _LINE, 8, ground), _LINES.x, y)] if chosen else []
    if best or chosen:
        pieces.append(Placed(badge("★" if best else "▶", 24, style), _LINES.x + 2, y + 3))
    pieces.append(Placed(_label(printable_label(move), style), _LINES.x + 30, y))
    start, end = sorted((axis.x(0), axis.x(move.value)))
    bar_ink = colors.GOLD if best else colors.RED if chosen else colors.SLATE
    pieces.append(Placed(plate(end - start, 16, 0, bar_ink), start, y + 7))
    figure = badge(_figure(move.value), 26, style)
    return [*pieces, Placed(figure, _LINES.x + _LINES.width - figure.width - 2, y + 2)]


def _place_verdict(row: DecisionScene, middle: int) -> list[Placed]:
    if row.chosen == row.best:
        return place_row([badge("✓", 52, Style(colors.INK, colors.GREEN))], _VERDICT, middle + 26)
    worth = {each.move: each.value for each in row.values}
    cost = worth.get(row.best, 0) - worth.get(row.chosen, 0)
    # A slip never reads as costing nothing.
    text = f"−{max(cost, 0.001):.3f}".replace("0.", ".") if cost < 0.01 else f"−{cost:.2f}"
    return place_row([badge(text, 30, Style(colors.PAPER, colors.RED))], _VERDICT, middle + 15)


def _figure(value: float) -> str:
    return f"{value:+z.2f}".replace("-", "−")


@lru_cache(maxsize=128)
def _label(words: str, style: Style) -> Sprite:
    sketch = Sketch.blank(_LABEL_WIDTH, _LINE, style.ground)
    width = min(text_width(words, 16), _LABEL_WIDTH)
    sketch.text(words, (width / 2, _LINE / 2), 16, style.ink, fit=width)
    return colors.PALETTE.sprite(sketch)
