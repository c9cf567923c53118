"""Describes what a feature offers to pay people for chatting, on a community's payday."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from upcard.engine import Step
from upcard.engine.settings import Settings
from upcard.store.changes import Changes

if TYPE_CHECKING:
    from upcard.runtime.scope import Scope


class TalkReward(NamedTuple):
    # Tells whether talk earns anything under these settings. If so, talkers are made members.
    is_on: Callable[[Settings], bool]
    # Adds to the changes that admit those who have just chatted, and may set the payday.
    note: Callable[["Scope", Changes], None]
    # Returns the step for a payday that has come, which must clear it.
    pay: Callable[["Scope"], Step]
