"""Draws a bet as a stack of chips."""

from functools import lru_cache

from upcard.graphics import colors
from upcard.graphics.chip_values import CHIP_VALUES
from upcard.graphics.sprites import Sketch, Sprite

_TALLEST = 2
_INKS = (colors.SLATE, colors.RED, colors.BLUE, colors.INK, colors.PURPLE, colors.GOLD)
_DENOMINATIONS = sorted(zip(CHIP_VALUES, _INKS, strict=True), reverse=True)
_CHIP = "M 1 0 C 1 -13 39 -13 39 0 C 39 13 1 13 1 0 Z"
_INLAY = "M 11 0 C 11 -6 29 -6 29 0 C 29 6 11 6 11 0 Z"
_TOP_SPOTS = (
    "M 17 -10 L 23 -10 22 -6 18 -6 Z M 17 10 L 23 10 22 6 18 6 Z"
    " M 2 -2 L 8 -1.5 8 1.5 2 2 Z M 38 -2 L 32 -1.5 32 1.5 38 2 Z"
)


def chip_stack(amount: int) -> Sprite:
    """Draws the largest few chips that the amount breaks into."""
    inks: list[str] = []
    for worth, ink in _DENOMINATIONS:
        count, amount = divmod(amount, worth)
        inks += [ink] * min(count, _TALLEST)
    return _stack(tuple(inks[:_TALLEST]))


@lru_cache(maxsize=256)
def _stack(inks: tuple[str, ...]) -> Sprite:
    height = 22 + 5 * len(inks)
    sketch = Sketch.blank(40, height)
    for level, ink in enumerate(inks):
        pen = sketch.at(0, height - 16 - 5 * level)
        pen.at(0, 5).fill(_CHIP, colors.INK)
        pen.at(0, 4).fill(_CHIP, ink)
        pen.box(1, 0, 38, 4, 0, ink)
        for x, y in ((7, 7), (28, 7)) if level % 2 else ((2, 3), (17, 9), (33, 3)):
            pen.box(x, y, 5, 4, 0, colors.PAPER)
        pen.fill(_CHIP, ink)
    pen.fill(_TOP_SPOTS, colors.PAPER)
    pen.fill(_INLAY, colors.PAPER)
    return colors.PALETTE.sprite(sketch)
