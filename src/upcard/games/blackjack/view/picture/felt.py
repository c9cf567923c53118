"""Draws the bare table: rail, felt and the printed arc."""

import math
from functools import lru_cache

from upcard.games.blackjack.rules.options import Payout
from upcard.games.blackjack.view.picture.layout import Layout
from upcard.graphics import colors
from upcard.graphics.fonts import text_width
from upcard.graphics.sprites import Pixels, Sketch
from upcard.graphics.symbols import draw_symbol


@lru_cache(maxsize=14)
def bare_table(layout: Layout, payout: Payout) -> Pixels:
    sketch = Sketch.blank(layout.width, layout.height, colors.ROOM, oversize=3)
    for inset, ink in (
        (0, colors.RAIL),
        (layout.rail * 2 // 3, colors.WOOD),
        (layout.rail, colors.FELT),
    ):
        width, height = layout.width - 2 * inset, layout.height - inset
        # The dealer's side is straight: its corners lie above the picture.
        sketch.box(inset, -layout.curve, width, height + layout.curve, layout.curve - inset, ink)
    _print_arc(sketch, layout, f"BLACKJACK {payout.replace('to', ':')}")
    return colors.PALETTE.sprite(sketch).pixels


def _print_arc(sketch: Sketch, layout: Layout, words: str) -> None:
    size = layout.print_size
    radius = size * (44 if len(layout.seats) < 3 else 16)
    pen = sketch.at(layout.width / 2, layout.print_y - radius)

    def point(along: float, outward: float = 0) -> tuple[float, float]:
        angle = along / radius
        return (radius + outward) * math.sin(angle), (radius + outward) * math.cos(angle)

    widths = [text_width(letter, size) + size * 0.12 for letter in words]
    along = start = -sum(widths) / 2
    for letter, width in zip(words, widths, strict=True):
        middle = along + width / 2
        pen.text(letter, point(middle), size, colors.GOLD, turn=math.degrees(middle / radius))
        along += width
    for suit, side in (("S", 1), ("H", -1)):
        draw_symbol(pen, suit, *point(side * (start - size)), size * 0.8, colors.FELT_PRINT)
    if len(layout.seats) > 3:  # a full table has no bytes to spare for the ribbon
        return
    reach = size * 1.9 - start
    ribbon = [point(reach * step / 20, size) for step in range(-20, 21)]
    ribbon += [point(reach * step / 20, -size) for step in range(20, -21, -1)]
    pen.stroke(f"M {' '.join(f'{x:.2f} {y:.2f}' for x, y in ribbon)} Z", 2, colors.FELT_PRINT)
