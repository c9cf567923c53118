"""Decides who holds each week's titles, and passes them on when a champion is blocked for long."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime
from itertools import groupby, islice
from typing import Self, TypeVar

from upcard.engine import Game, GameData, Step
from upcard.engine.badges import earned_badges, tallies_board
from upcard.engine.local_time import zone_of
from upcard.engine.model import Frozen, Mergeable, Model
from upcard.engine.news import News, TitleWon
from upcard.engine.progress import WEEKS_WON, Tallies
from upcard.features.champions import role_requests, week
from upcard.features.champions.settings import role_of
from upcard.features.champions.week import WeekScore
from upcard.features.moderation import block_length
from upcard.runtime.feature import Decided
from upcard.runtime.feature_step import FeatureStep
from upcard.runtime.scope import Scope
from upcard.store import game_data, joining
from upcard.store.changes import Timer

BOARD = "hall"
TIMER = "champions"
CLOSED = "week.closed"
_MEMBERS_AT_ONCE = 100

ModelT = TypeVar("ModelT", bound=Model)


class Closed(Model):
    """The latest week that has been closed."""

    monday: date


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


def reigning(scope: Scope) -> list[str]:
    """Returns the champions of the latest week that had any."""
    by_week = groupby(Titles(scope).latest(), lambda held: held[1].won[-1].monday)
    return next(([player for player, _ in held] for _, held in by_week), [])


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
    titles = Titles(scope)
    if timer.data:
        titles.give_back(timer.name.partition("/")[2], datetime.fromisoformat(timer.data))
    titles.pass_on()
    return [(None, titles.step())]


class Titles:
    """Gathers changes to the titles for one step. Each change sees those made before it."""

    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._changed: dict[tuple[str, str], GameData] = {}  # by board and player
        self._news: list[News] = []

    def step(self) -> FeatureStep:
        """Returns the step that stores the changes, and has the champions' role follow them."""
        step = FeatureStep(game_data=[*self._changed.values()], news=[*self._news])
        if role_of(self._scope.settings) and any(board == BOARD for board, _ in self._changed):
            step.writes += role_requests.new_requests(self._scope)
        return step

    def latest(self) -> Iterator[tuple[str, Weeks]]:
        """Yields the champions, the latest first, without those who are blocked for long."""
        return (held for held in self._holders() if _may_hold(self._scope, held[0]))

    def close(self, monday: date) -> None:
        """Names a week's champions, only once even if a clock or a zone is set back."""
        closed = self._get(CLOSED, "", Closed)
        if closed is None or closed.monday < monday:
            self._put(GameData(CLOSED, "", Closed(monday=monday)))
            for game, _ in week.games_of(self._scope):
                self._crown(game, monday)

    def pass_on(self) -> None:
        """Passes the latest week's titles from anyone who may no longer hold them."""
        by_week = groupby(self._holders(), lambda held: held[1].won[-1].monday)
        for monday, holders in islice(by_week, 1):
            barred = [weeks for player, weeks in holders if not _may_hold(self._scope, player)]
            lost = {won.game for weeks in barred for won in weeks.won if won.monday == monday}
            for game, _ in week.games_of(self._scope):
                if game.name in lost:
                    self._crown(game, monday)

    def give_back(self, player: str, since: datetime) -> None:
        """Decides again each week in which the player has been passed over since this time."""
        scope = self._scope
        rows = joining.game_data_of(scope.batch.flush(), scope.community_id, player)
        for game, _ in week.games_of(scope):
            for row in rows:
                if monday := week.monday_of_board(game, row.board):
                    own = WeekScore.from_json(row.data)
                    if own.passed_over_at and own.passed_over_at >= since:
                        restored = WeekScore(score=own.score)
                        self._put(GameData(row.board, player, restored, own.score))
                        self._crown(game, monday)

    def _crown(self, game: Game, monday: date) -> None:
        """Gives a closed week's title to the best who may hold it, and takes it from others."""
        scope = self._scope
        winners, score = self._winners(game, monday)
        before = {
            player: won
            for player, weeks in self._holders()
            for won in weeks.won
            if (won.game, won.monday) == (game.name, monday)
        }
        at = min((won.at for won in before.values()), default=None)
        at = at or week.end_of(monday, zone_of(scope.settings))
        title = WonWeek(game=game.name, monday=monday, at=at, score=score, shared_by=len(winners))
        self._news += (TitleWon(game.name, "week", player=p) for p in winners if p not in before)
        changed = {**dict.fromkeys(before, Weeks()), **dict.fromkeys(winners, Weeks(won=[title]))}
        scope.context(game).lookup.prefetch(list(changed), BOARD, tallies_board(game.name))
        for player, gained in changed.items():
            held = (self._get(BOARD, player, Weeks) or Weeks()).won
            others = [won for won in held if (won.game, won.monday) != (game.name, monday)]
            self._record(game, player, Weeks(won=others).merged(gained))

    def _winners(self, game: Game, monday: date) -> tuple[list[str], int]:
        """Returns all who share the best score above zero, and marks those who are passed over."""
        scope, board = self._scope, week.board_of(game, monday)
        # A change never alters a score, so the stored order holds.
        scores = (
            (player, self._get_changed(board, player, WeekScore) or WeekScore.from_json(data))
            for player, data in _rows_on(scope, board)
        )
        for score, equals in groupby(scores, lambda each: each[1].score):
            if score <= 0:
                break
            winners = []
            for player in (player for player, own in equals if own.passed_over_at is None):
                if _may_hold(scope, player):
                    winners.append(player)
                else:  # for good, so that the end of the block does not bring the title back
                    passed = WeekScore(score=score, passed_over_at=scope.now)
                    self._put(GameData(board, player, passed, score))
            if winners:
                return winners, score
        return [], 0

    def _record(self, game: Game, player: str, weeks: Weeks) -> None:
        """Records these as all of the player's weeks, and updates the crown's badge."""
        assert game.progress
        board = tallies_board(game.name)
        tallies = self._get(board, player, Tallies) or Tallies()
        had = earned_badges(game.progress.badges, tallies)
        tallies.bests[WEEKS_WON] = sum(won.game == game.name for won in weeks.won)
        has = earned_badges(game.progress.badges, tallies)
        tallies.untold = [name for name in has if name in tallies.untold or name not in had]
        self._put(GameData(board, player, tallies))
        self._put(GameData(BOARD, player, *((weeks, weeks.score) if weeks.won else (None, None))))

    def _holders(self) -> Iterable[tuple[str, Weeks]]:
        """Returns everyone who has won a week, the latest first."""
        stored = ((player, Weeks.from_json(data)) for player, data in _rows_on(self._scope, BOARD))
        changed = {p: self._get_changed(b, p, Weeks) for b, p in self._changed if b == BOARD}
        if not changed:
            return stored
        held = [(player, weeks) for player, weeks in (dict(stored) | changed).items() if weeks]
        return sorted(held, key=lambda each: (each[1].score, each[0]), reverse=True)

    def _put(self, row: GameData) -> None:
        self._changed[row.board, row.player] = row

    def _get_changed(self, board: str, player: str, model: type[ModelT]) -> ModelT | None:
        row = self._changed.get((board, player))
        return row.data if row and isinstance(row.data, model) else None

    def _get(self, board: str, player: str, model: type[ModelT]) -> ModelT | None:
        if (board, player) in self._changed:
            return self._get_changed(board, player, model)
        row = self._scope.batch.game_data.get(player, self._scope.community_id, board)
        return model.from_json(row.data) if row else None


def _may_hold(scope: Scope, player: str) -> bool:
    member = scope.member(player)
    return not (member and member.bot) and not block_length.is_blocked_for_long(scope, player)


def _rows_on(scope: Scope, board: str) -> Iterator[tuple[str, str]]:
    """Yields a board's rows from the best, and loads their members as far as they are read."""
    rows = game_data.whole_board(scope.batch.flush(), scope.community_id, board)
    for start in range(0, len(rows), _MEMBERS_AT_ONCE):
        some = rows[start : start + _MEMBERS_AT_ONCE]
        scope.batch.members.fetch((player, scope.community_id) for player, _ in some)
        yield from some
