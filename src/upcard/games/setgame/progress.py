"""Declares SET's part in the week, the payouts and a player's profile."""

from collections.abc import Iterator, Sequence
from datetime import date

from upcard.engine import Lookup, Result, Step
from upcard.engine.progress import GameProgress, Tallies
from upcard.engine.screen import Figure
from upcard.games.setgame import badges, ratings
from upcard.games.setgame.modes import MODES, NORMAL
from upcard.games.setgame.puzzle.attempts import ATTEMPTS, Attempt
from upcard.games.setgame.puzzle.times import Solved
from upcard.games.setgame.ratings import Rating
from upcard.games.setgame.records import GameRecord
from upcard.text.phrases import Value, counted, listing, say

_TIMES = "set.puzzle/"


def _contested_sets(game: GameRecord, results: Sequence[Result]) -> list[int | None]:
    found = badges.sets_by_place(game)
    contested = badges.is_contested(game, found)
    return [found.get(place) if contested else None for place in range(len(results))]


def _solved_puzzle(step: Step) -> date | None:
    boards = (row.board for row in step.game_data if isinstance(row.data, Solved))
    return next((date.fromisoformat(board.removeprefix(_TIMES)) for board in boards), None)


def _minutes(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(int(seconds), 60))


def _figures(lookup: Lookup, player: str, tallies: Tallies) -> Iterator[Figure]:
    held = {m: r for m in MODES if (r := lookup.game_data(ratings.board_of(m), player, Rating))}
    if held:
        mode = max(held, key=lambda each: held[each].rated_games)
        rating = held[mode]
        named: Value = "" if mode == NORMAL.name else say(f"set.mode.{mode}")
        if rating.score is not None:
            place = f"#{lookup.place(ratings.board_of(mode), rating.score)}"
            yield Figure(
                say("profile.rating"), str(round(rating.rating)), listing([named, place], " ")
            )
        if rating.best_seconds is not None:
            yield Figure(say("profile.bestGame"), _minutes(rating.best_seconds), named)
    if "puzzle" in tallies.times:
        run = say("profile.puzzleRun", best=counted("days", tallies.of("puzzleRun")))
        yield Figure(say("profile.bestPuzzle"), _minutes(tallies.times["puzzle"]), run)


PROGRESS = GameProgress(
    badges=badges.BADGES,
    read_round=GameRecord.from_json,
    count=badges.count,
    week_scores=_contested_sets,
    week_words=lambda sets: sets,
    figures=_figures,
    boards={ATTEMPTS: (Attempt, badges.note_attempt), _TIMES: (Solved, badges.note_time)},
    pays_week_scores=True,
    solved_puzzle=_solved_puzzle,
)
