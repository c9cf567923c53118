"""Remembers how long each player's latest sets took, for `rival me`."""

from statistics import median
from typing import Self

from upcard.engine import GameData, Lookup
from upcard.engine.model import Mergeable
from upcard.games.setgame.modes import NORMAL, Mode
from upcard.games.setgame.table import SetTable

BOARDS = "set.pace/"
SETS_KEPT = 20
FEWEST_SETS = 3
QUICKEST, SLOWEST = 2.0, 120.0


class Pace(Mergeable):
    seconds: list[float] = []  # the latest last

    def merged(self, other: Self) -> Self:
        return type(self)(seconds=[*self.seconds, *other.seconds][-SETS_KEPT:])


def board_of(mode: Mode) -> str:
    # A sprint has a normal game's boards.
    return BOARDS + (NORMAL if mode.goal else mode).name


def pace_of(lookup: Lookup, player: str, mode: Mode) -> float | None:
    """Returns the player's median seconds for a set, or None if they have found too few."""
    recent = lookup.game_data(board_of(mode), player, Pace) or Pace()
    if len(recent.seconds) < FEWEST_SETS:
        return None
    return min(max(median(recent.seconds), QUICKEST), SLOWEST)


def paces_after(lookup: Lookup, table: SetTable) -> list[GameData]:
    """Returns the finders' paces with this game's sets added.

    A time runs from the player's own previous set. Timing only the boards that they won would
    count just their lucky ones, and `rival me` would get quicker with every game.
    """
    board = board_of(table.board.rules)
    times: dict[str, list[float]] = {}
    previous = dict.fromkeys(table.scores, table.started_at)
    for found in table.found:
        for player in found.players:
            times.setdefault(player, []).append(
                round((found.at - previous[player]).total_seconds(), 1)
            )
            previous[player] = found.at
    return [
        GameData(
            board,
            player,
            (lookup.game_data(board, player, Pace) or Pace()).merged(Pace(seconds=seconds)),
        )
        for player, seconds in times.items()
    ]
