"""Works out players' ratings and best times, for each mode."""

import math
from collections.abc import Mapping
from typing import Self

from upcard.engine.model import Mergeable

BOARDS = "set.rating/"
FIRST_RATING = 1200.0
STAKE = 64
SPREAD = 800


class Rating(Mergeable):
    rating: float = FIRST_RATING
    rated_games: int = 0
    best_seconds: float | None = None  # the quickest finished game in which they found a set

    @property
    def score(self) -> float | None:
        return self.rating if self.rated_games else None

    def merged(self, other: Self) -> Self:
        games = self.rated_games + other.rated_games
        weighted = self.rating * self.rated_games + other.rating * other.rated_games
        times = [each.best_seconds for each in (self, other) if each.best_seconds is not None]
        return type(self)(
            rating=weighted / games if games else FIRST_RATING,
            rated_games=games,
            best_seconds=min(times, default=None),
        )


def board_of(mode: str) -> str:
    return BOARDS + mode


def rating_changes(
    ratings: Mapping[str, float], sets: Mapping[str, int], weight: float = 1
) -> dict[str, float]:
    """Compares each player's share of the sets with their share of the strength.

    The sum is zero. `weight` is the share of a whole game that was played.
    """
    strengths = {player: 10 ** (rating / SPREAD) for player, rating in ratings.items()}
    # fsum is exact, so the order of the players makes no difference.
    all_strength, all_sets = math.fsum(strengths.values()), sum(sets.values())
    return {
        player: weight * STAKE * (sets[player] / all_sets - strength / all_strength)
        for player, strength in strengths.items()
    }
