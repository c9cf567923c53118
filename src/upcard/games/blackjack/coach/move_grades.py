"""Values a decision with the odds engine. Slow, so it never runs inside an action."""

from collections.abc import Sequence
from typing import NamedTuple

from upcard.games.blackjack.rules.cards import Card, value
from upcard.games.blackjack.rules.options import Move, Rules
from upcard.games.blackjack.rules.record import RoundRecord
from upcard.games.blackjack.rules.seats import Decision

_ROUNDING = 1e-9


class Graded(NamedTuple):
    decision: Decision
    values: dict[Move, float]  # best first

    @property
    def best(self) -> Move:
        return next(iter(self.values)) if self.cost else self.decision.move

    @property
    def cost(self) -> float:
        """Returns what the move gave away against the best one, in initial bets."""
        cost = max(self.values.values()) - self.values[self.decision.move]
        return cost if cost > _ROUNDING else 0.0


def ranked_values(
    rules: Rules, cards: Sequence[Card], upcard: Card, options: Sequence[Move], hands_held: int
) -> dict[Move, float]:
    """Returns each move's value, best first; nothing if one shoe cannot hold these cards."""
    # Imported here, so that only the workers load NumPy.
    from upcard.games.blackjack.odds.decision import move_values
    from upcard.games.blackjack.odds.shoe import ImpossibleHand

    try:
        values = move_values(rules, list(map(value, cards)), value(upcard), options, hands_held)
    except ImpossibleHand:
        return {}
    return dict(sorted(values.items(), key=lambda item: -item[1]))


def grade(record: RoundRecord, seat: int) -> list[Graded]:
    """Grades each of the seat's decisions in which there was a choice."""
    upcard = record.dealer[0]
    graded = (
        Graded(made, ranked_values(record.rules, made.cards, upcard, made.options, made.hands_held))
        for made in record.decisions
        if made.seat == seat and len(made.options) > 1
    )
    return [each for each in graded if each.values]
