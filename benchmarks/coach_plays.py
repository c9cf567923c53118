"""The coach plays the real round code; its result should be the computed house edge."""

import math
import random
from collections import deque
from concurrent.futures import ProcessPoolExecutor
from functools import cache

from benchmarks.support import Report
from upcard.games.blackjack.odds.decision import move_values
from upcard.games.blackjack.odds.edge import house_edge
from upcard.games.blackjack.rules.cards import value
from upcard.games.blackjack.rules.options import Rules
from upcard.games.blackjack.rules.payouts import chips_won
from upcard.games.blackjack.rules.round import Round
from upcard.games.blackjack.rules.seats import Seat

ROUNDS = 1_000_000
BET = 10  # 3:2, 6:5 and surrender all come out whole
RULE_SETS = {
    "The default rules": Rules(),
    "One deck, 6:5, dealer hits soft 17, two hands, no surrender": Rules(
        decks=1,
        blackjack_payout="6to5",
        dealer_hits_soft_17=True,
        max_hands=2,
        allow_surrender=False,
    ),
}


def simulate(rules):
    @cache
    def best(*position):
        values = move_values(rules, *position)
        return max(values, key=values.get)

    rng, script, total, squares = random.Random(1), deque(), 0, 0
    for _ in range(ROUNDS):
        seat = Seat(player="coach", bet=BET)
        round = Round.deal(rules, rng.randbytes(32).hex(), [seat], script)
        while hand := seat.hand:
            held, upcard = tuple(sorted(map(value, hand.cards))), value(round.dealer[0])
            move = best(held, upcard, round.legal_moves(seat), len(seat.hands))
            round.play(seat, move, "chosen", script)
        won = chips_won(round, seat) / BET
        total, squares = total + won, squares + won * won
    mean = total / ROUNDS
    return -100 * mean, 100 * math.sqrt((squares / ROUNDS - mean**2) / ROUNDS), house_edge(rules)


if __name__ == "__main__":
    with Report() as report, ProcessPoolExecutor() as pool:
        results = pool.map(simulate, RULE_SETS.values())
        for name, (played, error, computed) in zip(RULE_SETS, results, strict=True):
            apart = abs(played - computed) / error
            figure = (
                f"{played:.3f}% ± {error:.3f} over {ROUNDS:,} rounds, computed {computed:.3f}%: "
                f"{apart:.1f} standard errors apart"
            )
            report.line(name, figure, "3", apart <= 3)
