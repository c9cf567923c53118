"""Defines the settings of an overlay that answers for a chat."""

from typing import Annotated, ClassVar

from pydantic import Field

from upcard.engine.settings import OF_PLACE, STREAMS, Section, Settings

FEW_MESSAGES = 10  # a minute. Below this, an open overlay does most of the answering.


class OverlaySettings(Section):
    group: ClassVar[str] = "community"

    stream_delay_sec: Annotated[int, OF_PLACE] = Field(
        5, ge=0, le=25, json_schema_extra={"platform": STREAMS}
    )
    overlay_hides_others: Annotated[bool, OF_PLACE] = Field(
        False, json_schema_extra={"platform": STREAMS}
    )


def messages_per_minute(settings: Settings) -> int:
    return int(settings.values["chatMessagesPerMin"])
