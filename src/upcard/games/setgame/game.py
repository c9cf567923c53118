"""Declares SET to the runtime: its commands, and where each action goes."""

from collections.abc import Callable
from pathlib import Path

from upcard.engine import Action, Context, Expired, Game, Said, Step, Table
from upcard.engine.commands import CANCEL, HINT, Command, Option
from upcard.engine.model import reader_by
from upcard.engine.screen import Screen
from upcard.games.setgame import (
    claims,
    lessons,
    play,
    practice,
    rankings,
    ratings,
    records,
    screen,
    stats,
)
from upcard.games.setgame.break_play import BREAK_PLAY
from upcard.games.setgame.modes import MODES
from upcard.games.setgame.progress import PROGRESS
from upcard.games.setgame.puzzle import attempts, display, times
from upcard.games.setgame.puzzle.display import PuzzleDisplay
from upcard.games.setgame.puzzle.post import post_puzzle
from upcard.games.setgame.rivals import pace
from upcard.games.setgame.rivals.search import LEVELS
from upcard.games.setgame.round_details import details
from upcard.games.setgame.settings import SetSettings
from upcard.games.setgame.table import SetTable

_MODE = (Option("mode", choices=tuple(MODES)),)
_COMMANDS: tuple[tuple[Command, Callable[[Context, str], Step]], ...] = (
    (Command("newgame", "set", options=_MODE, in_picker=True, starts_play=True), play.new_game),
    (Command("set", "set", options=(Option("cards", required=True),)), claims.claim),
    (Command("board", "set", reads_only=True), play.show_board),
    (Command("rival", "set", options=(Option("level", choices=LEVELS),)), play.add_rival),
    (CANCEL, play.cancel),
    (
        Command("howtoplay", "set", options=_MODE, in_picker=True, reads_only=True),
        lessons.how_to_play,
    ),
    (
        Command("showstats", "set", options=(Option("id"),), in_picker=True, reads_only=True),
        stats.show_stats,
    ),
    (
        Command("puzzle", "set", options=(Option("cards"),), in_picker=True, starts_play=True),
        attempts.puzzle,
    ),
    (HINT, play.hint),
    (Command("set_hint", None), play.hint),
    (Command("pick", None), claims.pick),
    (Command("puzzle_pick", None), attempts.pick),
)
_HANDLERS = {command.name: handler for command, handler in _COMMANDS}
_read_snapshot: Callable[[str], Table] = reader_by("kind", SetTable, PuzzleDisplay)


def _read_early_snapshot(text: str) -> Table:
    """Reads formats 1 and 2, in which a game that closed with a set left had been cancelled."""
    table = _read_snapshot(text)
    if isinstance(table, SetTable):
        table.cancelled = table.closed and not table.is_decided()
    return table


def _decide(action: Action, context: Context) -> Step:
    match action:
        case Said(command, args):
            return _HANDLERS[command](context, args)
        case Expired(SetTable() as table) if table.is_rivals_turn():
            return claims.rival_claims(table, context)
        case Expired(SetTable() as table):
            return play.time_out(table, context)
        case Expired(puzzle_display):
            puzzle_display.closed = True
            return Step.on(puzzle_display)
    return Step()


def _screen(table: SetTable | PuzzleDisplay) -> Screen:
    return screen.screen(table) if isinstance(table, SetTable) else display.screen(table)


SET = Game(
    name="set",
    settings=SetSettings,
    commands=tuple(command for command, _ in _COMMANDS),
    decide=_decide,
    readers={1: _read_early_snapshot, 2: _read_early_snapshot, 3: _read_snapshot},
    screen=_screen,
    web=Path(__file__).parent / "web",
    summarise=stats.summarise,
    details=details,
    rankings={"set": rankings.by_rating, "puzzle": times.ranking},
    split_totals=records.split_totals,
    mergeable={
        records.TOTALS: records.Totals,
        records.AVERAGES: records.Average,
        ratings.BOARDS: ratings.Rating,
        pace.BOARDS: pace.Pace,
        times.BOARDS: times.Solved,  # before ATTEMPTS, with which its name begins
        attempts.ATTEMPTS: attempts.Attempt,
    },
    report=screen.report,
    progress=PROGRESS,
    break_play=BREAK_PLAY,
    practice=practice.entries,
    posts={"puzzle": post_puzzle},
)
