"""Defines SET's badges, and counts the tallies that earn them."""

from collections import Counter
from itertools import groupby

from upcard.engine import Result
from upcard.engine.progress import WEEKS_WON, Badge, Tallies
from upcard.games.setgame.modes import MODES
from upcard.games.setgame.puzzle.attempts import Attempt
from upcard.games.setgame.puzzle.times import Solved
from upcard.games.setgame.records import GameRecord

_WHOLE_MODES = [name for name, mode in MODES.items() if not mode.goal]

BADGES = (
    Badge("quickPuzzle", "60s", "quickPuzzle"),
    Badge("puzzleWeek", "⚑", "puzzleRun", 7),
    Badge("fiveInARow", "▶", "setRun", 5),
    Badge("setWinner", "★", "won", 10),
    Badge("setCollector", "D", "sets", 500),
    Badge("allModes", "C", "modes", len(_WHOLE_MODES)),
    Badge("setWeek", "♛", WEEKS_WON),
)


def sets_by_place(game: GameRecord) -> Counter[int]:
    return Counter(place for found in game.sets for place in found.finders)


def is_contested(game: GameRecord, found: Counter[int]) -> bool:
    """Tells whether two players found sets, in a game without the computer."""
    return len(found) > 1 and not game.rival


def count(game: GameRecord, place: int, result: Result, tallies: Tallies) -> None:
    found = sets_by_place(game)
    # An imported game has only its scores.
    tallies.add("sets", found[place] if game.dealt else max(result.score, 0))
    if found[place] and not game.cancelled:
        tallies.reach(f"mode.{game.mode}", 1)
        tallies.reach("modes", sum(tallies.of(f"mode.{mode}") for mode in _WHOLE_MODES))
    if found[place] and is_contested(game, found):
        tallies.add("won", not game.cancelled and found[place] == max(found.values()))
        runs = groupby(game.sets, lambda each: place in each.finders)
        tallies.reach("setRun", max(len([*run]) for theirs, run in runs if theirs))


def note_attempt(attempt: Attempt, tallies: Tallies) -> None:
    tallies.reach("puzzleRun", attempt.streak)


def note_time(solved: Solved, tallies: Tallies) -> None:
    if solved.ranked:
        tallies.time("puzzle", solved.seconds)
        tallies.reach("quickPuzzle", int(solved.seconds < 60))
