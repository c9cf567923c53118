"""Draws rounded labels. They are joined from cached characters, so a new amount costs little."""

from functools import lru_cache
from typing import NamedTuple

from upcard.graphics.colors import PALETTE
from upcard.graphics.fonts import text_width
from upcard.graphics.sprites import Sketch, Sprite
from upcard.graphics.symbols import SIGNS, draw_symbol

_PREFIXES = "kMGTPE"  # SI, as "billion" means different amounts in different languages


class Style(NamedTuple):
    ink: str
    ground: str


def abbreviate(amount: int) -> str:
    """Writes an amount in five characters at most, rounded down so that it never seems more."""
    digits = str(abs(amount))
    if len(digits) <= 4:
        return digits
    thousands, whole = divmod(len(digits) - 1, 3)
    if thousands > len(_PREFIXES):
        return f"{digits[0]}e{len(digits) - 1}"
    figure = f"{digits[: whole + 1]}.{digits[whole + 1 : 3]}".rstrip("0").rstrip(".")
    return figure + _PREFIXES[thousands - 1]


def signed(amount: int) -> str:
    return ("+" if amount > 0 else "−" if amount < 0 else "") + abbreviate(amount)


@lru_cache(maxsize=256)  # few: amounts never stop changing, and each leaves a hole in the heap
def badge(text: str, height: int, style: Style) -> Sprite:
    left, right = _ends(height, style.ground)
    return Sprite.joined([left, *(_character(each, height, style) for each in text), right])


@lru_cache(maxsize=64)
def plate(width: int, height: int, radius: int, ink: str, border: str | None = None) -> Sprite:
    return _smallest_plate(radius, ink, border).stretched(width, height)


@lru_cache(maxsize=32)
def _smallest_plate(radius: int, ink: str, border: str | None) -> Sprite:
    side = 2 * radius + 1
    sketch = Sketch.blank(side, side)
    sketch.box(0, 0, side, side, radius, border or ink)
    if border:
        sketch.box(3, 3, side - 6, side - 6, radius - 3, ink)
    return PALETTE.sprite(sketch)


@lru_cache(maxsize=128)
def _ends(height: int, ground: str) -> tuple[Sprite, Sprite]:
    radius = round(height * 0.28)
    whole = plate(0, height, radius, ground)
    return (
        Sprite(whole.pixels[:, :radius], whole.cover[:, :radius]),
        Sprite(whole.pixels[:, -radius:], whole.cover[:, -radius:]),
    )


@lru_cache(maxsize=2048)
def _character(character: str, height: int, style: Style) -> Sprite:
    size = round(height * 0.31) * 2 - height % 2
    if character in SIGNS:
        width = round(size * (0.85 if character in "+−×" else 1.2))
    else:
        width = max(1, round(text_width(character, size) * 0.95))
    sketch = Sketch.blank(width, height, style.ground)
    if character in SIGNS:
        draw_symbol(sketch, character, width / 2 - 0.5, height / 2, size, style.ink)
    else:
        sketch.text(character, (width / 2, height / 2), size, style.ink)
    return PALETTE.sprite(sketch)
