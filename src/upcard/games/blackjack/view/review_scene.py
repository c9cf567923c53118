"""Describes a player's decisions and each move's worth, for the review's picture."""

from upcard.engine.model import Frozen
from upcard.games.blackjack.rules.cards import Card
from upcard.games.blackjack.rules.options import Move


class MoveValue(Frozen):
    move: Move
    label: str  # the move's name in the player's language
    value: float  # the expected win per unit bet


class DecisionScene(Frozen):
    cards: tuple[Card, ...]
    upcard: Card
    chosen: Move
    best: Move
    values: tuple[MoveValue, ...]  # one for each legal move
