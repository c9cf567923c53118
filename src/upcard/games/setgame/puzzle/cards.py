"""Chooses the day's cards from the date alone, so that every community and process agrees."""

from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from random import Random

from upcard.games.setgame.cards import DECK, Card
from upcard.games.setgame.modes import sets_in
from upcard.games.setgame.scene import CardScene

CARDS = 12
SETS = 6


def draw(rng: Random) -> tuple[Card, ...]:
    """Returns twelve cards that hold exactly six sets."""
    while True:
        # Python promises the same sequence in every version for random() alone, not for sample().
        deck = list(DECK)
        cards = tuple(deck.pop(int(rng.random() * len(deck))) for _ in range(CARDS))
        if sum(1 for _ in sets_in(cards)) == SETS:
            return cards


@lru_cache(maxsize=4)
def cards_of(day: date) -> tuple[Card, ...]:
    return draw(Random(f"upcard puzzle {day.isoformat()}"))


def labelled(cards: Sequence[Card]) -> tuple[CardScene, ...]:
    return tuple(CardScene.of(card, label) for label, card in enumerate(cards, start=1))


def scenes_of(day: date) -> tuple[CardScene, ...]:
    return labelled(cards_of(day))
