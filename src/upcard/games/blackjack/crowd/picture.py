"""Draws a crowd table as a PNG: the one hand, with the crowd along the rail or on a podium."""

from collections.abc import Sequence
from functools import cache

from upcard.games.blackjack.crowd.scene import CardsScene
from upcard.games.blackjack.crowd.table import Group
from upcard.games.blackjack.view.picture.badges import Style, abbreviate, badge, plate, signed
from upcard.games.blackjack.view.picture.fan import fit_fan
from upcard.games.blackjack.view.picture.felt import bare_table
from upcard.games.blackjack.view.picture.hands import (
    GOLDEN,
    OUTCOMES,
    PLAIN,
    place_dealer,
    place_hands,
    place_row,
)
from upcard.games.blackjack.view.picture.layout import Box, Layout
from upcard.games.blackjack.view.scene import HandScene
from upcard.graphics import colors
from upcard.graphics.sprites import Placed, Sketch, Sprite

_HAND = Box(60, 236, 540, 180)
_RAIL = Box(70, 428, 520, 84)
_LAYOUT = Layout(660, 544, 20, 130, 208, 18, Box(120, 12, 420, 164), (_HAND,))
_MOST_GROUPS = 5
_SHIRTS = (colors.GOLD, colors.BLUE, colors.RED, colors.PAPER, colors.PURPLE, colors.GREEN)


def draw_crowd(scene: CardsScene) -> bytes:
    if scene.podium:
        pieces = _podium(scene.podium) + _onlookers()
    else:
        pieces = place_dealer(scene.dealer, scene.dealer_total, _LAYOUT.dealer) + _hand(scene)
        pieces += _groups(scene.groups) if scene.groups else _onlookers()
    if not scene.dealer:
        pieces += _face_down(_LAYOUT.dealer)
    return colors.PALETTE.png(colors.PALETTE.compose(bare_table(_LAYOUT, scene.payout), pieces))


def _hand(scene: CardsScene) -> list[Placed]:
    if not scene.cards:
        return _face_down(_HAND)
    hand = HandScene(cards=scene.cards, total=scene.total, soft=scene.soft, active=not scene.groups)
    return place_hands([hand], _HAND)


def _face_down(box: Box) -> list[Placed]:
    fan = fit_fan(2, box.width, box.height, spread=True)
    return fan.place([None, None], box.x + (box.width - fan.width) // 2, box.y + 12)


@cache
def _person(shirt: str, size: int) -> Sprite:
    sketch = Sketch.blank(size, size)
    pen = sketch.at(0, 0, size / 40)
    pen.fill("M 3 40 C 3 15 37 15 37 40 Z", shirt)
    pen.disc(20, 12, 10.5, colors.INK)
    pen.disc(20, 12, 9, colors.SKIN)
    return colors.PALETTE.sprite(sketch)


def _onlookers() -> list[Placed]:
    """Draws two rows of onlookers. They are the same for any crowd, whose size is in the text."""
    return [
        Placed(_person(_SHIRTS[(place + 3 * row) % len(_SHIRTS)], 44), left + 42 * place, y)
        for row, (count, left, y) in enumerate(((12, 77, 436), (11, 98, 466)))
        for place in range(count)
    ]


def _groups(groups: Sequence[Group]) -> list[Placed]:
    """Draws the largest groups, each with its total over its number of players."""
    largest = sorted(groups, key=lambda group: -group.players)[:_MOST_GROUPS]
    shown = [group for group in groups if group in largest]
    width = min(130, _RAIL.width // len(shown))
    left, pieces = _RAIL.x + (_RAIL.width - width * len(shown)) // 2, []
    for place, group in enumerate(shown):
        box = Box(left + place * width + 3, _RAIL.y, width - 6, _RAIL.height - 4)
        sign, style = OUTCOMES[group.outcome]
        total = f"{sign}{group.total}{'×2' if group.ending == 'double' else ''}"
        count = badge(abbreviate(group.players), 24, Style(colors.PAPER, colors.PANEL))
        pieces.append(Placed(plate(box.width, box.height, 12, colors.PANEL), box.x, box.y))
        pieces += place_row([badge(total, 28, style)], box, box.y + 37)
        pieces += place_row([_person(style.ground, 24), count], box, box.y + 70)
    return pieces


def _podium(places: Sequence[tuple[int, int]]) -> list[Placed]:
    pieces = place_row([badge("🏆", 120, GOLDEN)], _LAYOUT.dealer, 150)
    for (place, score), x in zip(places, (260, 114, 406), strict=False):
        height = 140 - 28 * place
        box = Box(x, 424 - height, 140, height)
        ground = colors.GOLD if place == 1 else colors.PANEL
        number = Style(colors.INK if place == 1 else colors.PAPER, ground)
        pieces.append(Placed(plate(box.width, box.height, 10, ground), box.x, box.y))
        pieces += place_row([badge(str(place), 44, number)], box, box.y + 50)
        winner = [_person(_SHIRTS[place], 52), badge(signed(score), 28, PLAIN)]
        pieces += place_row(winner, box, box.y - 3)
    return pieces
