"""Cold times of the odds engine against their targets: python -m benchmarks.odds

Each measurement has a process of its own, so nothing is cached but the imports.
"""

import math
import random
import sys
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from upcard.games.blackjack.odds.decision import move_values
from upcard.games.blackjack.odds.edge import house_edge
from upcard.games.blackjack.rules.cards import DECK, total, value
from upcard.games.blackjack.rules.options import Move, Rules

DECISIONS = 50
DECISION_TARGET_MS = 50
EDGE_TARGET_S = 10
# The most work comes with the most decks, the most hands and a dealer who hits soft 17.
EDGE_RULES = (Rules(), Rules(decks=1), Rules(decks=8, dealer_hits_soft_17=True))

Job = Callable[[], object]


def first_decision(rng: random.Random) -> Job:
    """A random deal: first decisions have the most moves, so they are the slowest."""
    upcard, *hand = rng.sample(DECK, 3)
    if total(hand).points == 21:
        return first_decision(rng)
    values = [value(card) for card in hand]
    moves: list[Move] = ["stand", "hit", "double", "surrender"]
    if values[0] == values[1]:
        moves.append("split")
    rules = Rules(decks=rng.randint(1, 8), dealer_hits_soft_17=rng.random() < 0.5)
    return partial(move_values, rules, values, value(upcard), moves)


def seconds(job: Job) -> float:
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def cold_seconds(jobs: Iterable[Job]) -> list[float]:
    with ProcessPoolExecutor(max_workers=1, max_tasks_per_child=1) as pool:
        return sorted(pool.submit(seconds, job).result() for job in jobs)


def report(name: str, measured: float, target: float, unit: str) -> bool:
    met = measured < target
    print(f"{name}: {measured:.2f} {unit} (target {target} {unit}) {'ok' if met else 'MISSED'}")
    return met


def main() -> int:
    rng = random.Random(21)
    decisions = [1000 * s for s in cold_seconds(first_decision(rng) for _ in range(DECISIONS))]
    edges = cold_seconds(partial(house_edge, rules) for rules in EDGE_RULES)
    median, slowest = decisions[DECISIONS // 2], decisions[-1]
    print(f"{DECISIONS} cold decisions: median {median:.2f} ms, slowest {slowest:.2f} ms")
    nine_in_ten = decisions[math.ceil(0.9 * DECISIONS) - 1]
    met = [
        report("Cold decision, nine in ten", nine_in_ten, DECISION_TARGET_MS, "ms"),
        report(f"Cold house edge, slowest of {len(edges)}", edges[-1], EDGE_TARGET_S, "s"),
    ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
