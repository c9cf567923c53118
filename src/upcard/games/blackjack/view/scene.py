"""Describes what anyone at a table can see. Pictures and pages are drawn from this alone."""

from upcard.engine.model import Frozen
from upcard.games.blackjack.rules.cards import Card
from upcard.games.blackjack.rules.options import Move, Outcome, Payout


class HandScene(Frozen):
    cards: tuple[Card, ...]
    total: int
    soft: bool = False
    stake: int = 0
    doubled: bool = False
    active: bool = False  # this hand is waiting for its player's decision
    outcome: Outcome | None = None
    called_off: bool = False  # by an outage; it pays as a push
    chips_won: int = 0  # negative for a loss
    points_won: int = 0


class SeatScene(Frozen):
    player: str
    number: int  # from 1; the text beside a picture says who has which number
    bet: int = 0  # 0 where nothing is bet
    insurance: int = 0
    insurance_won: int = 0  # negative if lost; 0 until the round is settled
    host: bool = False
    may_host: bool = False  # the host, or anyone while the host is away
    costs: tuple[tuple[Move, int], ...] = ()  # of its legal moves that stake more chips
    hands: tuple[HandScene, ...] = ()  # none before the deal, or while waiting for the next round

    @property
    def broke_even(self) -> bool:
        """Tells whether insurance paid back exactly what the hand lost."""
        return 0 < self.insurance_won == -sum(hand.chips_won for hand in self.hands)


class TableScene(Frozen):
    seat_count: int  # 1 for a private hand, up to 7
    seats: tuple[SeatScene, ...]
    dealer: tuple[Card | None, ...] = ()  # None is the face-down hole card
    dealer_total: int = 0  # of the cards face up
    payout: Payout = "3to2"
    settled: bool = False
    next_hash: str | None = None  # for a page to remember; never drawn
