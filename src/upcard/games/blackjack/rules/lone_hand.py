"""Sets up one hand away from any table, so that the table's own rules say what is legal."""

from collections.abc import Sequence

from upcard.games.blackjack.rules.cards import Card
from upcard.games.blackjack.rules.options import Move, Rules
from upcard.games.blackjack.rules.round import MOVES, Round
from upcard.games.blackjack.rules.seats import Hand, Seat
from upcard.games.blackjack.rules.shoe import Shoe


def objection(rules: Rules, held: Sequence[Card], move: Move) -> str | None:
    """Returns the key of the reply that refuses this move, or None."""
    seat = Seat(player="", bet=0, hands=[Hand(cards=list(held), stake=0)])
    round = Round(rules=rules, seed="", shoe=Shoe(key="", decks=rules.decks), seats=[seat])
    return round.objection(seat, move)


def legal_moves(rules: Rules, held: Sequence[Card]) -> tuple[Move, ...]:
    return tuple(move for move in MOVES if not objection(rules, held, move))
