"""Keeps viewers from starting games outside a break, where `breaksOnly` is on."""

from collections.abc import Callable

from upcard.engine import Reply, Step
from upcard.engine.commands import Call
from upcard.features.breaks import state
from upcard.features.breaks.settings import BreakSettings
from upcard.runtime.feature import Decided
from upcard.runtime.scope import Scope
from upcard.text.phrases import say


def keep_to_breaks(scope: Scope, call: Call, run: Callable[[], Decided]) -> Decided:
    """Silences a command that would start a game. Joining a table that is open still works."""
    if not scope.settings.of(BreakSettings).breaks_only or scope.moderator or state.running(scope):
        return run()
    games = scope.services.games_with.get(call.command.name, ())
    if open_tables := {row.id for game in games if (row := scope.in_slot(game, "shared"))}:
        game, step = run()
        if step.table.id in open_tables if step.table else not step.game_data:
            return game, step
    # A button or a slash command must have an answer, which nobody else sees.
    asked = scope.request and scope.request.command
    return None, Step(replies=[Reply(say("notOnBreak"), personal=True)] if asked else [])
