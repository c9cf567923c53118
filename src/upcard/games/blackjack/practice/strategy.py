"""Computes the best first move in every cell, and keeps that for the community's rules."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from statistics import fmean

from msgspec.structs import replace

from upcard.engine import Context, GameData, Step
from upcard.engine.model import Model
from upcard.engine.slow_work import SlowWork
from upcard.games.blackjack.coach.move_grades import ranked_values
from upcard.games.blackjack.practice.cells import CELLS, RANKS, ROWS, Cell, rank_of
from upcard.games.blackjack.rules.cards import Card
from upcard.games.blackjack.rules.lone_hand import legal_moves
from upcard.games.blackjack.rules.options import Move, Rules
from upcard.games.blackjack.settings import BlackjackSettings

BOARD = "blackjack.chart"
_PLACES = 6


class Strategy(Model):
    rules: Rules
    values: dict[str, dict[Move, float]]  # by cell, the best move first
    exceptions: dict[str, Move]  # by hand, where its own best move is not its cell's

    def best(self, cell: Cell) -> Move:
        return next(iter(self.values[cell.key]))

    def exact_best(self, cell: Cell, held: Sequence[Card]) -> Move:
        """Returns the best move for just these two cards."""
        return self.exceptions.get(_hand_key(cell, held)) or self.best(cell)

    def moves(self) -> dict[str, dict[str, dict[str, Move]]]:
        """Returns the best moves by kind of hand, row and up card."""
        return {
            kind: {row: {up: self.best(Cell(kind, row, up)) for up in RANKS} for row in rows}
            for kind, rows in ROWS.items()
        }


def _hand_key(cell: Cell, held: Sequence[Card]) -> str:
    return " ".join([*sorted(map(rank_of, held)), cell.up])


@lru_cache(maxsize=8)
def compute(rules: Rules) -> Strategy:
    """Values every cell, with its hands weighted by their chance. It is too slow for an action."""
    strategy = Strategy(rules=rules, values={}, exceptions={})
    # The odds engine reuses its work for one up card, and keeps only so much of it.
    for cell in sorted(CELLS.values(), key=lambda cell: cell.up):
        hands = cell.hands
        legal = legal_moves(rules, hands[0])
        exact = [ranked_values(rules, hand, f"{cell.up}D", legal, 1) for hand in hands]
        ways = [_left(rules, a, cell.up) * _left(rules, b, cell.up) for a, b in hands]
        mean = {move: fmean([each[move] for each in exact], ways) for move in legal}
        ranked = sorted(legal, key=lambda move: -mean[move])
        strategy.values[cell.key] = {move: round(mean[move], _PLACES) for move in ranked}
        for hand, (best, *_) in zip(hands, exact, strict=True):
            if best != ranked[0]:
                strategy.exceptions[_hand_key(cell, hand)] = best
    return strategy


def _left(rules: Rules, card: Card, up: str) -> int:
    """Counts the shoe's cards of this value, once the up card is out."""
    return rules.decks * (16 if card[0] == "T" else 4) - (card[0] == up)


def with_strategy(context: Context, decide: Callable[[Strategy], Step]) -> Step:
    """Decides with the strategy for today's rules, which is first computed if it is not stored."""
    table_rules = context.settings.of(BlackjackSettings).rules
    # These change no first move.
    rules = replace(table_rules, blackjack_payout="3to2", allow_insurance=False, turn_order="seats")
    stored = context.lookup.game_data(BOARD, "", Strategy)
    if stored and stored.rules == rules:
        return decide(stored)
    fresh = context.worked_out
    if not (isinstance(fresh, Strategy) and fresh.rules == rules):
        return Step(slow_work=SlowWork(compute, rules))
    step = decide(fresh)
    step.game_data.append(GameData(BOARD, "", fresh))
    return step
