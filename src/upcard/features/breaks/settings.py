"""Defines the settings that keep upcard from taking over a stream's chat."""

from typing import Annotated, ClassVar

from pydantic import Field

from upcard.engine.settings import OF_PLACE, STREAMS, Section


class BreakSettings(Section):
    group: ClassVar[str] = "community"

    breaks_only: bool = False
    chat_messages_per_min: Annotated[int, OF_PLACE] = Field(
        30, ge=0, le=600, json_schema_extra={"platform": STREAMS}
    )
