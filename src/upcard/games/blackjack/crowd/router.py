"""Passes the crowd its own actions, and those of blackjack's commands that are meant for it."""

from collections.abc import Callable
from functools import partial

from upcard.engine import (
    Action,
    CalledOff,
    Context,
    Delayed,
    Expired,
    NotMine,
    Refusal,
    Removed,
    Shown,
    Step,
)
from upcard.games.blackjack.crowd import answers, dealer, delivery, entries, late_answers, lobby
from upcard.games.blackjack.crowd.breaks import break_play
from upcard.games.blackjack.crowd.table import CrowdTable
from upcard.games.blackjack.rules.round import MOVES
from upcard.games.blackjack.settings import BlackjackSettings

Handler = Callable[[CrowdTable, Context, str], Step]
_FOR_ANYONE: dict[str, Handler] = {
    "deal": lobby.deal_now,
    "start_table": lobby.deal_now,
    "join_table": lobby.take_seat,
    "bet_together": lobby.join,
    "delete_table": lobby.cancel,
    "cancel": lobby.cancel,
}
_FOR_THE_UNSEATED: dict[str, Handler] = {
    **{move: partial(answers.answer, move) for move in MOVES},
    "leave_table": lobby.leave,
}


def command(name: str, context: Context, args: str) -> Step | None:
    """Runs the command at the crowd table. Returns None if it is meant for some other table."""
    if name in _FOR_ANYONE:
        table = _clicked(context) if context.click else lobby.open_crowd(context)
        return _FOR_ANYONE[name](table, context, args) if table else None
    if name in _FOR_THE_UNSEATED:
        table = _clicked(context) if context.click else _own_or_open(context)
        return _FOR_THE_UNSEATED[name](table, context, args) if table else None
    if name == "hint" and not context.click:
        own = context.lookup.own_table()
        if isinstance(own, CrowdTable) and own.in_play:
            return answers.refuse_hint(own, context, args)
    return _bet(context, args) if name == "blackjack" else None


def _bet(context: Context, args: str) -> Step | None:
    table = lobby.open_crowd(context)
    if table and table.tournament and entries.own(table, context):
        return lobby.join(table, context, args)
    if table and table.runs_break:
        return break_play.bet(table, context, args)
    if table and context.settings.of(BlackjackSettings).max_players > 1:
        return lobby.join(table, context, args)
    if held := context.hold_reason:  # any other table needs a reply to be played
        raise Refusal(held.key, **held.values, instead=lobby.pointer(context))
    return None


def _clicked(context: Context) -> CrowdTable | None:
    table = context.lookup.table(context.click.table) if context.click else None
    return table if isinstance(table, CrowdTable) else None


def _own_or_open(context: Context) -> CrowdTable | None:
    table = context.lookup.own_table() or context.lookup.open_table("shared")
    table = table or late_answers.just_ended(context)
    return table if isinstance(table, CrowdTable) else None


def nothing_to_cancel(context: Context, _: str) -> Step:
    raise NotMine("noGame")


def news(action: Action, context: Context) -> Step:
    match action:
        case Expired(CrowdTable() as table):
            return dealer.time_out(table, context)
        case CalledOff(CrowdTable() as table):
            return dealer.abandon(table, context)
        case Shown(CrowdTable() as table, step, only_elsewhere=True):
            return delivery.shown_only_elsewhere(table, step, context)
        case Shown(CrowdTable() as table, step):
            return delivery.shown(table, step, context)
        case Delayed(CrowdTable() as table):
            return delivery.delayed(table, context)
        case Removed(CrowdTable() as table, player):
            return lobby.remove(table, player, context)
    return Step()
