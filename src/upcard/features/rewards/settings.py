"""Declares the settings that say how much each payout is."""

from typing import Annotated, ClassVar

from upcard.engine.settings import Chips, Section, needs
from upcard.runtime.scope import Scope


class PayoutSettings(Section):
    group: ClassVar[str] = "returning"

    streak_chips: Chips = 500
    rescue_chips: Chips = 50
    puzzle_chips: Annotated[Chips, needs("set")] = 100
    set_chips: Annotated[Chips, needs("set")] = 10


def settings_of(scope: Scope) -> PayoutSettings:
    return scope.settings.of(PayoutSettings)
