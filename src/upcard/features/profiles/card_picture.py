"""Draws a profile: a band of felt with the name, tiles of figures, and a case of medals."""

import math
from collections.abc import Iterator
from functools import lru_cache

from upcard.features.profiles.card import Card, Tile
from upcard.graphics import colors
from upcard.graphics.fonts import drawable, is_readable, text_width
from upcard.graphics.sprites import Palette, Pixels, Placed, Sketch, Sprite
from upcard.graphics.symbols import SIGNS, draw_symbol

WIDTH = 720
_MARGIN, _GAP = 20, 10
_BAND = 150
_TILES_A_ROW, _TILE_WIDTH, _TILE_HEIGHT = 3, 220, 104
_MEDALS_A_ROW, _MEDAL = 11, 56
_RING_STEPS = 16
_BRONZE = "#b98a1e"

PALETTE = Palette(
    [
        *((colors.FELT, ink) for ink in (colors.PAPER, colors.GOLD, colors.FELT_SHADE, colors.INK)),
        *((colors.PANEL, ink) for ink in (colors.PAPER, colors.GOLD, colors.MUTED, colors.GREEN)),
        *((colors.ROOM, ink) for ink in (colors.PANEL_LIT, colors.GOLD, colors.FELT, _BRONZE)),
        *((colors.GOLD, ink) for ink in (colors.INK, _BRONZE)),
        (colors.PAPER, colors.RED),
        (colors.PAPER, colors.INK),
    ],
    step=28,
)


def draw(card: Card) -> bytes:
    headline, *tiles = card.tiles
    case_top = _BAND + _MARGIN + math.ceil(len(tiles) / _TILES_A_ROW) * (_TILE_HEIGHT + _GAP)
    height = case_top + 48 + math.ceil(len(card.medals) / _MEDALS_A_ROW) * (_MEDAL + _GAP) + _GAP
    pieces = [*_band(card, headline)]
    for number, tile in enumerate(tiles):
        row, column = divmod(number, _TILES_A_ROW)
        x, y = column * (_TILE_WIDTH + _GAP), row * (_TILE_HEIGHT + _GAP)
        pieces += _tile(tile, _MARGIN + x, _BAND + _MARGIN + y)
    pieces.append(_place(card.caption, 16, colors.MUTED, colors.ROOM, 400, _MARGIN, case_top + 18))
    pitch = (WIDTH - 2 * _MARGIN - _MEDAL) / (_MEDALS_A_ROW - 1)
    for number, medal in enumerate(sorted(card.medals, key=lambda each: -each.share)):
        row, column = divmod(number, _MEDALS_A_ROW)
        x, y = _MARGIN + round(column * pitch), case_top + 48 + row * (_MEDAL + _GAP)
        steps = math.ceil(medal.share * (_RING_STEPS - 1)) + (medal.share == 1)
        pieces.append(Placed(_medal(medal.sign, steps), x, y))
    return PALETTE.png(PALETTE.compose(_backdrop(height), pieces))


def name_on(card: Card) -> str:
    """Returns the first of its names that the font can draw whole."""
    return next(filter(is_readable, card.names), "")


def _place(text: str, height: int, ink: str, ground: str, most: int, x: int, middle: int) -> Placed:
    return Placed(_words(text, height, ink, ground, most), x, middle - height)


@lru_cache(maxsize=256)
def _words(text: str, height: int, ink: str, ground: str, most: int) -> Sprite:
    """Draws the words with half a capital's height to spare above, for accents."""
    text = drawable(text) or " "
    size = max(height * min(1, most / text_width(text, height)), height * 0.6)
    width = min(text_width(text, size), most)
    sketch = Sketch.blank(math.ceil(width) + 2, round(height * 1.85), ground, oversize=2)
    sketch.text(text, (width / 2 + 1, height), size, ink, fit=width)
    return PALETTE.sprite(sketch)


def _band(card: Card, headline: Tile) -> Iterator[Placed]:
    left, ground = 150, colors.FELT
    value = _place(headline.value, 34, colors.GOLD, ground, 290, left, 102)
    yield value
    yield _place(name_on(card), 30, colors.PAPER, ground, 430, left, 43)
    x = left + value.sprite.width + 12
    beside = " · ".join(filter(None, (headline.label, headline.note)))
    yield _place(beside, 18, colors.PAPER, ground, WIDTH - _MARGIN - x - 2, x, 110)
    if card.title_count:
        count = _words(str(card.title_count), 22, colors.GOLD, ground, 50)
        yield Placed(count, WIDTH - _MARGIN - count.width, 25)
        yield Placed(_crown(), WIDTH - _MARGIN - count.width - 50, 24)


def _tile(tile: Tile, x: int, y: int) -> Iterator[Placed]:
    ground, inner = colors.PANEL, _TILE_WIDTH - 28
    yield Placed(_plate(), x, y)
    # The value goes first, as the room for its accents would cover the label's descenders.
    yield _place(tile.value, 24, colors.PAPER, ground, inner, x + 14, y + 53)
    yield _place(tile.label, 15, colors.MUTED, ground, inner, x + 14, y + 20)
    yield _place(tile.note, 14, colors.GOLD, ground, inner, x + 14, y + 86)


@lru_cache(maxsize=1)
def _plate() -> Sprite:
    sketch = Sketch.blank(_TILE_WIDTH, _TILE_HEIGHT, colors.ROOM)
    sketch.box(0, 0, _TILE_WIDTH, _TILE_HEIGHT, 14, colors.PANEL)
    return PALETTE.sprite(sketch)


@lru_cache(maxsize=1)
def _crown() -> Sprite:
    sketch = Sketch.blank(44, 44, colors.FELT)
    draw_symbol(sketch, "♛", 22, 22, 40, colors.GOLD)
    return PALETTE.sprite(sketch)


@lru_cache(maxsize=128)
def _medal(sign: str, steps: int) -> Sprite:
    """Draws a medal: gold once it is earned, and until then dim, with a rim that fills."""
    sketch, middle = Sketch.blank(_MEDAL, _MEDAL, colors.ROOM), _MEDAL / 2
    pen, earned = sketch.at(middle, middle), steps == _RING_STEPS
    pen.disc(0, 0, middle - 0.5, _BRONZE if earned else colors.PANEL_LIT)
    pen.disc(0, 0, middle - 4.5, colors.GOLD if earned else colors.PANEL)
    if steps and not earned:
        angles = (math.tau * quarter / 4 / _RING_STEPS for quarter in range(4 * steps + 1))
        rim = (
            f"{(middle - 2.5) * math.sin(a):.2f} {(2.5 - middle) * math.cos(a):.2f}" for a in angles
        )
        pen.stroke(f"M {' '.join(rim)}", 4, colors.GREEN)
    ink = colors.INK if earned else colors.MUTED if steps else colors.SLATE
    if sign in SIGNS or sign in "SHDC":
        draw_symbol(pen, sign, 0, 0, 26, ink)
    else:
        pen.text(sign, (0, 0), 16, ink, fit=36)
    return PALETTE.sprite(sketch)


@lru_cache(maxsize=8)
def _backdrop(height: int) -> Pixels:
    sketch = Sketch.blank(WIDTH, height, colors.ROOM, oversize=2)
    sketch.box(0, -30, WIDTH, _BAND + 34, 30, colors.GOLD)
    sketch.box(0, -30, WIDTH, _BAND + 30, 30, colors.FELT)
    for x, y, rank, suit, ink in ((22, 22, "K", "H", colors.RED), (58, 36, "A", "S", colors.INK)):
        sketch.box(x - 2, y - 2, 72, 98, 10, colors.FELT_SHADE)
        sketch.box(x, y, 68, 94, 8, colors.PAPER)
        sketch.text(rank, (x + 15, y + 17), 16, ink)
        draw_symbol(sketch, suit, x + 34, y + 58, 42, ink)
    return PALETTE.sprite(sketch).pixels
