"""SET cards as PNG pictures."""

from upcard.games.setgame.picture.board import draw_cards

__all__ = ["draw_cards"]
