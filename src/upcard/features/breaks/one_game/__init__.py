"""Keeps everyone to the break's own rounds, where its game plays alone."""

from collections.abc import Callable

from upcard.engine import Game, Refusal
from upcard.features.breaks import state
from upcard.runtime.feature import Decided
from upcard.runtime.scope import Scope
from upcard.text.phrases import say


def _lone_game(scope: Scope) -> Game | None:
    running = state.running(scope)
    game = scope.services.games.get(running.game) if running else None
    return game if game and game.break_play and game.break_play.plays_alone else None


def refuse_other_games(scope: Scope, game: Game) -> None:
    lone = _lone_game(scope)
    if lone and lone.break_play and lone is not game:
        how = lone.break_play.invitation(scope.context(lone))
        raise Refusal("breakOtherGame", game=say(f"{lone.name}.title"), how=how)


def keep_table_free(scope: Scope, run: Callable[[], Decided]) -> Decided:
    """Refuses a shared table between two of the break's rounds, as it would hold up the next."""
    game, step = run()
    opens = game and step.table and step.table.slot() == "shared"
    if game and opens and game is _lone_game(scope) and not scope.in_slot(game, "shared"):
        raise Refusal("breakNextRound")
    return game, step
