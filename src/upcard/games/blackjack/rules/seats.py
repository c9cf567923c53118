"""Defines a round's seats, their hands, and the decisions taken on them."""

from typing import Literal

from upcard.engine.model import Frozen, Model
from upcard.games.blackjack.rules.cards import Card, is_natural, total
from upcard.games.blackjack.rules.options import Move

# Only a move that was "chosen" says anything about the player's skill.
How = Literal["chosen", "hinted", "timeout", "left", "calledOff"]


class Hand(Model):
    cards: list[Card]
    stake: int
    doubled: bool = False
    surrendered: bool = False
    done: bool = False
    called_off: bool = False  # it could not be played, through no fault of its player's

    @property
    def points(self) -> int:
        return total(self.cards).points


class Seat(Model):
    player: str
    bet: int  # 0 where nothing is bet
    input: str | None = None  # their share in the shuffle
    hands: list[Hand] = []
    insurance: int | None = 0  # None while the offer is open

    @property
    def hand(self) -> Hand | None:
        """Returns the hand to play next, if any is left."""
        for hand in self.hands:
            if not hand.done:
                return hand
        return None

    @property
    def natural(self) -> bool:
        return len(self.hands) == 1 and is_natural(self.hands[0].cards)

    @property
    def staked(self) -> int:
        return sum(hand.stake for hand in self.hands) + (self.insurance or 0)


class Decision(Frozen):
    seat: int
    move: Move
    how: How
    # What the player faced, for the coach.
    cards: tuple[Card, ...]
    hands_held: int
    options: tuple[Move, ...]
