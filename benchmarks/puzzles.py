"""How long the daily puzzle takes to make, over ten years of them."""

import time
from datetime import date, timedelta

from benchmarks.support import Report, percentile
from upcard.games.setgame.puzzle.cards import cards_of


def milliseconds(day):
    started = time.process_time()
    cards_of(day)
    return 1000 * (time.process_time() - started)


if __name__ == "__main__":
    times = [milliseconds(date(2026, 1, 1) + timedelta(days)) for days in range(3653)]
    with Report() as report:
        figure = f"median {percentile(times, 0.5):.1f} ms, slowest {max(times):.1f} ms"
        report.line("Making a puzzle", figure, "50 ms", max(times) < 50)
