"""Declares what a community can change about moderation."""

from typing import Annotated, ClassVar

from pydantic import Field

from upcard.engine.settings import Chips, Section, needs


class ModerationSettings(Section):
    group: ClassVar[str] = "moderation"

    give_after_rounds: Annotated[int, needs("chips")] = Field(0, ge=0, le=10_000)
    give_limit: Chips = 0
    log_channel: str = Field("", max_length=100, json_schema_extra={"platform": "discord"})
