"""Answers `chart`: the whole strategy chart, or one cell of it in a line."""

from functools import partial

from upcard.engine import Context, Refusal, Reply, Step, Table
from upcard.engine.screen import Button, Buttons, Drawing, Page, Part, Screen, Text
from upcard.games.blackjack.coach.reasons import reason_for
from upcard.games.blackjack.crowd.answers import refuse_hint
from upcard.games.blackjack.crowd.table import CrowdTable
from upcard.games.blackjack.practice.cells import CELLS, Cell
from upcard.games.blackjack.practice.chart_view import (
    cell_words,
    chart_in_words,
    chart_picture,
    chart_scene,
)
from upcard.games.blackjack.practice.learner import learner_of
from upcard.games.blackjack.practice.strategy import Strategy, with_strategy
from upcard.games.blackjack.practice.typed_cells import read_cell, read_kind
from upcard.games.blackjack.tables.table import BlackjackTable
from upcard.text.phrases import Phrase, lines, say


def chart(context: Context, args: str) -> Step:
    if not context.settings.community.hints:
        raise Refusal("hintsOff")
    table = table_awaiting_move(context)
    if isinstance(table, CrowdTable):
        return refuse_hint(table, context, args)
    args = " ".join(word for word in args.split() if word not in context.emotes)
    if args and not read_kind(args):
        if (cell := read_cell(args)) is None:
            raise Refusal("chartUsage")
        step = with_strategy(context, partial(_one_cell, cell))
    elif context.platform.queues_replies:
        return Step(replies=[Reply(say("chart", advice=say("strategy.askForOne")), personal=True)])
    else:
        step = with_strategy(context, partial(_whole_chart, context))
    if isinstance(table, BlackjackTable) and step.replies:
        table.turns[context.actor].hinted = True
        step.table, step.unseen = table, True
    return step


def table_awaiting_move(context: Context) -> Table | None:
    """Returns the table where the actor has a real hand that is not played out yet."""
    table = context.lookup.own_table()
    if isinstance(table, BlackjackTable):
        seat = table.in_play.seat_of(context.actor) if table.in_play else None
        return table if seat and seat.hand else None
    return table if isinstance(table, CrowdTable) and table.in_play else None


def _one_cell(cell: Cell, strategy: Strategy) -> Step:
    best = strategy.best(cell)
    reason = reason_for(cell.hands[0], f"{cell.up}D", best)
    advice = say("strategy.cell", cell=cell_words(cell), move=say(f"move.{best}"), reason=reason)
    return Step(replies=[Reply(say("chart", advice=advice), personal=True)])


def _whole_chart(context: Context, strategy: Strategy) -> Step:
    learner = learner_of(context)
    scene = chart_scene(strategy, learner, context.personal_language)
    progress = mastered_words(learner.mastered(strategy))
    drill = Buttons((Button(say("drill.start"), "drill", style="primary"),))
    parts: list[Part] = [
        Text(say("strategy.howToRead"), "small"),
        Drawing("blackjack", scene),
        Text(progress),
        drill,
    ]
    screen = Screen(
        [chart_picture(scene), Text(say("strategy.caption")), Text(progress, "small"), drill],
        page=Page(say("strategy.title"), parts),
    )
    advice = lines([say("strategy.inWords"), chart_in_words(strategy), progress])
    return Step(replies=[Reply(say("chart", advice=advice), screen, personal=True)])


def mastered_words(count: int) -> Phrase:
    return say("strategy.progress", mastered=count, all=len(CELLS))
