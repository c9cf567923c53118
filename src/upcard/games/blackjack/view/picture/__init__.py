"""Draws blackjack as PNG pictures, with no word in them that needs translating.

The drawing code is imported when first needed, as Pillow and NumPy are slow to load.
"""

from upcard.games.blackjack.view.review_scene import DecisionScene
from upcard.games.blackjack.view.scene import TableScene


def draw_table(scene: TableScene) -> bytes:
    from upcard.games.blackjack.view.picture import table

    return table.draw_table(scene)


def draw_review(rows: tuple[DecisionScene, ...]) -> bytes:
    from upcard.games.blackjack.view.picture import review

    return review.draw_review(rows)
