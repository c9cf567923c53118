"""The record that makes a folder here a feature of the runtime."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from upcard.engine import Game, Step
from upcard.engine.commands import Command
from upcard.engine.model import Mergeable
from upcard.engine.settings import Section
from upcard.runtime.scope import Scope
from upcard.store.changes import Timer

Handler = Callable[[Scope, str], Step]
Decided = tuple[Game | None, Step]


@dataclass(frozen=True)
class Feature:
    commands: Sequence[tuple[Command, Handler]] = ()
    settings: Sequence[type[Section]] = ()
    # By the part of a timer's name before any slash. A timer that is not set again is removed.
    timers: Mapping[str, Callable[[Scope, Timer], Sequence[Decided]]] = field(default_factory=dict)
    mergeable: Mapping[str, type[Mergeable]] = field(default_factory=dict)  # as a game's
    # Sees every step before it is kept, refusals too. It may add to it, and return one more.
    react: Callable[[Scope, Game | None, Step], Step | None] | None = None
