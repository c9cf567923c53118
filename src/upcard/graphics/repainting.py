"""Gives a finished picture a community's felt and card back, by changing only its palette."""

from functools import lru_cache

from PIL import ImageColor

from upcard.graphics import colors, png
from upcard.graphics.sprites import Palette


def repaint(picture: bytes, felt: str | None, back: str | None) -> bytes:
    """Returns the PNG in these colours. None keeps the one that it was drawn in."""
    repainted = _repainted(png.palette_of(picture), felt, back)
    return png.with_palette(picture, repainted) if repainted else picture


@lru_cache(maxsize=256)
def _repainted(drawn: bytes, felt: str | None, back: str | None) -> bytes | None:
    palette = Palette.used.get(drawn)
    if palette is None:  # a game may draw its pictures in any way
        return None
    inks = {}
    if felt:
        inks = {
            colors.FELT: felt,
            colors.FELT_SHADE: _mix(felt, "#000000", 0.25),
            colors.FELT_LIT: _mix(felt, "#ffffff", 0.18),
            colors.FELT_PRINT: _mix(felt, "#ffffff", 0.38),
        }
    return palette.with_inks(inks, back)


def _mix(color: str, other: str, share: float) -> str:
    pairs = zip(ImageColor.getrgb(color), ImageColor.getrgb(other), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()
