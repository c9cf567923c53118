"""Gives every leaderboard its length and its way of numbering places."""

from collections.abc import Iterable

ROWS = 10


def places(scores: Iterable[float]) -> list[int]:
    """Numbers scores that are in order, best first. Ties share a place: 1, 2, 2, 4."""
    ordered = list(scores)
    return [ordered.index(score) + 1 for score in ordered]
