"""Chooses the day's cards from the date alone, so that every community and process agrees."""

from datetime import date
from functools import lru_cache
from random import Random

from upcard.games.setgame.cards import DECK, Card
from upcard.games.setgame.modes import sets_in
from upcard.games.setgame.scene import CardScene

CARDS = 12
SETS = 6


@lru_cache(maxsize=4)
def cards_of(day: date) -> tuple[Card, ...]:
    rng = Random(f"upcard puzzle {day.isoformat()}")
    while True:
        # Python promises the same sequence in every version for random() alone, not for sample().
        deck = list(DECK)
        cards = tuple(deck.pop(int(rng.random() * len(deck))) for _ in range(CARDS))
        if sum(1 for _ in sets_in(cards)) == SETS:
            return cards


def scenes_of(day: date) -> tuple[CardScene, ...]:
    return tuple(CardScene.of(card, label) for label, card in enumerate(cards_of(day), start=1))
