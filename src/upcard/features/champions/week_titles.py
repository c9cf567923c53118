"""Decides who holds each week's titles, and passes them on when a champion is blocked for long."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime
from itertools import groupby, islice
from typing import Self

from upcard.engine import Game, GameData, Step
from upcard.engine.model import Frozen, Mergeable
from upcard.engine.progress import WEEKS_WON
from upcard.features.champions import role_requests, week
from upcard.features.champions.week import WeekScore
from upcard.features.moderation import block_length
from upcard.features.profiles import badges
from upcard.features.rewards.settings import settings_of
from upcard.runtime.apply_step import apply_step
from upcard.runtime.feature import Decided
from upcard.runtime.feature_step import FeatureStep
from upcard.runtime.scope import Scope
from upcard.store import game_data, joining
from upcard.store.changes import Timer

BOARD = "hall"
TIMER = "champions"
_MEMBERS_AT_ONCE = 100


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


def weeks_of(scope: Scope, player: str) -> Weeks:
    """Returns the weeks that one player has won."""
    row = scope.batch.game_data.get(player, scope.community_id, BOARD)
    return Weeks.from_json(row.data) if row else Weeks()


def latest(scope: Scope) -> Iterator[tuple[str, Weeks]]:
    """Yields the champions, the latest first, without those who are blocked for long."""
    return ((player, weeks) for player, weeks in _holders(scope) if _may_hold(scope, player))


def reigning(scope: Scope) -> list[str]:
    """Returns the champions of the latest week that had any."""
    by_week = groupby(latest(scope), lambda held: held[1].won[-1].monday)
    return next(([player for player, _ in held] for _, held in by_week), [])


def crown(scope: Scope, game: Game, monday: date) -> None:
    """Gives a closed week's title to the best who may hold it, and takes it from anyone else."""
    assert game.progress
    step = FeatureStep()
    winners, score = _winners(scope, game, monday, step)
    before = {
        player: won
        for player, weeks in _holders(scope)
        for won in weeks.won
        if (won.game, won.monday) == (game.name, monday)
    }
    at = min((won.at for won in before.values()), default=None)
    at = at or week.end_of(monday, settings_of(scope).zone)
    title = WonWeek(game=game.name, monday=monday, at=at, score=score, shared_by=len(winners))
    changed = {**dict.fromkeys(before, Weeks()), **dict.fromkeys(winners, Weeks(won=[title]))}
    scope.context(game).lookup.prefetch(list(changed), BOARD, badges.board_of(game.name))
    for player, gained in changed.items():
        held = weeks_of(scope, player).won
        others = [won for won in held if (won.game, won.monday) != (game.name, monday)]
        step.game_data += _rows_of(scope, game, player, Weeks(won=others).merged(gained))
    if changed and settings_of(scope).champion_role:
        step.sql = lambda transaction: role_requests.ask_to_pass(transaction, scope.community_id)
    apply_step(scope, (None, step))


def pass_on(scope: Scope) -> None:
    """Passes the latest week's titles from anyone who may no longer hold them."""
    by_week = groupby(_holders(scope), lambda held: held[1].won[-1].monday)
    for monday, holders in islice(by_week, 1):
        barred = [weeks for player, weeks in holders if not _may_hold(scope, player)]
        lost = {won.game for weeks in barred for won in weeks.won if won.monday == monday}
        for game, _ in week.games_of(scope):
            if game.name in lost:
                crown(scope, game, monday)


def after_blocks(scope: Scope, step: FeatureStep) -> Step | None:
    """Returns the step that has the titles looked at once this step's blocks are stored."""
    timers: dict[str, tuple[datetime, str] | None] = {}
    for row in step.game_data:
        if row.board != block_length.BOARD:
            continue
        old = block_length.long_block_of(scope, row.player)
        if row.data:
            timers[f"{TIMER}/{row.player}"] = (scope.now, "")
        elif old and scope.now - old.since <= block_length.SHORT:
            timers[f"{TIMER}/{row.player}"] = (scope.now, old.since.isoformat())
    return FeatureStep(timers=timers) if timers else None


def follow_block(scope: Scope, timer: Timer) -> Sequence[Decided]:
    """Passes titles on; or gives them back, where a long block was withdrawn within a day."""
    if timer.data:
        _give_back(scope, timer.name.partition("/")[2], datetime.fromisoformat(timer.data))
    pass_on(scope)
    return []


def _give_back(scope: Scope, player: str, since: datetime) -> None:
    rows = joining.game_data_of(scope.batch.flush(), scope.community_id, player)
    for game, _ in week.games_of(scope):
        for row in rows:
            if monday := week.monday_of_board(game, row.board):
                own = WeekScore.from_json(row.data)
                if own.passed_over_at and own.passed_over_at >= since:
                    restored = GameData(row.board, player, WeekScore(score=own.score), own.score)
                    apply_step(scope, (None, Step(game_data=[restored])))
                    crown(scope, game, monday)


def _winners(scope: Scope, game: Game, monday: date, step: Step) -> tuple[list[str], int]:
    """Returns all who share the best score above zero, and marks those who are passed over."""
    board = week.board_of(game, monday)
    scores = ((player, WeekScore.from_json(data)) for player, data in _rows_on(scope, board))
    for score, equals in groupby(scores, lambda each: each[1].score):
        if score <= 0:
            break
        winners = []
        for player in (player for player, own in equals if own.passed_over_at is None):
            if _may_hold(scope, player):
                winners.append(player)
            else:  # for good, so that the end of the block does not bring the title back
                passed = WeekScore(score=score, passed_over_at=scope.now)
                step.game_data.append(GameData(board, player, passed, score))
        if winners:
            return winners, score
    return [], 0


def _rows_of(scope: Scope, game: Game, player: str, weeks: Weeks) -> list[GameData]:
    """Returns the rows that record these as all of the player's weeks, with the crown's badge."""
    assert game.progress
    tallies = badges.stored(scope, game.name, player)
    had = badges.earned(game.progress.badges, tallies)
    tallies.bests[WEEKS_WON] = sum(won.game == game.name for won in weeks.won)
    has = badges.earned(game.progress.badges, tallies)
    tallies.untold = [name for name in has if name in tallies.untold or name not in had]
    in_hall = (weeks, weeks.score) if weeks.won else (None, None)
    return [
        GameData(badges.board_of(game.name), player, tallies),
        GameData(BOARD, player, *in_hall),
    ]


def _may_hold(scope: Scope, player: str) -> bool:
    member = scope.member(player)
    return not (member and member.bot) and not block_length.is_blocked_for_long(scope, player)


def _holders(scope: Scope) -> Iterator[tuple[str, Weeks]]:
    return ((player, Weeks.from_json(data)) for player, data in _rows_on(scope, BOARD))


def _rows_on(scope: Scope, board: str) -> Iterator[tuple[str, str]]:
    """Yields a board's rows from the best, and loads their members as far as they are read."""
    rows = game_data.whole_board(scope.batch.flush(), scope.community_id, board)
    for start in range(0, len(rows), _MEMBERS_AT_ONCE):
        some = rows[start : start + _MEMBERS_AT_ONCE]
        scope.batch.members.fetch((player, scope.community_id) for player, _ in some)
        yield from some
