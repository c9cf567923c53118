"""Declares what a community can change about moderation."""

from typing import Annotated, Any, ClassVar

from pydantic import Field, model_validator

from upcard.engine.settings import Chips, Section, needs
from upcard.text.amounts import MAX_CHIPS

_LEAST_FROM_NEW = 2000


class ModerationSettings(Section):
    group: ClassVar[str] = "moderation"

    give_after_rounds: Annotated[int, needs("chips")] = Field(0, ge=0, le=10_000)
    give_limit: Chips = 0
    new_giver_limit: Chips = _LEAST_FROM_NEW
    log_channel: str = Field("", max_length=100, json_schema_extra={"platform": "discord"})

    @model_validator(mode="before")
    @classmethod
    def _follow_starting_chips(cls, values: dict[str, Any]) -> dict[str, Any]:
        starting = values.get("startingChips")
        twice = min(2 * starting, MAX_CHIPS) if isinstance(starting, int) else 0
        return {"newGiverLimit": max(twice, _LEAST_FROM_NEW), **values}
