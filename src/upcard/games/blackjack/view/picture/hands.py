"""Draws a hand on the felt: its cards, the light on it, its total and what it won."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from upcard.games.blackjack.rules.cards import Card
from upcard.games.blackjack.rules.options import Outcome
from upcard.games.blackjack.view.picture.badges import Style, badge, plate, signed
from upcard.games.blackjack.view.picture.faces import WIDTHS
from upcard.games.blackjack.view.picture.fan import Fan, fit_fan
from upcard.games.blackjack.view.picture.layout import Box
from upcard.games.blackjack.view.scene import HandScene
from upcard.graphics import colors
from upcard.graphics.sprites import Placed, Sprite

PLAIN = Style(colors.PAPER, colors.INK)
GOLDEN = Style(colors.INK, colors.GOLD)
_WON = Style(colors.INK, colors.GREEN)
_LOST = Style(colors.PAPER, colors.RED)
_EVEN = Style(colors.PAPER, colors.SLATE)
# Each outcome has a sign as well as a colour.
OUTCOMES: dict[Outcome, tuple[str, Style]] = {
    "blackjack": ("★", GOLDEN),
    "win": ("✓", _WON),
    "push": ("=", _EVEN),
    "lose": ("✕", _LOST),
    "dealerBlackjack": ("✕", _LOST),
    "bust": ("✸", _LOST),
    "surrender": ("⚑", _EVEN),
}
_GLOW = 6
_GAP = 3


def place_dealer(
    hand: Sequence[Card | None], points: int, box: Box, back: str = ""
) -> list[Placed]:
    if not hand:
        return []
    sign, style = "", PLAIN
    if points > 21:
        sign, style = OUTCOMES["bust"]
    elif points == 21 and len(hand) == 2:
        sign, style = OUTCOMES["blackjack"]
    fan = fit_fan(len(hand), box.width, box.height - 22, spread=True)
    cards = fan.place(hand, box.x + (box.width - fan.width) // 2, box.y, back)
    total = badge(f"{sign}{points}", 32, style)
    return cards + place_row([total], box, box.y + fan.height + 22)


def place_hands(hands: Sequence[HandScene], box: Box) -> list[Placed]:
    spots = _share(tuple(len(hand.cards) for hand in hands), box)
    return [
        piece for hand, spot in zip(hands, spots, strict=True) for piece in _place_hand(hand, *spot)
    ]


def place_row(sprites: Sequence[Sprite], box: Box, bottom: int) -> list[Placed]:
    """Places sprites side by side in the middle of the box, standing on one line."""
    x = box.x + (box.width - _row_width(sprites)) // 2
    pieces = []
    for sprite in sprites:
        pieces.append(Placed(sprite, x, bottom - sprite.height))
        x += sprite.width + _GAP
    return pieces


def total_text(points: int, soft: bool) -> str:
    return f"{points - 10}/{points}" if soft and points < 21 else str(points)


def _row_width(sprites: Sequence[Sprite]) -> int:
    return sum(sprite.width + _GAP for sprite in sprites) - _GAP


@lru_cache(maxsize=1024)
def _share(counts: tuple[int, ...], box: Box) -> list[tuple[Box, Fan]]:
    """Divides a seat among split hands, in the grid that lets all their cards be largest."""

    def card_width(cells: list[Box]) -> int:
        return min(_fan(*pair).card_width for pair in zip(counts, cells, strict=True))

    def merit(cells: list[Box]) -> tuple[bool, int]:
        return all(cell.width >= 88 and cell.height >= 40 for cell in cells), card_width(cells)

    cells = max((_cells(counts, columns, box) for columns in range(len(counts), 0, -1)), key=merit)
    largest = card_width(cells)
    return [(cell, _fan(count, cell, largest)) for count, cell in zip(counts, cells, strict=True)]


def _cells(counts: tuple[int, ...], columns: int, box: Box) -> list[Box]:
    rows = [counts[start : start + columns] for start in range(0, len(counts), columns)]
    height, cells = box.height // len(rows), []
    for level, row in enumerate(rows):
        shares = [3 + min(max(count, 2), 4) for count in row]  # a longer hand gets more room
        edges = [box.x + box.width * sum(shares[:n]) // sum(shares) for n in range(len(row) + 1)]
        cells += [Box(x, box.y + level * height, end - x, height) for x, end in pairwise(edges)]
    return cells


def _badge_height(cell: Box) -> int:
    return 18 if cell.height < 100 else 24 if cell.width < 160 else 30


def _overhang(cell: Box) -> int:
    """Returns how far the badges reach below the cards."""
    return 6 if cell.height < 100 else 22


def _fan(count: int, cell: Box, largest: int = WIDTHS[0]) -> Fan:
    width, height = cell.width - 2 * _GLOW, cell.height - _overhang(cell)
    return fit_fan(count, width, height, largest, spread=cell.width > 260)


def _place_hand(hand: HandScene, cell: Box, fan: Fan) -> list[Placed]:
    x = cell.x + (cell.width - fan.width) // 2
    y = cell.y + cell.height - _overhang(cell) - fan.height
    pieces = fan.place(hand.cards, x, y)
    if hand.active:
        reach = _GLOW + 4 * (fan.card_width >= 60)
        width, height = fan.width + 2 * reach, fan.height + 2 * reach
        light = plate(width, height, reach + 6, colors.FELT_LIT, colors.GOLD)
        pieces.insert(0, Placed(light, x - reach + 1, y - reach))
    caption = _caption(tuple(_labels(hand)), _badge_height(cell), cell.width - _GAP)
    return pieces + place_row([caption], cell, cell.y + cell.height - 1)


@lru_cache(maxsize=256)  # few, like `badge`
def _caption(labels: tuple[tuple[str, Style], ...], tallest: int, room: int) -> Sprite:
    for height in range(tallest, 11, -2):
        badges = [badge(text, height, style) for text, style in labels]
        if _row_width(badges) <= room:
            break
    return Sprite.joined(badges, _GAP)


def _labels(hand: HandScene) -> list[tuple[str, Style]]:
    if hand.outcome is None:
        total = total_text(hand.total, hand.soft)
        label = (f"▶{total}", GOLDEN) if hand.active else (total, PLAIN)
        return [label, ("×2", _EVEN)] if hand.doubled else [label]
    sign, style = OUTCOMES[hand.outcome]
    labels = [(f"{sign}{hand.total}", style)]
    if won := hand.chips_won if hand.stake else hand.points_won:
        unit = "" if hand.stake else "🏆"
        labels.append((signed(won) + unit, Style(colors.GREEN, colors.INK) if won > 0 else PLAIN))
    return labels
