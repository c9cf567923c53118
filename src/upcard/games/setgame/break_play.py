"""Plays one sprint after another during a stream's break."""

from upcard.engine import Context, Step, Table
from upcard.engine.game import BreakPlay
from upcard.games.setgame import play
from upcard.games.setgame.modes import SPRINT
from upcard.games.setgame.table import SetTable
from upcard.text.phrases import Phrase, say


def _start(context: Context) -> Step | None:
    table = context.lookup.open_table("shared")
    if table is None:
        table = play.deal(context, SPRINT)
        table.starter, table.for_break = "", True
        step = Step.on(table)
        step.announce("sprintStarted", goal=SPRINT.goal)
        play.show_first_cards(step, context, table)
        return step
    if not isinstance(table, SetTable) or table.board.rules is not SPRINT or table.rival:
        return None
    table.for_break, table.last_of_break = True, False
    return Step.on(table)


def _stop(context: Context) -> Step:
    table = context.lookup.open_table("shared")
    if not (isinstance(table, SetTable) and table.for_break):
        return Step()
    table.last_of_break = True
    table.closed = not table.people()
    return Step.on(table)


def _is_for_break(table: Table) -> bool:
    return isinstance(table, SetTable) and table.for_break


def _is_stopping(table: Table) -> bool:
    return isinstance(table, SetTable) and table.last_of_break


def _invitation(_: Context) -> Phrase:
    return say("set.break")


BREAK_PLAY = BreakPlay(_start, _stop, _is_for_break, _is_stopping, _invitation, plays_alone=True)
