"""Lays out overlapping cards, as large as a space allows with every index showing."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from upcard.games.blackjack.rules.cards import Card
from upcard.games.blackjack.view.picture.faces import (
    SHADOW_WIDTH,
    WIDTHS,
    card_height,
    card_sprite,
    index_width,
)
from upcard.graphics.sprites import Placed


class Fan(NamedTuple):
    card_width: int
    columns: int
    step: int  # from one card to the next
    drop: int  # from one row to the next
    width: int
    height: int

    def place(self, cards: Sequence[Card | None], x: int, y: int, back: str = "") -> list[Placed]:
        covered = len(cards) - 1 if self.step < self.card_width else 0
        return [
            Placed(
                card_sprite(card, self.card_width, place < covered, "" if card else back),
                x + place % self.columns * self.step,
                y + place // self.columns * self.drop,
            )
            for place, card in enumerate(cards)
        ]


@lru_cache(maxsize=1024)
def fit_fan(
    count: int, width: int, height: int, largest: int = WIDTHS[0], *, spread: bool = False
) -> Fan:
    """Fits that many cards into the space. With `spread`, they lie apart while there is room."""
    count = max(count, 1)
    for card_width in WIDTHS:
        wide, tall = card_width + SHADOW_WIDTH, card_height(card_width) + SHADOW_WIDTH
        least_step = index_width(card_width) + SHADOW_WIDTH
        if (wide > width or card_width > largest) and card_width != WIDTHS[-1]:
            continue
        rows = ceil(count / (1 + max(0, width - wide) // least_step))
        drop = round(tall * 0.58)
        if tall + (rows - 1) * drop <= height and (rows == 1 or count > 2 * rows):
            break
    else:  # too many even for the smallest cards, so they lie closer than is readable
        rows = 1 + max(0, height - tall) // drop
    columns = ceil(count / rows)
    room = max(0, width - wide) // max(1, columns - 1)
    step = wide + 4 if spread and rows == 1 and room >= wide + 4 else min(least_step, room)
    return Fan(
        card_width, columns, step, drop, wide + (columns - 1) * step, tall + (rows - 1) * drop
    )
