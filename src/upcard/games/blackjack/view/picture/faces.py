"""Draws playing cards. Large ones carry the usual pips; small ones a big index and one pip."""

from functools import lru_cache

from upcard.games.blackjack.rules.cards import Card, rank_name
from upcard.graphics.colors import BLUE, GOLD, INK, PALETTE, PAPER, RED, SHADOW
from upcard.graphics.face_cards import draw_court
from upcard.graphics.ornament_pictures import draw_ornament
from upcard.graphics.ornaments import BACKS
from upcard.graphics.sprites import Sketch, Sprite
from upcard.graphics.symbols import draw_symbol

WIDTHS = (100, 70, 60, 50, 40, 30, 20)
SHADOW_WIDTH = 2
_PIPS_FROM_WIDTH = 100

# As (column, height) from the card's centre, in a card of 100 by 140.
_CORNERS = [(side, y) for side in (-1, 1) for y in (-42, 42)]
_SIX = [*_CORNERS, (-1, 0), (1, 0)]
_EIGHT = [*_CORNERS, *((side, y) for side in (-1, 1) for y in (-14, 14))]
_PIPS = {
    "2": [(0, -42), (0, 42)],
    "3": [(0, -42), (0, 0), (0, 42)],
    "4": _CORNERS,
    "5": [*_CORNERS, (0, 0)],
    "6": _SIX,
    "7": [*_SIX, (0, -21)],
    "8": [*_SIX, (0, -21), (0, 21)],
    "9": [*_EIGHT, (0, 0)],
    "T": [*_EIGHT, (0, -28), (0, 28)],
}


def card_height(width: int) -> int:
    return width * 7 // 5


def index_width(width: int) -> int:
    """Returns how much of a card must show from under the next for it to be read."""
    return round(width * (0.28 if width >= _PIPS_FROM_WIDTH else 0.46))


@lru_cache(maxsize=2 * 53 * len(WIDTHS))
def card_sprite(card: Card | None, width: int, covered: bool = False, back: str = "") -> Sprite:
    """Draws the card, or for None its back. One that is mostly covered shows only its index."""
    height, radius = card_height(width), width * 0.08
    sketch = Sketch.blank(width + SHADOW_WIDTH, height + SHADOW_WIDTH)
    sketch.box(0, 0, width + SHADOW_WIDTH, height + SHADOW_WIDTH, radius + 1, SHADOW)
    sketch.box(SHADOW_WIDTH, 1, width, height, radius, PAPER)
    pen = sketch.at(SHADOW_WIDTH + width / 2, 1 + height / 2, width / 100)
    if card is None and back in BACKS:
        draw_ornament(pen, back)
        return PALETTE.sprite(sketch)
    if card is None:
        _back(pen)
        return PALETTE.own_entries(PALETTE.sprite(sketch))
    if width >= _PIPS_FROM_WIDTH:
        _full_face(pen, card, with_art=not covered)
    else:
        _bold_face(pen, card, with_art=width >= 50 and not covered)
    return PALETTE.sprite(sketch)


def _ink(card: Card) -> str:
    return RED if card[1] in "HD" else INK


def _full_face(pen: Sketch, card: Card, *, with_art: bool) -> None:
    rank, suit, ink = card[0], card[1], _ink(card)
    for half in (pen, pen.at(0, 0, -1)):
        half.text(rank_name(card), (-36, -53), 22, ink, fit=24)
        draw_symbol(half, suit, -36, -29, 17, ink)
        if not with_art:
            return
        if rank in "JQK":
            draw_court(half.at(0, -2, 0.88), rank, ink)
    if rank in "JQK":
        pen.box(-26, -2, 52, 4, 0, GOLD)
    elif rank == "A":
        draw_symbol(pen, suit, 0, 0, 50, ink)
    for column, y in _PIPS.get(rank, ()):
        draw_symbol(pen, suit, column * 14, y, -18 if y > 0 else 18, ink)


def _bold_face(pen: Sketch, card: Card, *, with_art: bool) -> None:
    rank, suit, ink = card[0], card[1], _ink(card)
    pen.text(rank_name(card), (-27, -44), 36, ink, fit=40)
    draw_symbol(pen, suit, -27, -6, 28, ink)
    if with_art and rank in "JQK":
        draw_court(pen.at(14, 50, 1.0), rank, ink)
    elif with_art:
        draw_symbol(pen, suit, 17, 27, 50, ink)


def _back(pen: Sketch) -> None:
    pen.box(-44, -64, 88, 128, 4, BLUE)
    for x in range(-32, 33, 16):
        for y in range(-48, 49, 16):
            pen.at(x, y).stroke("M 0 -8 L 8 0 0 8 -8 0 Z", 1.25, PAPER)
    pen.disc(0, 0, 23, GOLD)
    pen.disc(0, 0, 20, BLUE)
    draw_symbol(pen, "S", 0, -1, 26, GOLD)
