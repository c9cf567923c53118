"""Draws a shop's looks side by side, each over its number."""

import math
from functools import lru_cache

from upcard.graphics import colors
from upcard.graphics.ornament_pictures import draw_ornament
from upcard.graphics.ornaments import BACKS
from upcard.graphics.sprites import Sketch

_IN_A_ROW, _WIDTH, _HEIGHT = 4, 140, 196


@lru_cache(maxsize=16)
def draw(looks: tuple[tuple[int, str], ...]) -> bytes:
    size = _WIDTH * min(len(looks), _IN_A_ROW), _HEIGHT * math.ceil(len(looks) / _IN_A_ROW)
    sketch = Sketch.blank(*size, colors.FELT, oversize=3)
    for place, (number, name) in enumerate(looks):
        row, column = divmod(place, _IN_A_ROW)
        pen = sketch.at((column + 0.5) * _WIDTH, row * _HEIGHT + 84)
        if name in BACKS:
            pen.box(-50, -70, 100, 140, 8, colors.PAPER)
        draw_ornament(pen if name in BACKS else pen.at(0, 0, 1.2), name)
        pen.text(str(number), (0, 90), 18, colors.PAPER)
    return colors.PALETTE.png(colors.PALETTE.sprite(sketch).pixels)
