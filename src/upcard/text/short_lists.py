"""Words lists that must stay short, however many belong in them."""

from collections.abc import Sequence

from upcard.text.phrases import Value, Who, listing, say

MOST_NAMED = 3


def first_few(items: Sequence[Value], most: int, count: int = 0) -> Value:
    """Lists the first items and counts the rest. `count` is the total, if `items` lacks some."""
    more = max(count, len(items)) - len(items[:most])
    shown = listing(items[:most])
    return say("andMore", named=shown, count=more) if more else shown


def names(players: Sequence[str], count: int = 0) -> Value:
    """Names the first three players and counts the rest."""
    named = [Who(player) for player in players[:MOST_NAMED]]
    return first_few(named, MOST_NAMED, max(count, len(players)))
