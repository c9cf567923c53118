"""Lets a moderator's `cancel` clear the overlay. A table comes back with its next change."""

from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta

from msgspec.structs import asdict

from upcard.engine import Game, GameData, NotMine, Refusal, Said, Step
from upcard.engine.commands import CANCEL, Call
from upcard.engine.model import Model
from upcard.features.breaks import course, state
from upcard.features.breaks.state import Break
from upcard.runtime import views
from upcard.runtime.batch import Batch
from upcard.runtime.feature import Decided
from upcard.runtime.feature_step import FeatureStep
from upcard.runtime.messages import Update
from upcard.runtime.scope import Scope
from upcard.store.schema import stamp
from upcard.text.phrases import say

RESULTS_STAY = timedelta(seconds=12)  # on an overlay, once their table has closed


class Cleared(Model):
    steps: dict[str, int] = {}  # how far each table that was on show had come


def _board(scope: Scope) -> str:
    return f"overlay.cleared/{scope.batch.tables_of(scope.channel_id)}"


def _hidden_steps(scope: Scope) -> dict[str, int]:
    row = scope.batch.game_data.get("", scope.community_id, _board(scope))
    return Cleared.from_json(row.data).steps if row else {}


def read_overlay(channel: str, batch: Batch) -> tuple[Update, Break | None]:
    """Returns what a channel's overlay shows: its tables, and the break if one is on."""
    update, scope = views.channel_view(channel, None, (), batch), Scope(batch, channel)
    assert update
    hidden = _hidden_steps(scope)
    update.tables = [each for each in update.tables if each.step > hidden.get(each.id, -1)]
    return update, state.running(scope)


def clear_on_cancel(scope: Scope, call: Call, run: Callable[[], Decided]) -> Decided:
    """Has a moderator's `cancel` end the break and every game's shared table, and hide the rest."""
    if call.command != CANCEL or not scope.moderator or not scope.request or scope.request.click:
        return run()
    views_of_outlets = (views.channel_view(each, None, (), scope.batch) for each in scope.outlets)
    known = [table for view in views_of_outlets if view for table in view.tables]
    hidden, running = _hidden_steps(scope), state.running(scope)
    since = stamp(scope.now - RESULTS_STAY)
    on_show = (t for t in known if not t.closed or t.updated_at > since)
    try:
        cancelled = _with_other_games(scope, run())
    except NotMine:
        if not (running or any(t.step > hidden.get(t.id, -1) for t in on_show)):
            raise
        cancelled = []

    # Features react only to the step that is returned, so it is the one that records a round.
    (game, first), *others = sorted(cancelled, key=lambda each: not each[1].record) or [
        (None, Step())
    ]
    step = FeatureStep(**asdict(first))
    for other in others:
        step.elsewhere.append((scope.channel_id, *other))
        if followed := course.react(scope, *other):
            step.elsewhere.append((scope.channel_id, None, followed))
    if running and not any(_stops_break(*each) for each in cancelled):
        step.elsewhere.append((scope.channel_id, None, course.stop(scope, running)))
    if not cancelled:
        course.tell_everywhere(step, scope, say("overlayCleared"))
    steps = {table.id: table.step for table in known}
    steps |= {each.table.id: each.table.step for _, each in cancelled if each.table}
    step.game_data.append(GameData(_board(scope), "", Cleared(steps=steps)))
    return game, step


def _with_other_games(scope: Scope, first: Decided) -> list[Decided]:
    cancelled = [first]
    for game in scope.services.games_with[CANCEL.name]:
        if game is not first[0]:
            with suppress(Refusal):
                cancelled.append((game, game.decide(Said(CANCEL.name), scope.context(game))))
    return cancelled


def _stops_break(game: Game | None, step: Step) -> bool:
    return bool(game and game.break_play and step.table and game.break_play.is_stopping(step.table))
