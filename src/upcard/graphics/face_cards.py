"""Draws the jack, queen and king: head and shoulders, 60 wide and 64 tall, standing on 0 0."""

from upcard.graphics.colors import BLUE, GOLD, INK, PAPER, RED, SKIN
from upcard.graphics.sprites import Sketch

_ROBE = "M -29 0 L -29 -8 C -29 -18 -18 -21 -8 -23 L 8 -23 C 18 -21 29 -18 29 -8 L 29 0 Z"
_FACE = "M -11 -47 L 11 -47 11 -35 C 11 -19 -11 -19 -11 -35 Z"


def draw_court(pen: Sketch, rank: str, suit_ink: str) -> None:
    robe, trim = (RED, BLUE) if suit_ink == RED else (BLUE, RED)
    {"J": _jack, "Q": _queen, "K": _king}[rank](pen, robe, trim)
    for side in (-1, 1):
        pen.disc(4.8 * side, -38, 1.6, INK)


def _jack(pen: Sketch, robe: str, trim: str) -> None:
    pen.box(-15, -48, 30, 21, 6, GOLD)
    pen.fill(_ROBE, robe)
    pen.box(-7, -22, 14, 22, 0, GOLD)
    pen.fill("M -13 -23 L 13 -23 10 -12 0 -19 -10 -12 Z", PAPER)
    pen.disc(0, -11, 2, trim)
    pen.disc(0, -4, 2, trim)
    pen.fill(_FACE, SKIN)
    pen.fill("M 4 -52 C 7 -63 18 -65 27 -62 C 23 -55 16 -50 4 -52 Z", trim)
    pen.fill("M -14 -45 C -28 -56 -2 -62 12 -55 C 18 -52 17 -47 14 -45 Z", robe)
    pen.box(-14, -48, 28, 4, 1, INK)
    pen.stroke("M -3.5 -30 C -1 -28 1 -28 3.5 -30", 1.3, RED)


def _queen(pen: Sketch, robe: str, trim: str) -> None:
    pen.fill("M -12 -50 C -22 -42 -15 -32 -23 -18 L 23 -18 C 15 -32 22 -42 12 -50 Z", INK)
    pen.fill(_ROBE, robe)
    pen.fill("M -19 -20 L -8 -23 8 -23 19 -20 C 15 1 -15 1 -19 -20 Z", GOLD)
    pen.fill("M -4 -27 L 4 -27 5 -23 12 -21 C 9 -8 -9 -8 -12 -21 L -5 -23 Z", SKIN)
    pen.disc(0, -8, 3.2, trim)
    pen.fill("M 0 -47 C 3 -43 8 -42 11 -40 C 12 -18 -12 -18 -11 -40 C -8 -42 -3 -43 0 -47 Z", SKIN)
    pen.fill("M -12 -48 L -16 -57 -6 -53 0 -61 6 -53 16 -57 12 -48 Z", GOLD)
    for x, y in ((-16, -58), (0, -61), (16, -58)):
        pen.disc(x, y, 2.3, robe)
    pen.fill("M -4 -31 L 4 -31 C 2 -27 -2 -27 -4 -31 Z", RED)


def _king(pen: Sketch, robe: str, trim: str) -> None:
    pen.box(-16, -48, 32, 24, 6, INK)
    pen.fill(_ROBE, robe)
    pen.fill("M -20 -20 L -8 -23 8 -23 20 -20 11 0 -11 0 Z", GOLD)
    pen.fill("M -11 -22 L 11 -22 4 0 -4 0 Z", trim)
    pen.fill(_FACE, SKIN)
    pen.fill("M -13 -35 L -6 -31 0 -33 6 -31 13 -35 C 13 -22 6 -16 0 -12"
             " C -6 -16 -13 -22 -13 -35 Z", INK)  # fmt: skip
    pen.fill("M -4 -28.5 L 4 -28.5 C 2 -25 -2 -25 -4 -28.5 Z", SKIN)
    pen.fill("M -15 -45 L -19 -62 -9 -54 0 -64 9 -54 19 -62 15 -45 Z", GOLD)
    pen.disc(0, -51, 2.6, robe)
