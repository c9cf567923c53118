"""Declares this feature to the runtime."""

from collections.abc import Callable

from upcard.engine.commands import Call, Command, Option
from upcard.features.breaks import (
    breaks_only,
    commands,
    course,
    one_game,
    overlay_clearing,
    state,
    winnings,
)
from upcard.features.breaks.settings import BreakSettings
from upcard.runtime.feature import Decided, Feature
from upcard.runtime.scope import Scope

# Not `moderators_only`, which answers with a refusal: viewers use the word for themselves.
_BREAK = Command("break", "moderators", options=(Option("length"),))


def _wrap(scope: Scope, call: Call, run: Callable[[], Decided]) -> Decided:
    if call.command.starts_play:
        return breaks_only.keep_to_breaks(scope, call, lambda: one_game.keep_table_free(scope, run))
    if call.command.name == "help" and not call.args:
        return breaks_only.explain_in_help(scope, run)
    return overlay_clearing.clear_on_cancel(scope, call, run)


FEATURE = Feature(
    __name__,
    order=150,  # after the banks, so that they see a crowd's bet that is short of chips
    commands=((_BREAK, commands.take_break),),
    settings=(BreakSettings,),
    timers={state.TIMER: course.fire},
    mergeable={winnings.BOARDS: winnings.Winnings},
    guard_start=one_game.refuse_other_games,
    wrap=_wrap,
    react=course.react,
)
