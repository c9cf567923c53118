"""Draws a card back or a seat's frame of `ornaments.py` into a picture."""

from upcard.graphics.ornaments import BACKS, FRAMES
from upcard.graphics.sprites import Sketch


def draw_ornament(pen: Sketch, name: str) -> None:
    for path, ink, width in BACKS.get(name) or FRAMES.get(name, ()):
        if width:
            pen.stroke(path, width, ink)
        else:
            pen.fill(path, ink)
