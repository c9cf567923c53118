"""Draws rows of cards on a dark mat, which suits light and dark themes alike."""

import numpy as np

from upcard.games.setgame.cards import Face
from upcard.games.setgame.picture.colors import MAT, PALETTE
from upcard.games.setgame.picture.faces import HEIGHT, WIDTH, face_pixels, label_pixels
from upcard.games.setgame.scene import CardScene

GAP = 10
_FEWEST_COLUMNS = 3  # a short last row stays in line with the rows above it
_LABEL_X, _LABEL_Y = 3, 12


def draw_cards(rows: tuple[tuple[CardScene, ...], ...]) -> bytes:
    """Draws the rows as one PNG."""
    columns = max([_FEWEST_COLUMNS, *map(len, rows)])
    size = GAP + max(1, len(rows)) * (HEIGHT + GAP), GAP + columns * (WIDTH + GAP)
    canvas = np.full(size, PALETTE.index(MAT), np.uint8)
    for level, row in enumerate(rows):
        for column, card in enumerate(row):
            spot = canvas[GAP + level * (HEIGHT + GAP) :, GAP + column * (WIDTH + GAP) :]
            face = Face(card.number, card.color, card.shading, card.shape)
            spot[:HEIGHT, :WIDTH] = face_pixels(face, card.hinted)
            if card.label is not None:
                label = label_pixels(card.label, card.hinted)
                spot[_LABEL_Y:, _LABEL_X:][: label.shape[0], : label.shape[1]] = label
    return PALETTE.png(canvas)
