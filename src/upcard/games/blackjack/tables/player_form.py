"""Reads from a player's tallies whether they are new, and how many rounds they have won running."""

from collections.abc import Sequence

from upcard.engine import Context
from upcard.engine.badges import tallies_board
from upcard.engine.progress import Tallies

GUIDED_DEALS = 3
SHORTEST_STREAK = 3
_BOARD = tallies_board("blackjack")


def _tallies(context: Context, players: Sequence[str]) -> list[Tallies]:
    if len(players) > 1:
        context.lookup.prefetch(players, _BOARD)
    return [context.lookup.game_data(_BOARD, player, Tallies) or Tallies() for player in players]


def has_newcomer(context: Context, players: Sequence[str]) -> bool:
    """Tells whether any of these players is still on their first deals."""
    return any(each.of("rounds") < GUIDED_DEALS for each in _tallies(context, players))


def streaks(context: Context, winners: Sequence[str]) -> dict[str, int]:
    """Returns the streaks worth a cheer, counting the round that these players have just won."""
    runs = (each.runs.get("winRun", 0) + 1 for each in _tallies(context, winners))
    return {who: run for who, run in zip(winners, runs, strict=True) if run >= SHORTEST_STREAK}
