"""Finds the table that an action is meant for, and refuses a click that came too late."""

from upcard.engine import Context, Refusal, Table
from upcard.games.blackjack.rules.round import Round
from upcard.games.blackjack.rules.seats import Seat
from upcard.games.blackjack.tables.table import BlackjackTable
from upcard.text.phrases import Who


def _ours(table: Table | None) -> BlackjackTable | None:
    return table if isinstance(table, BlackjackTable) else None


def own_table(context: Context) -> BlackjackTable | None:
    return _ours(context.lookup.own_table())


def shared_table(context: Context) -> BlackjackTable | None:
    """Returns the channel's shared table, if any. Refuses if a crowd has it."""
    table = context.lookup.open_table("shared")
    if table and not _ours(table):
        raise Refusal("crowdHasTable")
    return _ours(table)


def clicked_table(context: Context) -> BlackjackTable | None:
    """Returns the table whose button was clicked, or None for a command that was typed."""
    if context.click is None:
        return None
    table = _ours(context.lookup.table(context.click.table))
    if table is None:
        raise Refusal("stale")
    return table


def open_table(context: Context) -> BlackjackTable:
    table = clicked_table(context) or shared_table(context)
    if table is None:
        raise Refusal("noTable")
    if table.closed:
        raise Refusal("stale")
    return table


def seat_in_play(context: Context) -> tuple[BlackjackTable, Round, Seat]:
    table = clicked_table(context) or own_table(context)
    seat = table.round.seat_of(context.actor) if table and table.round else None
    if table and seat is None and table.kind == "private":
        raise Refusal("notYourHand", owner=Who(table.sitters[0].player))
    if table is None or seat is None:
        raise Refusal("noHand")
    if click := context.click:
        since = max(table.dealt_at, table.turns[seat.player].moved_at)
        if not table.in_play or click.step < since:
            raise Refusal("stale")
    if not table.in_play:
        raise Refusal("noHand")
    return table, table.in_play, seat


def refuse_second_seat(context: Context) -> None:
    if table := context.lookup.own_table():
        raise Refusal("seated" if table.slot() else "already")
