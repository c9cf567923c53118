"""CPU time and size of the pictures against their budgets: `python -m benchmarks.pictures`."""

import sys
import zlib
from collections.abc import Callable
from functools import partial
from io import BytesIO
from statistics import median
from time import thread_time
from typing import NamedTuple
from unittest.mock import patch

from PIL import Image

from tests.pictures import scenes
from upcard.games.blackjack.view.picture import draw_review, draw_table
from upcard.games.setgame.picture import draw_cards
from upcard.graphics import png

REPEATS = 200
COLD_BUDGET_MS = 500


class Case(NamedTuple):
    name: str
    draw: Callable[[], bytes]
    budget_ms: float = 5
    budget_kb: float = 35


def cases() -> list[Case]:
    all_split = scenes.crowded(7, hands=4, cards=3)
    return [
        Case("seven seats", lambda: draw_table(scenes.SEVEN_SEATS)),
        Case("seven seats, settled", lambda: draw_table(scenes.SETTLED)),
        Case("seven seats, 28 hands", lambda: draw_table(all_split)),
        Case("private hand", lambda: draw_table(scenes.PRIVATE)),
        Case("SET, four rows", lambda: b"".join(draw_cards((row,)) for row in scenes.BOARD)),
        Case("review, 4 decisions", lambda: draw_review(scenes.REVIEW)),
        Case("review, 12 decisions", lambda: draw_review(scenes.REVIEW * 3), 15, 105),
    ]


def cpu_ms(draw: Callable[[], bytes]) -> float:
    start = thread_time()
    draw()
    return (thread_time() - start) * 1000


def compare_writers() -> None:
    """Shows what our PNG writer and ISA-L gain, as each stays only while that is a tenth."""

    def warm_ms(work: Callable[[], bytes]) -> str:
        return f"{median(cpu_ms(work) for _ in range(REPEATS)):.2f} ms"

    for name, scene in (("private hand", scenes.PRIVATE), ("seven seats", scenes.SEVEN_SEATS)):
        draw = partial(draw_table, scene)
        with patch.object(png, "zlib", zlib):
            with_zlib = warm_ms(draw)
        drawn = Image.open(BytesIO(draw())).copy()
        pillow = warm_ms(lambda drawn=drawn: drawn.save(BytesIO(), "PNG", compress_level=1))
        print(f"{name}: {warm_ms(draw)}; with zlib {with_zlib}; Pillow's writing alone {pillow}")


def main() -> int:
    print(f"{'picture':24}{'first ms':>9}{'median ms':>11}{'budget':>8}{'KB':>7}{'budget':>8}")
    misses = 0
    for name, draw, budget_ms, budget_kb in cases():
        first = cpu_ms(draw)
        warm = median(cpu_ms(draw) for _ in range(REPEATS))
        size = len(draw()) / 1000
        missed = first > COLD_BUDGET_MS or warm > budget_ms or size > budget_kb
        misses += missed
        figures = f"{first:9.0f}{warm:11.2f}{budget_ms:8}{size:7.1f}{budget_kb:8}"
        print(f"{name:24}{figures}{'  MISS' if missed else ''}")
    compare_writers()
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
