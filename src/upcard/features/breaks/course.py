"""Keeps a break's game going, and ends the break. The game itself knows only its own table."""

from collections.abc import Sequence
from datetime import timedelta

from upcard.engine import Event, Game, Result, Step
from upcard.features.breaks import state, winnings
from upcard.features.breaks.state import Break
from upcard.runtime.feature import Decided
from upcard.runtime.feature_step import FeatureStep
from upcard.runtime.new_settings import new_settings
from upcard.runtime.scope import Scope
from upcard.store.changes import Timer
from upcard.text.phrases import Phrase, say

BETWEEN_TABLES = timedelta(seconds=8)  # so that the last one's result can be read
LOOK_AGAIN = timedelta(seconds=30)  # at a table in the way, which may go without a step of its own


def deal(scope: Scope, running: Break, news: Phrase | None = None) -> FeatureStep:
    """Stores the break, and has its game dealt as soon as the shared table is free."""
    step, game = FeatureStep(), scope.services.games[running.game]
    assert game.break_play
    started = game.break_play.start(scope.context(game))
    state.save(step, scope, running, None if started else scope.now + LOOK_AGAIN)
    if started:
        started.events[:0] = [Event(news)] if news else []
        step.game_steps.append((game, started))
    elif news:
        tell_everywhere(step, scope, news)
        tell_everywhere(step, scope, say("breakWaits"))
    return step


def stop(scope: Scope, running: Break) -> FeatureStep:
    """Ends the break, at once or with the round in play."""
    game = scope.services.games.get(running.game)
    if not (game and game.break_play):
        return _finish(scope, running)
    stopped = game.break_play.stop(scope.context(game))
    if stopped.table and not stopped.table.closed:
        step = _await_last_round(scope, running)
        stopped.announce("breakEnding")
    else:
        step = _finish(scope, running)
    step.game_steps.append((game, stopped))
    return step


def _await_last_round(scope: Scope, running: Break) -> FeatureStep:
    step, running.ending = FeatureStep(), True
    state.save(step, scope, running, scope.now + LOOK_AGAIN)
    return step


def _finish(scope: Scope, ended: Break, last_round: Sequence[Result] = ()) -> FeatureStep:
    step = FeatureStep(writes=[winnings.erase(scope, ended)])
    state.remove(step, scope)
    winners = winnings.winners_words(scope, ended, last_round)
    tell_everywhere(step, scope, say("breakOff", winners=winners))
    return step


def tell_everywhere(step: FeatureStep, scope: Scope, phrase: Phrase) -> None:
    step.events.append(Event(phrase))
    for outlet in scope.outlets:
        if outlet != scope.channel_id:
            step.tell_elsewhere(outlet, phrase)


def fire(scope: Scope, timer: Timer) -> Sequence[Decided]:
    """Ends a break whose time is up, or else looks after its table."""
    running = Break.from_json(timer.data)
    game = scope.services.games.get(running.game)
    if running.ending and game and game.break_play:
        table = scope.read(scope.in_slot(game, "shared"))
        if table and game.break_play.is_stopping(table):
            return [(None, _await_last_round(scope, running))]
        return [(None, _finish(scope, running))]
    in_time = running.ends_at is None or scope.now < running.ends_at
    if in_time and game and scope.settings.of(game.settings).enabled and scope.is_live():
        return [(None, deal(scope, running))]
    return [(None, stop(scope, running))]


def react(scope: Scope, game: Game | None, step: Step) -> Step | None:
    """Follows the break's table, its game's switch, and the stream."""
    if game is None:
        if any(event.phrase.key == "tableDamaged" for event in step.events):
            return _deal_soon(scope)
        changes = isinstance(step, FeatureStep) and step.community
        running = state.running(scope) if changes else None
        return stop(scope, running) if running and _cuts_off(scope, running, step) else None
    table, play = step.table, game.break_play
    if not (table and play and table.slot() == "shared"):
        return None
    # Of the many moves at a table, few concern the break, and the rest must not read it.
    stopped = scope.moderator and play.is_stopping(table)
    found = state.current(scope) if stopped or table.closed or step.record else None
    if found is None or found.game != game.name:
        return None
    results = step.record.results if step.record and play.is_for_break(table) else ()
    if table.closed and (found.ending or stopped):
        return _finish(scope, found, results)
    added = _await_last_round(scope, found) if stopped else FeatureStep()
    if table.closed:
        state.save(added, scope, found, scope.now + BETWEEN_TABLES)
    added.game_data += winnings.with_round(scope, found, results)
    return added


def _deal_soon(scope: Scope) -> Step:
    step = FeatureStep()
    if found := state.current(scope):
        state.save(step, scope, found, scope.now + BETWEEN_TABLES)
    return step


def _cuts_off(scope: Scope, running: Break, step: Step) -> bool:
    """Tells whether the step ends the stream, or switches the break's game off."""
    assert isinstance(step, FeatureStep)
    after, game = new_settings(scope, step), scope.services.games.get(running.game)
    if after and game and not after.of(game.settings).enabled:
        return True
    return bool(scope.community.live) and step.community.get("live") is False
