"""Stores each player's tournament results for good, on the board `blackjack.tournaments`.

Every placed entrant has a row. A champion's is ranked by the time of their latest title, so
`lookup.leaders(BOARD, Career, n)` gives the n players who won most recently.
"""

from collections.abc import Iterator
from datetime import datetime
from typing import Self

from upcard.engine import Context, GameData
from upcard.engine.model import Frozen, Mergeable
from upcard.games.blackjack.crowd import standings
from upcard.games.blackjack.crowd.entries import Entries
from upcard.games.blackjack.crowd.table import Awards

BOARD = "blackjack.tournaments"


class Title(Frozen):
    at: datetime  # the same for champions who shared it
    hands: int
    entrants: int
    champions: int
    score: int
    prize: int


class Finish(Frozen):
    table: str
    place: int
    score: int
    entrants: int


class Career(Mergeable):
    placed: int = 0  # tournaments
    best_place: int | None = None
    sharpest: int = 0
    titles: list[Title] = []  # oldest first
    latest: Finish | None = None  # a finished table keeps only its first few places

    @property
    def score(self) -> float | None:
        return self.titles[-1].at.timestamp() if self.titles else None

    def merged(self, other: Self) -> Self:
        return type(self)(
            placed=self.placed + other.placed,
            best_place=min(filter(None, (self.best_place, other.best_place)), default=None),
            sharpest=self.sharpest + other.sharpest,
            titles=sorted([*self.titles, *other.titles], key=lambda title: title.at),
            latest=self.latest or other.latest,
        )


def updated(context: Context, entries: Entries, hands: int, awards: Awards) -> Iterator[GameData]:
    context.lookup.prefetch(entries, BOARD)
    sharpest = set(standings.sharpest(entries))
    for player, entry in entries.items():
        if (place := entry.progress.place) is None:
            continue
        career = context.lookup.game_data(BOARD, player, Career) or Career()
        career.placed += 1
        career.best_place = min(place, career.best_place or place)
        career.sharpest += player in sharpest
        career.latest = Finish(
            table=entry.table, place=place, score=entry.progress.score, entrants=len(entries)
        )
        if place == 1 and awards.champions.count:
            title = Title(
                at=context.now,
                hands=hands,
                entrants=len(entries),
                champions=awards.champions.count,
                score=entry.progress.score,
                prize=awards.prize,
            )
            career.titles.append(title)
        yield GameData(BOARD, player, career, career.score)
