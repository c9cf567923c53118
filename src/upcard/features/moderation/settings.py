"""Declares what a community can change about moderation."""

from typing import ClassVar

from pydantic import Field

from upcard.engine.settings import Chips, Section


class ModerationSettings(Section):
    group: ClassVar[str] = "moderation"

    give_after_rounds: int = Field(0, ge=0, le=10_000)
    give_limit: Chips = 0
    log_channel: str = Field("", max_length=100, json_schema_extra={"platform": "discord"})
