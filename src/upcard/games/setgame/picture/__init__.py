"""Draws SET cards as PNG pictures."""

from upcard.games.setgame.scene import CardScene


def draw_cards(rows: tuple[tuple[CardScene, ...], ...]) -> bytes:
    from upcard.games.setgame.picture import board  # only now: Pillow and NumPy are slow to load

    return board.draw_cards(rows)
