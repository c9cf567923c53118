"""Draws one card on its side: a margin with its label and its colour's mark, then its shapes."""

from functools import lru_cache

from upcard.games.setgame.cards import Face
from upcard.games.setgame.picture import colors, shapes
from upcard.graphics.sprites import Pixels, Sketch

WIDTH, HEIGHT = 256, 140
MARGIN_WIDTH = 54
_RADIUS = 14
_SHAPE_PITCH = 60
_HINT_FRAME = 7
_BULB = "M -5 8 C -5 2 -11 0 -11 -7 C -11 -21 11 -21 11 -7 C 11 0 5 2 5 8 Z"


@lru_cache(maxsize=2 * 81)
def face_pixels(face: Face, hinted: bool) -> Pixels:
    """Draws a card on its patch of the mat, so that it can be copied whole."""
    sketch, ink = Sketch.blank(WIDTH, HEIGHT, colors.MAT), colors.INKS[face.color]
    sketch.box(0, 0, WIDTH, HEIGHT, _RADIUS, _margin_color(hinted))
    frame = _HINT_FRAME if hinted else 0
    width, height = WIDTH - MARGIN_WIDTH - frame, HEIGHT - 2 * frame
    sketch.box(MARGIN_WIDTH, frame, width, height, _RADIUS - frame, colors.PAPER)
    if hinted:
        bulb = sketch.at(MARGIN_WIDTH / 2, 73, 0.9)
        bulb.stroke(_BULB, 3, colors.LABEL)
        bulb.box(-5, 11, 10, 4, 2, colors.LABEL)
    else:
        sketch.box(MARGIN_WIDTH, 0, _RADIUS, HEIGHT, 0, colors.PAPER)
    sketch.at(MARGIN_WIDTH / 2, HEIGHT - 27, 0.32).fill(shapes.MARKS[face.color], ink)
    for place in range(face.number):
        x = (MARGIN_WIDTH + WIDTH) / 2 + (place - (face.number - 1) / 2) * _SHAPE_PITCH
        _draw_shape(sketch, x, face)
    return colors.PALETTE.sprite(sketch).pixels


@lru_cache(maxsize=2 * 81)
def label_pixels(label: int, hinted: bool) -> Pixels:
    sketch = Sketch.blank(MARGIN_WIDTH - 6, 36, _margin_color(hinted))
    sketch.text(str(label), (MARGIN_WIDTH / 2 - 3, 18), 30, colors.LABEL, fit=MARGIN_WIDTH - 9)
    return colors.PALETTE.sprite(sketch).pixels


def _margin_color(hinted: bool) -> str:
    return colors.HINT if hinted else colors.MARGIN


def _draw_shape(sketch: Sketch, x: float, face: Face) -> None:
    path, ink = shapes.SHAPES[face.shape], colors.INKS[face.color]
    pen = sketch.at(x, HEIGHT / 2)
    if face.shading == "solid":
        pen.fill(path, ink)
    elif face.shading == "striped":
        stencil = Sketch.blank(WIDTH, HEIGHT)
        stencil.at(x, HEIGHT / 2).fill(path, ink)
        # On whole pixels, so that every stripe is as thick as the next.
        for y in range((HEIGHT // 2 + 2) % shapes.STRIPE_PITCH, HEIGHT, shapes.STRIPE_PITCH):
            stencil.box(0, y, WIDTH, shapes.STRIPE_PITCH - shapes.STRIPE_WIDTH, 0, "#0000")
        sketch.sheet.alpha_composite(stencil.sheet)
    pen.stroke(path, shapes.OUTLINE_WIDTH, ink)
