"""Tracks which outlets have been sent the current cards, and the clocks that wait for that."""

from collections import Counter
from collections.abc import Mapping

from upcard.engine import Context, Step
from upcard.engine.platforms import platform_of
from upcard.engine.turn_clock import TurnClock
from upcard.games.blackjack.crowd import entries
from upcard.games.blackjack.crowd.table import CrowdTable, OutletTurn


def has_cards(table: CrowdTable, context: Context) -> bool:
    """Tells whether the actor's outlet has the cards. An earlier answer was about the last card."""
    if context.click:
        return context.click.step >= table.asked_at
    turn = table.turns.get(context.outlet)
    return bool(turn and turn.sent)


def start_turns(
    table: CrowdTable, context: Context, asked: Mapping[str, int], seconds: int
) -> None:
    """Starts each outlet's clock. `asked` is how many players are to answer, by outlet."""
    table.asked_at, table.turns = table.step, {}
    several = len(context.outlets) > 1
    for outlet in {**context.outlets, **asked}:
        platform = platform_of(outlet)
        table.turns[outlet] = OutletTurn(
            clock=TurnClock.start_when_shown(
                context.now, seconds, table.step, platform, outlet if several else None
            ),
            sent=not platform.tracks_delivery,
            silent=asked.get(outlet, 0),
        )


def start_joining(table: CrowdTable, context: Context, seconds: int) -> None:
    """Starts the time to join.

    In a single chat whose replies queue, it waits for the invitation.
    """
    table.asked_at = table.step
    if len(context.outlets) == 1:
        table.clock = TurnClock.start_when_shown(context.now, seconds, table.step, context.platform)
    else:
        table.clock = TurnClock.start(context.now, seconds)


def asked_next(table: CrowdTable) -> Counter[str]:
    return Counter({outlet: turn.hit for outlet, turn in table.turns.items() if turn.hit})


def cut_off(table: CrowdTable, context: Context) -> list[str]:
    """Returns the outlets whose silent players could not have answered before time was up."""
    return [
        outlet
        for outlet, turn in table.turns.items()
        if turn.silent and (not turn.clock.is_running or outlet in context.cut_off)
    ]


def note_sent(table: CrowdTable, context: Context) -> bool:
    """Notes that the cards have reached this outlet. Returns whether that started a clock."""
    turn = table.turns.get(context.outlet)
    if turn:
        turn.sent = True
    return bool(turn and turn.clock.shown(table.step, context.now))


def shown(table: CrowdTable, step: int, context: Context) -> Step:
    if step < table.asked_at:
        return Step()
    started = note_sent(table, context) if table.in_play else table.clock.shown(step, context.now)
    return Step.on(table) if started else Step(table, unseen=True)


def shown_only_elsewhere(table: CrowdTable, step: int, context: Context) -> Step:
    """Starts this chat's clock. Its players' next bets wait, or they would keep betting blind."""
    decided, round = shown(table, step, context), table.in_play
    if round and decided.table:
        decided.unreached = [
            player
            for player, entry in entries.everyone(table, context).items()
            if entry.outlet == context.outlet and round.is_asked(entry.choices)
        ]
        context.lookup.prefetch(decided.unreached)
    return decided


def delayed(table: CrowdTable, context: Context) -> Step:
    """Holds the clock while the question or the invitation is unsent. Late counts hold nothing."""
    if table.in_play:
        turn = table.turns.get(context.outlet)
        clock = turn.clock if turn and not turn.sent else None
    else:
        clock = table.clock if table.can_join and len(context.outlets) == 1 else None
    held = clock and clock.hold(table.asked_at, context.now)
    return Step(table, unseen=True) if held else Step()
