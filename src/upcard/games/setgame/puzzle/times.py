"""Stores each day's solving times, and answers `ranking puzzle`."""

from datetime import date, timedelta
from typing import Self

from upcard.engine import Context, Refusal, Reply, Step
from upcard.engine.leaderboard import Placed, leaderboard_rows, own_place_words
from upcard.engine.model import Mergeable
from upcard.engine.screen import Column, Page, Part, Screen, Tab, Tabs, Text
from upcard.engine.standings import ROWS, places
from upcard.text.cleaning import excerpt
from upcard.text.phrases import Titled, duration, lines, say

BOARDS = "set.puzzle/"
MISS_SECONDS = 5
QUICKEST_SECONDS = 10  # to see six sets and to enter their 18 cards
_DAYS_AGO = {"today": 0, "yesterday": 1}


class Solved(Mergeable):
    seconds: float  # with the time that misses add
    ranked: bool = True  # False if it was quicker than any person could be

    @property
    def score(self) -> float | None:
        return -self.seconds if self.ranked else None

    def merged(self, other: Self) -> Self:
        return min(self, other, key=lambda each: (not each.ranked, each.seconds))


def board_of(day: date) -> str:
    return BOARDS + day.isoformat()


def ranking(args: str, context: Context) -> Step:
    which = args.strip().lower() or "today"
    if which not in _DAYS_AGO:
        raise Refusal("badClaim", problem=say("puzzle.unknownDay", day=excerpt(args)))
    day = context.now.date() - timedelta(days=_DAYS_AGO[which])
    board, lookup, actor = board_of(day), context.lookup, context.actor
    leaders = lookup.leaders(board, Solved, ROWS)
    standings = [
        Placed(place, leader.player, [duration(leader.data.seconds)])
        for place, leader in zip(places(s.data.seconds for s in leaders), leaders, strict=True)
    ]
    mine = lookup.game_data(board, actor, Solved)
    own = None
    if mine:
        place = None if mine.score is None else lookup.place(board, mine.score)
        own = Placed(place, actor, [duration(mine.seconds)])

    rows = [
        say("puzzle.row", place=each.place or "", user=Titled(each.player), time=each.cells[0])
        for each in standings
    ]
    phrase = say(
        "puzzleRanking",
        day=day.isoformat(),
        rows=lines(rows) if rows else say("nobodyYet"),
        own=own_place_words(actor, own.place if own else None),
    )
    days = [
        Tab(say(f"puzzle.{name}"), "ranking", f"puzzle {name}", name == which) for name in _DAYS_AGO
    ]
    parts: list[Part] = [
        Tabs(days),
        leaderboard_rows([Column(say("puzzle.time"), "number")], standings, actor, own),
        Text(say("puzzle.timesRule", day=day.isoformat(), time=duration(MISS_SECONDS)), "small"),
    ]
    return Step(replies=[Reply(phrase, Screen.of_page(phrase, Page(say("puzzle.times"), parts)))])
