"""Draws a seat: its hands, and under them its number and what is bet."""

from functools import lru_cache

from msgspec.structs import replace

from upcard.games.blackjack.view.picture.badges import Style, abbreviate, badge, signed
from upcard.games.blackjack.view.picture.hands import PLAIN, place_hands, place_row
from upcard.games.blackjack.view.picture.layout import Box
from upcard.games.blackjack.view.scene import SeatScene
from upcard.graphics import colors
from upcard.graphics.chips import chip_stack
from upcard.graphics.ornament_pictures import draw_ornament
from upcard.graphics.ornaments import FRAMES
from upcard.graphics.sprites import Placed, Sketch, Sprite
from upcard.graphics.symbols import draw_symbol

_FOOT = 40
_CIRCLE = 92


def place_free_seat(number: int | None, box: Box) -> list[Placed]:
    return place_row([_betting_circle(number)], box, box.y + (box.height + _CIRCLE) // 2)


def place_frame(name: str, box: Box) -> list[Placed]:
    return [Placed(_frame(name, box.width, box.height), box.x, box.y)] if name in FRAMES else []


@lru_cache(maxsize=16)
def _frame(name: str, width: int, height: int) -> Sprite:
    sketch = Sketch.blank(100, 100)
    draw_ornament(sketch.at(50, 50), name)
    return colors.PALETTE.sprite(sketch).stretched(width, height)


def place_seat(seat: SeatScene, box: Box, *, numbered: bool) -> list[Placed]:
    stake = sum(hand.stake for hand in seat.hands) or seat.bet
    chips = [chip_stack(stake)] if stake > 0 else []
    foot = [badge(abbreviate(stake), 26, PLAIN)] if chips else []
    if seat.insurance:
        amount = signed(seat.insurance_won) if seat.insurance_won else abbreviate(seat.insurance)
        amount = "" if seat.broke_even else amount
        foot.append(badge(f"⛨{amount}", 18, Style(colors.PAPER, colors.BLUE)))
    if seat.hands:
        hands = seat.hands
        if seat.broke_even:
            hands = (replace(hands[0], outcome="push", chips_won=0),)
        pieces = place_hands(hands, box._replace(height=box.height - _FOOT))
        foot = chips + foot
    else:
        bottom = box.y + box.height - _FOOT
        pieces = place_row([_betting_circle(None)], box, bottom)
        pieces += place_row(chips, box, bottom - _CIRCLE // 2 + 17)
    if numbered:
        active = any(hand.active for hand in seat.hands)
        foot.insert(0, _marker(seat.number, active=active, host=seat.host))
    return pieces + place_row(foot, box, box.y + box.height)


@lru_cache(maxsize=16)
def _betting_circle(number: int | None) -> Sprite:
    sketch, middle = Sketch.blank(_CIRCLE, _CIRCLE), _CIRCLE / 2
    sketch.disc(middle, middle, middle - 1, colors.FELT_PRINT if number else colors.GOLD)
    sketch.disc(middle, middle, middle - 3.5, colors.FELT)
    if number:
        sketch.text(str(number), (middle, middle), 30, colors.FELT_PRINT)
    else:
        draw_symbol(sketch, "S", middle, middle, 24, colors.FELT_PRINT)
    return colors.PALETTE.sprite(sketch)


@lru_cache(maxsize=32)
def _marker(number: int, *, active: bool, host: bool) -> Sprite:
    sketch = Sketch.blank(34, 41)
    if host:
        draw_symbol(sketch, "♛", 16, 7, 17, colors.GOLD)
    sketch.disc(16, 25, 15.5, colors.GOLD if active else colors.PAPER)
    sketch.text(str(number), (16, 25), 20, colors.INK)
    return colors.PALETTE.sprite(sketch)
