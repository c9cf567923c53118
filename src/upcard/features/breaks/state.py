"""Stores a break as a timer of the channel that last changed it, so that it survives a restart."""

from datetime import UTC, datetime

from upcard.engine.model import Model
from upcard.runtime.feature_step import FeatureStep
from upcard.runtime.scope import Scope

TIMER = "break"
_NEVER = datetime(2200, 1, 1, tzinfo=UTC)


class Break(Model):
    id: str
    game: str
    ends_at: datetime | None = None  # None if it lasts until it is stopped
    ending: bool = False  # it is over, but for the round in play


def current(scope: Scope) -> Break | None:
    """Returns the break of this channel, or of one that shares its tables, even if it is ending."""
    here = scope.channel_id
    timers = (scope.batch.timer(scope.community_id, name, here) for name in _names(scope))
    return next((Break.from_json(timer.data) for timer in timers if timer), None)


def running(scope: Scope) -> Break | None:
    """Returns the break unless it is ending."""
    found = current(scope)
    return found if found and not found.ending else None


def save(step: FeatureStep, scope: Scope, saved: Break, look_at: datetime | None = None) -> None:
    """Stores the break. Its timer fires when it ends, or at `look_at` if that is sooner."""
    remove(step, scope)
    due = min(filter(None, (None if saved.ending else saved.ends_at, look_at, _NEVER)))
    step.timers[f"{TIMER}/{scope.channel_id}"] = (due, saved.to_json())


def remove(step: FeatureStep, scope: Scope) -> None:
    step.timers |= dict.fromkeys(_names(scope))


def _names(scope: Scope) -> list[str]:
    return [f"{TIMER}/{outlet}" for outlet in scope.outlets]
