"""Defines the colours of the blackjack pictures."""

from upcard.graphics.sprites import Palette

ROOM = "#12161c"
RAIL = "#33211a"
WOOD = "#7a4a2a"
FELT = "#136c48"
FELT_SHADE = "#0e5136"
FELT_LIT = "#2a9c68"
FELT_PRINT = "#62aa84"
PAPER = "#fffdf7"
INK = "#171b22"
RED = "#d1202f"
GOLD = "#f6c445"
BLUE = "#234a9c"
SKIN = "#f6d2ac"
GREEN = "#6fe39a"
SLATE = "#566274"
PURPLE = "#8246c2"
PANEL = "#1f2732"
PANEL_LIT = "#344152"
MUTED = "#a3afc0"
CARD_SHADOW = "#bfbeb9"  # SHADOW on PAPER
SHADOW = "#00000040"

PALETTE = Palette(
    [
        *((PAPER, other) for other in (INK, RED, BLUE, GOLD, FELT, SLATE, PURPLE, FELT_LIT)),
        *((INK, other) for other in (GOLD, GREEN, FELT, SKIN)),
        *((FELT, other) for other in (GOLD, RED, FELT_PRINT, GREEN)),
        *((GOLD, other) for other in (RED, BLUE, FELT_LIT)),
        *((PANEL, other) for other in (MUTED, GOLD)),
        (ROOM, RAIL),
        (RAIL, WOOD),
        (WOOD, FELT),
        (FELT_SHADE, FELT_SHADE),
        (PANEL_LIT, GOLD),
        (PANEL_LIT, PAPER),
        (PAPER, CARD_SHADOW),
    ],
    step=180,
    twinned=BLUE,
)
