"""Builds a finished game's record, and adds it to the running totals for the statistics."""

from collections.abc import Iterable, Mapping
from typing import Literal, Self

from upcard.engine import Context, GameData, Lookup, Record, Result
from upcard.engine.model import Mergeable, Model
from upcard.games.setgame import ratings
from upcard.games.setgame.card_phrases import RIVAL_ROW
from upcard.games.setgame.cards import Card
from upcard.games.setgame.modes import MODES
from upcard.games.setgame.ratings import Rating
from upcard.games.setgame.rivals import pace
from upcard.games.setgame.table import RatingChange, SetTable

TOTALS = "set.totals"
AVERAGES = "set.average"


class SetRecord(Model):
    cards: list[Card]
    seconds: float  # into the game
    finders: list[int]  # places in the results
    by_rival: bool = False


class GameRecord(Model, kw_only=True):
    format: Literal[1] = 1
    mode: str = "normal"
    seconds: float
    cancelled: bool
    hinted: bool = False
    dealt: list[Card] = []  # empty in a game that was imported
    sets: list[SetRecord] = []
    rival: str | None = None  # the level of the computer, which has no place in the results


class Totals(Mergeable):
    completed: int = 0
    cancelled: int = 0
    seconds: float = 0  # of the completed games

    @classmethod
    def of(cls, game: GameRecord, times: int = 1) -> Self:
        """Returns what one game adds. With `times` of -1, that takes it away again."""
        if game.cancelled:
            return cls(cancelled=times)
        return cls(completed=times, seconds=times * game.seconds)

    def merged(self, other: Self) -> Self:
        return type(self)(
            completed=self.completed + other.completed,
            cancelled=self.cancelled + other.cancelled,
            seconds=self.seconds + other.seconds,
        )


class Average(Mergeable):
    games: int = 0
    points: int = 0

    @property
    def score(self) -> float:
        return self.points / self.games

    def merged(self, other: Self) -> Self:
        return type(self)(games=self.games + other.games, points=self.points + other.points)


def scores_in(game: GameRecord, results: Iterable[Result]) -> list[tuple[str | None, int]]:
    """Returns a past game's scores to show, the rival's among them."""
    rival = [(RIVAL_ROW, sum(found.by_rival for found in game.sets))] if game.rival else []
    return [*((result.player, result.score) for result in results), *rival]


def length_of(table: SetTable, context: Context, *, cancelled: bool) -> float:
    ended = context.now
    if not cancelled:
        ended = table.found[-1].at if table.is_decided() else table.time_up_at or ended
    return max((ended - table.started_at).total_seconds(), 0)


def close_books(
    table: SetTable, context: Context, *, cancelled: bool
) -> tuple[Record, list[GameData]]:
    players = list(table.scores)
    boards = (AVERAGES, ratings.board_of(table.board.mode), pace.board_of(table.board.rules))
    context.lookup.prefetch(players, *boards)
    game = GameRecord(
        mode=table.board.mode,
        seconds=length_of(table, context, cancelled=cancelled),
        cancelled=cancelled,
        hinted=table.hinted,
        dealt=table.board.dealt,
        rival=table.rival.level if table.rival else None,
        sets=[
            SetRecord(
                cards=found.cards,
                seconds=(found.at - table.started_at).total_seconds(),
                finders=[players.index(player) for player in found.players],
                by_rival=found.by_rival,
            )
            for found in table.found
        ],
    )
    record, notes = enter_game(context.lookup, game, table.scores)
    notes += pace.paces_after(context.lookup, table)
    if not table.rival:
        notes += _rate(context.lookup, table, game)
    return record, notes


def enter_game(
    lookup: Lookup, game: GameRecord, scores: Mapping[str, int]
) -> tuple[Record, list[GameData]]:
    totals = lookup.game_data(TOTALS, "", Totals) or Totals()
    notes = [GameData(TOTALS, "", totals.merged(Totals.of(game)))]
    # A sprint's five sets, or a share of the computer's game, would drag an average down.
    if not (game.cancelled or game.rival or MODES[game.mode].goal):
        for player, score in scores.items():
            before = lookup.game_data(AVERAGES, player, Average) or Average()
            after = Average(games=before.games + 1, points=before.points + score)
            notes.append(GameData(AVERAGES, player, after, after.score))
    results = [Result(player, score) for player, score in scores.items()]
    return Record(game, results, lookup.next_number()), notes


def split_totals(lookup: Lookup, leaving: Iterable[str]) -> tuple[GameData, GameData]:
    """Returns the community's totals without these recorded games, and the totals of those."""
    stays, goes = lookup.game_data(TOTALS, "", Totals) or Totals(), Totals()
    for game in map(GameRecord.from_json, leaving):
        stays, goes = stays.merged(Totals.of(game, -1)), goes.merged(Totals.of(game))
    return GameData(TOTALS, "", stays), GameData(TOTALS, "", goes)


def _rate(lookup: Lookup, table: SetTable, game: GameRecord) -> list[GameData]:
    """Returns the players' new ratings and best times. The changes are also put on the table."""
    board = ratings.board_of(game.mode)
    sets = table.player_sets()
    held = {player: lookup.game_data(board, player, Rating) or Rating() for player in sets}
    # Only finders are rated, as a spare account can miss or come late at no cost. With a grace,
    # several players score for one set, so shares would mean little.
    if len(held) > 1 and not table.grace_seconds:
        before = {player: rating.rating for player, rating in held.items()}
        for player, change in ratings.rating_changes(before, sets, _share_played(table)).items():
            held[player].rating += change
            held[player].rated_games += 1
            table.rating_changes[player] = RatingChange(rating=held[player].rating, change=change)
    elif game.cancelled:
        return []
    for player, rating in held.items():
        counts = sets[player] >= table.board.rules.goal and not (game.hinted or game.cancelled)
        if counts and (rating.best_seconds is None or game.seconds < rating.best_seconds):
            if rating.best_seconds is not None:
                table.new_bests.append(player)
            rating.best_seconds = game.seconds
    return [GameData(board, player, rating, rating.score) for player, rating in held.items()]


def _share_played(table: SetTable) -> float:
    """Returns how much of a whole game this was: 1 if it ran out of sets."""
    if table.board.find_claim() is None:
        return 1
    return min(len(table.found) / table.board.rules.most_sets, 1)
