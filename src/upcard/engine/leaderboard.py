"""Lays out a leaderboard on a page, with the asker's own place even when it is far down."""

from collections.abc import Sequence
from typing import NamedTuple

from upcard.engine.screen import Column, Row, Rows
from upcard.text.phrases import Phrase, Titled, Value, Who, say


class Placed(NamedTuple):
    place: int | None  # None for someone who is not ranked yet
    player: str | None
    cells: Sequence[Value]
    account: bool = False  # named by their account, not their nickname


def leaderboard_rows(
    columns: Sequence[Column],
    leaders: Sequence[Placed],
    asker: str,
    own: Placed | None = None,
    title: Value = "",
) -> Rows:
    """Returns the leaderboard's rows. `columns` head the `cells`, which follow place and name."""
    below = [own] if own and all(leader.player != asker for leader in leaders) else []
    rows = [
        Row(
            [each.place or "–", Titled(each.player, each.account), *each.cells],
            "own" if each.player == asker else "plain",
        )
        for each in (*leaders, *below)
    ]
    first = [Column(say("column.place"), "place"), Column(say("column.player"), "name")]
    return Rows([*first, *columns], rows, title, say("nobodyYet"))


def own_place_words(asker: str, place: int | None) -> Phrase:
    if place is None:
        return say("ranking.unplaced", user=Who(asker))
    return say("ranking.place", user=Who(asker), place=place)
