"""How long each of SET's rivals takes over a set, on the boards of whole games."""

from datetime import UTC, datetime
from random import Random
from statistics import median

from benchmarks.support import Report
from upcard.games.setgame.board import Board
from upcard.games.setgame.modes import MODES
from upcard.games.setgame.rivals.search import MEDIAN_SECONDS, Rival

SETS = 3000
NOW = datetime(2026, 1, 1, tzinfo=UTC)


def seconds_for_sets(mode, level, rng):
    times = []
    while len(times) < SETS:
        board, ends_after = Board.deal(mode, rng), len(times) + (mode.goal or SETS)
        while board.find_claim() and len(times) < ends_after:
            rival = Rival.facing(board, level, MEDIAN_SECONDS[level], NOW, rng)
            times.append(rival.seconds)
            board.take(rival.cards, rng)
    return times


if __name__ == "__main__":
    rng = Random(32)
    with Report() as report:
        for mode in MODES.values():
            for level, aim in MEDIAN_SECONDS.items():
                usual = median(seconds_for_sets(mode, level, rng))
                near = abs(usual / aim - 1) < 0.05
                report.line(f"{mode.name}, {level}", f"median {usual:.1f} s", f"{aim:.0f} s", near)
