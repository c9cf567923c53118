"""A player's decisions beside what each move was worth. The review picture is drawn from this."""

from upcard.games.blackjack.cards import Card
from upcard.games.blackjack.rules import Move
from upcard.model import Frozen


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
