"""Adds up each week's scores on a board of their own, and answers `ranking week`."""

from collections.abc import Mapping
from datetime import date, datetime, timedelta, tzinfo
from typing import Self

from sqlalchemy import Executable

from upcard.engine import Game, GameData, Reply, Step
from upcard.engine.badges import tallies_board
from upcard.engine.leaderboard import Placed, leaderboard_rows, own_place_words
from upcard.engine.local_time import moment_on, monday_of, time_until, zone_of
from upcard.engine.model import Mergeable
from upcard.engine.progress import GameProgress
from upcard.engine.screen import Column, Page, Part, Screen, Text
from upcard.engine.standings import ROWS, places
from upcard.runtime.feature_step import FeatureStep
from upcard.runtime.scope import Scope
from upcard.store import forgetting_time
from upcard.store.timers import move_timer, timers_of
from upcard.text.cleaning import excerpt
from upcard.text.phrases import Titled, Value, lines, say

TIMER = "week"
WEEK = timedelta(days=7)
ROWS_IN_A_QUEUED_MESSAGE = 3


class WeekScore(Mergeable, omit_defaults=True):
    score: int = 0
    passed_over_at: datetime | None = None  # when a long block cost them this week's title

    def merged(self, other: Self) -> Self:
        passed_over_at = self.passed_over_at or other.passed_over_at
        return type(self)(score=self.score + other.score, passed_over_at=passed_over_at)


def board_of(game: Game, monday: date) -> str:
    return f"week/{game.name}/{monday.isoformat()}"


def monday_of_board(game: Game, board: str) -> date | None:
    """Returns the week whose scores a board holds, or None if it holds none of this game's."""
    family, _, monday = board.rpartition("/")
    return date.fromisoformat(monday) if family == f"week/{game.name}" else None


def this_week(scope: Scope) -> date:
    return monday_of(scope.now, zone_of(scope.settings))


def end_of(monday: date, zone: tzinfo) -> datetime:
    return moment_on(monday + WEEK, zone)


def monday_in(timer_name: str) -> date:
    return date.fromisoformat(timer_name.partition("/")[2])


def games_of(scope: Scope) -> list[tuple[Game, GameProgress]]:
    return [(game, game.progress) for game in scope.services.games.values() if game.progress]


def add_scores(scope: Scope, game: Game, step: Step, scores: Mapping[str, int]) -> Step | None:
    """Adds a round's scores to the step. A first score returns a step that times the closing."""
    batch, community, monday = scope.batch, scope.community_id, this_week(scope)
    board, newcomer = board_of(game, monday), False
    # One query serves the badges too.
    batch.fetch_for_all(scores, community, scope.channel_id, board, tallies_board(game.name))
    unscored = [player for player in scores if not batch.game_data.get(player, community, board)]
    batch.fetch_for_all(unscored, community, scope.channel_id, forgetting_time.BOARD)
    for player, score in scores.items():
        row = batch.game_data.get(player, community, board)
        if row is None and _sits_out(scope, player, monday):
            continue
        newcomer |= row is None
        if score or row is None:
            total = score + (WeekScore.from_json(row.data).score if row else 0)
            step.game_data.append(GameData(board, player, WeekScore(score=total), total))
    if not newcomer:
        return None
    return FeatureStep(timers={f"{TIMER}/{monday}": (end_of(monday, zone_of(scope.settings)), "")})


def _sits_out(scope: Scope, player: str, monday: date) -> bool:
    row = scope.batch.game_data.get(player, scope.community_id, forgetting_time.BOARD)
    return forgetting_time.is_since(row, moment_on(monday, zone_of(scope.settings)))


def moves_to_zone(scope: Scope, zone: tzinfo) -> list[Executable]:
    """Returns the statements that make each open week close at the new zone's midnight."""
    timers = timers_of(scope.batch.flush(), scope.community_id, TIMER)
    return [move_timer(timer, end_of(monday_in(timer.name), zone)) for timer in timers]


def standing(scope: Scope, game: Game, player: str) -> Placed | None:
    """Returns the player's place and score this week, or None if they have not played."""
    assert game.progress
    board, lookup = board_of(game, this_week(scope)), scope.context(game).lookup
    own = lookup.game_data(board, player, WeekScore)
    if own is None:
        return None
    return Placed(lookup.place(board, own.score), player, [game.progress.week_words(own.score)])


def ranking(scope: Scope, args: str) -> Step:
    games = [each for each in games_of(scope) if scope.settings.of(each[0].settings).enabled]
    chosen = [each for each in games if each[0].name == args.strip().lower()]
    games = chosen or games
    said: list[Value] = []
    parts: list[Part] = []
    most = ROWS_IN_A_QUEUED_MESSAGE if scope.platform.queues_replies else ROWS
    for game, rules in games:
        lookup, title = scope.context(game).lookup, say(f"week.{game.name}")
        best = lookup.leaders(board_of(game, this_week(scope)), WeekScore, most)
        leaders = [
            Placed(place, leader.player, [rules.week_words(leader.data.score)])
            for place, leader in zip(places(each.data.score for each in best), best, strict=True)
        ]
        own = standing(scope, game, scope.actor)
        rows = [
            say("week.row", place=each.place or "", user=Titled(each.player), score=each.cells[0])
            for each in leaders
        ]
        rows += [own_place_words(scope.actor, own.place)] if own else []
        said.append(say("week.part", title=title, rows=lines(rows or [say("nobodyYet")])))
        column = Column(say(f"week.{game.name}.column"), "number")
        parts.append(leaderboard_rows([column], leaders, scope.actor, own, title))

    left = time_until(scope.now, end_of(this_week(scope), zone_of(scope.settings)))
    phrase = say("weekRanking", rows=lines(said), wait=left)
    parts.append(Text(say("week.closes", wait=left), "small"))
    reply = Reply(phrase, Screen.of_page(phrase, Page(say("week.title"), parts)))
    return Step(replies=[reply, *unused_words(scope, "ranking week", "" if chosen else args)])


def unused_words(scope: Scope, command: str, args: str) -> list[Reply]:
    """Returns the reply that says so, if words such as `last` or `page 2` were not used."""
    emotes = scope.request.emotes if scope.request else ()
    words = " ".join(word for word in args.split() if word not in emotes)
    unused = say("rankingWordsUnused", command=command, argument=excerpt(words))
    return [Reply(unused, personal=True)] if any(map(str.isalnum, words)) else []
