"""Keeps viewers from starting games outside a break, where `breaksOnly` is on."""

from collections.abc import Callable

from upcard.engine import Reply, Step
from upcard.engine.commands import Call
from upcard.features.breaks import state
from upcard.features.breaks.settings import BreakSettings
from upcard.runtime.feature import Decided
from upcard.runtime.scope import Scope
from upcard.text.phrases import say


def _holds_back(scope: Scope) -> bool:
    only = scope.settings.of(BreakSettings).breaks_only
    return only and not scope.moderator and not state.running(scope)


def explain_in_help(scope: Scope, run: Callable[[], Decided]) -> Decided:
    """Starts `help` by saying when games are played, as its commands get no reply until then."""
    game, step = run()
    if _holds_back(scope):
        step.replies.insert(0, Reply(say("notOnBreak"), personal=True))
    return game, step


def keep_to_breaks(scope: Scope, call: Call, run: Callable[[], Decided]) -> Decided:
    """Silences a command that would start a game. Joining a table that is open still works."""
    if not _holds_back(scope):
        return run()
    games = scope.services.games_with.get(call.command.name, ())
    if open_tables := {row.id for game in games if (row := scope.in_slot(game, "shared"))}:
        game, step = run()
        if step.table.id in open_tables if step.table else not step.game_data:
            return game, step
    # A button or a slash command must have an answer, which nobody else sees.
    asked = scope.request and scope.request.command
    return None, Step(replies=[Reply(say("notOnBreak"), personal=True)] if asked else [])
