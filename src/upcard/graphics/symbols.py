"""Draws suits and signs, which the font lacks, from SVG paths about 100 across, centred on 0 0."""

from upcard.graphics.sprites import Sketch

_STEM = "M -3 10 C -4 32 -9 43 -18 50 L 18 50 C 9 43 4 32 3 10 Z"
_FILLED = {
    "S": "M 0 -52 C 12 -28 44 -14 44 12 C 44 38 10 42 0 16 C -10 42 -44 38 -44 12"
    f" C -44 -14 -12 -28 0 -52 Z {_STEM}",
    "H": "M 0 50 C -12 26 -46 6 -46 -22 C -46 -52 -8 -56 0 -24 C 8 -56 46 -52 46 -22"
    " C 46 6 12 26 0 50 Z",
    "D": "M 0 -53 C 11 -34 25 -16 41 0 C 25 16 11 34 0 53 C -11 34 -25 16 -41 0"
    " C -25 -16 -11 -34 0 -53 Z",
    "C": f"M 0 -20 L 20 12 L -20 12 Z {_STEM}",
    "★": "M 0 -52 L 15 -18 52 -14 24 11 32 47 0 28 -32 47 -24 11 -52 -14 -15 -18 Z",
    "✸": "M 0 -54 L 11 -27 38 -38 27 -11 54 0 27 11 38 38 11 27 0 54 -11 27 -38 38 -27 11"
    " -54 0 -27 -11 -38 -38 -11 -27 Z",
    "⚑": "M -38 -48 L 44 -48 26 -20 44 8 -22 8 -22 50 -38 50 Z",
    "♛": "M -42 38 L -50 -30 -22 -4 0 -44 22 -4 50 -30 42 38 Z",
    "⛨": "M 0 -50 L 42 -36 C 42 8 30 34 0 52 C -30 34 -42 8 -42 -36 Z",
    "▶": "M -30 -44 L 42 0 -30 44 Z",
    "🏆": "M -40 -48 L 40 -48 C 40 -8 26 10 8 16 L 8 34 26 36 26 50 -26 50 -26 36 -8 34 -8 16"
    " C -26 10 -40 -8 -40 -48 Z",
}
_STROKED = {
    "✓": "M -38 4 L -12 32 38 -32",
    "✕": "M -30 -30 L 30 30 M 30 -30 L -30 30",
    "×": "M -22 -14 L 22 30 M 22 -14 L -22 30",
    "=": "M -32 -19 L 32 -19 M -32 19 L 32 19",
    "+": "M -30 0 L 30 0 M 0 -30 L 0 30",
    "−": "M -30 0 L 30 0",
}
SIGNS = frozenset(_FILLED.keys() | _STROKED.keys()) - set("SHDC")


def draw_symbol(sketch: Sketch, symbol: str, x: float, y: float, size: float, ink: str) -> None:
    """Draws a suit, by its letter, or one of `SIGNS`. A negative size draws it upside down."""
    pen = sketch.at(x, y, size / 100)
    if symbol in _STROKED:
        pen.stroke(_STROKED[symbol], 20, ink)
    else:
        pen.fill(_FILLED[symbol], ink)
    if symbol == "C":
        for leaf in ((0, -27), (-26, 11), (26, 11)):
            pen.disc(*leaf, 23, ink)
