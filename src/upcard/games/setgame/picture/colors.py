"""Defines the colours of the SET pictures."""

from upcard.graphics.sprites import Palette

# Apart in lightness as well as hue, and the green leans to blue, for colour-blind players.
INKS = {"red": "#dd2418", "green": "#00a86b", "purple": "#4f2199"}

MAT = "#232a35"
PAPER = "#ffffff"
MARGIN = "#eceef2"
LABEL = "#171b22"
HINT = "#ffc933"

PALETTE = Palette(
    [
        *((ink, ground) for ink in (*INKS.values(), LABEL) for ground in (PAPER, MARGIN, HINT)),
        *((MAT, ground) for ground in (PAPER, MARGIN, HINT)),
        (PAPER, HINT),
    ],
    step=70,
)
