"""Draws blackjack as PNG pictures, with no word in them that needs translating.

The drawing code is imported when first needed, as Pillow and NumPy are slow to load.
"""

from collections.abc import Mapping
from typing import NamedTuple

from upcard.games.blackjack.view.review_scene import DecisionScene
from upcard.games.blackjack.view.scene import TableScene
from upcard.text.outfit import Outfit


class DressedTable(NamedTuple):
    scene: TableScene
    back: str
    frames: tuple[str, ...]  # one for each of the scene's seats


def dress_table(scene: TableScene, outfits: Mapping[str, Outfit]) -> TableScene | DressedTable:
    """Adds the players' frames. The dealer uses the back of the first player who has one."""
    worn = [outfits.get(seat.player, Outfit()) for seat in scene.seats]
    back = next((each.back for each in worn if each.back), "")
    frames = tuple(each.frame for each in worn)
    return DressedTable(scene, back, frames) if back or any(frames) else scene


def draw_table(scene: TableScene | DressedTable) -> bytes:
    from upcard.games.blackjack.view.picture import table

    if isinstance(scene, DressedTable):
        return table.draw_table(*scene)
    return table.draw_table(scene)


def draw_review(rows: tuple[DecisionScene, ...]) -> bytes:
    from upcard.games.blackjack.view.picture import review

    return review.draw_review(rows)
