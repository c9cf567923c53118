"""Closes each week once, and lists its champions beside the games' own in `ranking hall`."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime
from itertools import groupby
from typing import Self

from upcard.engine import Game, GameData, Reply, Step
from upcard.engine.model import Frozen, Mergeable, Model
from upcard.engine.progress import WEEKS_WON, Title
from upcard.engine.screen import Column, Page, Row, Rows, Screen
from upcard.engine.standings import ROWS
from upcard.runtime.apply_step import apply_step
from upcard.runtime.builtins.feature import Decided
from upcard.runtime.builtins.returning import badges, champion_role, week
from upcard.runtime.builtins.returning.settings import settings_of
from upcard.runtime.builtins.returning.wording import names
from upcard.runtime.builtins.returning.zones import day_of
from upcard.runtime.scope import Scope
from upcard.runtime.step_rows import BuiltinStep
from upcard.store import game_data
from upcard.store.changes import Timer
from upcard.text.phrases import Value, lines, listing, say

BOARD = "hall"
CLOSED = "week.closed"
LATEST_CHAMPIONS = 60
ROWS_IN_A_QUEUED_MESSAGE = 4


class WonWeek(Frozen):
    game: str
    monday: date
    at: datetime
    score: int
    shared_by: int


class Weeks(Mergeable):
    """A champion's row, which is ranked by their latest title."""

    won: list[WonWeek] = []

    @property
    def score(self) -> float:
        return self.won[-1].at.timestamp()

    def merged(self, other: Self) -> Self:
        return type(self)(won=sorted({*self.won, *other.won}, key=lambda won: (won.at, won.game)))


class Closed(Model):
    monday: date


def _weeks_of(scope: Scope, player: str) -> Weeks:
    row = scope.loaded.game_data.get(player, scope.community_id, BOARD)
    return Weeks.from_json(row.data) if row else Weeks()


def _latest(scope: Scope, limit: int) -> list[tuple[str, Weeks]]:
    rows = game_data.leaders(scope.loaded.written(), scope.community_id, BOARD, limit)
    return [(player, Weeks.from_json(data)) for player, data in rows]


def _last_closed(scope: Scope) -> date:
    row = scope.loaded.game_data.get("", scope.community_id, CLOSED)
    return Closed.from_json(row.data).monday if row else date.min


def close_when_due(scope: Scope, timer: Timer) -> Sequence[Decided]:
    close(scope, week.monday_in(timer.name))
    return []


def close(scope: Scope, monday: date) -> None:
    """It does nothing the second time, as when a clock or a zone is set back."""
    if monday <= _last_closed(scope):
        return
    step = BuiltinStep(game_data=[GameData(CLOSED, "", Closed(monday=monday))])
    at, crowned = week.end_of(monday, settings_of(scope).zone), dict[str, Weeks]()
    for game, rules in week.games_of(scope):
        champions, score = _champions(scope, game, monday)
        won = WonWeek(game=game.name, monday=monday, at=at, score=score, shared_by=len(champions))
        scope.context(game).lookup.prefetch(champions, BOARD, badges.board_of(game.name))
        for player in champions:
            weeks = crowned.setdefault(player, _weeks_of(scope, player))
            weeks.won.append(won)
            tallies = badges.stored(scope, game.name, player)
            had = badges.earned(rules.badges, tallies)
            tallies.reach(WEEKS_WON, sum(each.game == game.name for each in weeks.won))
            tallies.untold += [n for n in badges.earned(rules.badges, tallies) if n not in had]
            step.game_data.append(GameData(badges.board_of(game.name), player, tallies))
    step.game_data += [GameData(BOARD, who, weeks, weeks.score) for who, weeks in crowned.items()]
    if crowned and settings_of(scope).champion_role:
        step.sql = lambda transaction: champion_role.ask_to_pass(transaction, scope.community_id)
    apply_step(scope, (None, step))


def _champions(scope: Scope, game: Game, monday: date) -> tuple[list[str], int]:
    """All who share the best score, if it is above zero."""
    board, lookup = week.board_of(game, monday), scope.context(game).lookup
    score = max((each.data.score for each in lookup.leaders(board, week.WeekScore, 1)), default=0)
    if score <= 0:
        return [], 0
    tied = lookup.place(board, score - 1) - 1
    return [each.player for each in lookup.leaders(board, week.WeekScore, tied)], score


def reigning(scope: Scope) -> list[str]:
    """The champions of the latest week that had any."""
    latest = _latest(scope, 1)
    if not latest:
        return []
    ahead = game_data.place(
        scope.loaded.written(), scope.community_id, BOARD, latest[0][1].score - 1
    )
    return [player for player, _ in _latest(scope, ahead - 1)]


def _week_titles(
    scope: Scope, held: Iterable[tuple[str, Weeks]], monday: date | None = None
) -> list[Title]:
    rules = {game.name: each for game, each in week.games_of(scope)}
    return [
        Title(
            player,
            won.at,
            won.shared_by,
            say(f"title.{won.game}"),
            rules[won.game].week_words(won.score),
        )
        for player, weeks in held
        for won in weeks.won
        if won.game in rules and monday in (None, won.monday)
    ]


def titles(scope: Scope, player: str | None = None) -> list[Title]:
    """One player's, or the community's latest."""
    held = [(player, _weeks_of(scope, player))] if player else _latest(scope, LATEST_CHAMPIONS)
    found = _week_titles(scope, held)
    for game, rules in week.games_of(scope):
        found += rules.titles(scope.context(game).lookup, player) if rules.titles else ()
    return found


def _shared(found: Iterable[Title]) -> list[tuple[Title, Value]]:
    """Each title once, the newest first, with all who won it."""

    def identity(title: Title) -> tuple[float, str]:
        return -title.at.timestamp(), repr(title.name)

    groups = ([*group] for _, group in groupby(sorted(found, key=identity), identity))
    return [(g[0], names([each.player for each in g], g[0].shared_by)) for g in groups]


def post_week(scope: Scope) -> Step:
    monday, step = week.this_week(scope) - week.WEEK, Step()
    if scope.loaded.timers.get(scope.community_id, f"{week.TIMER}/{monday}"):
        close(scope, monday)  # a post at midnight may come before the week's own timer
    won = _week_titles(scope, _latest(scope, LATEST_CHAMPIONS), monday)
    said = [say("hall.won", title=t.name, users=users, score=t.score) for t, users in _shared(won)]
    step.announce("weekPost", champions=listing(said, " · ") if said else say("hall.nobody"))
    return step


def ranking(scope: Scope, _: str) -> Step:
    most, zone = (
        ROWS_IN_A_QUEUED_MESSAGE if scope.platform.queues_replies else ROWS,
        settings_of(scope).zone,
    )
    latest = [(str(day_of(t.at, zone)), t, users) for t, users in _shared(titles(scope))[:most]]
    said = [
        listing([day, say("hall.won", title=title.name, users=users, score=title.score)], " ")
        for day, title, users in latest
    ]
    phrase = say("hallOfFame", rows=lines(said or [say("hall.empty")]))
    columns = [Column(say("hall.title")), Column(say("hall.champions"))]
    table = Rows(
        [*columns, Column(say("hall.score"), "number")],
        [Row([title.name, users, title.score], note=day) for day, title, users in latest],
        empty=say("hall.empty"),
    )
    return Step(replies=[Reply(phrase, Screen.of_page(phrase, Page(say("hall.page"), [table])))])
