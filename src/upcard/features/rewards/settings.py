"""What a community can change about its day, its payouts and its champions."""

from datetime import UTC, tzinfo
from typing import ClassVar

from pydantic import Field, field_validator

from upcard.engine.settings import Chips, Section
from upcard.runtime.scope import Scope
from upcard.text.phrases import Phrase, listing, say
from upcard.text.time_zones import read_zone, zones_called

PAYOUTS = ("streakChips", "rescueChips", "puzzleChips", "setChips")
MOST_OFFERED = 6  # of the zones that a name could mean


class ReturningSettings(Section):
    group: ClassVar[str] = "returning"

    timezone: str = Field("UTC", min_length=1, max_length=64)
    streak_chips: Chips = 500
    rescue_chips: Chips = 50
    puzzle_chips: Chips = 100
    set_chips: Chips = 10
    champion_role: str = Field("", max_length=100, json_schema_extra={"platform": "discord"})

    @field_validator("timezone")
    @classmethod
    def _usual_spelling(cls, typed: str) -> str:
        return str(read_zone(typed) or typed)

    def conflict(self) -> Phrase | None:
        match zones_called(self.timezone):
            case []:
                return say("problem.timezone", name=self.timezone)
            case [_]:
                return None
            case several:
                zones = listing(map(str, several[:MOST_OFFERED]))
                return say("problem.whichZone", name=self.timezone, zones=zones)

    @property
    def zone(self) -> tzinfo:
        return read_zone(self.timezone) or UTC


def settings_of(scope: Scope) -> ReturningSettings:
    return scope.settings.of(ReturningSettings)
