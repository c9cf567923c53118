"""Defines the house rules that a round is dealt with, and the names of moves and outcomes."""

from fractions import Fraction
from typing import Literal

from upcard.engine.model import Frozen

Move = Literal["hit", "stand", "double", "split", "surrender", "insure", "decline"]
Outcome = Literal["blackjack", "win", "push", "lose", "bust", "dealerBlackjack", "surrender"]
Payout = Literal["3to2", "6to5"]
TurnOrder = Literal["seats", "together"]

NATURAL_PAYS: dict[Payout, Fraction] = {"3to2": Fraction(3, 2), "6to5": Fraction(6, 5)}


class Rules(Frozen):
    decks: int = 6
    blackjack_payout: Payout = "3to2"
    dealer_hits_soft_17: bool = False
    allow_double: bool = True
    double_after_split: bool = True
    max_hands: int = 4
    allow_surrender: bool = True
    allow_insurance: bool = False
    turn_order: TurnOrder = "seats"
