"""Declares the setting with which the host lets a server's members into the room."""

from typing import ClassVar

from pydantic import Field

from upcard.engine import Refusal
from upcard.engine.settings import Section, Settings
from upcard.runtime.messages import HOST
from upcard.runtime.scope import Scope
from upcard.text.phrases import say


class RoomSettings(Section):
    group: ClassVar[str] = "community"

    room_links: bool = Field(False, json_schema_extra={"platform": "discord"})


def check(scope: Scope, settings: Settings, name: str) -> None:
    """Refuses anyone but the host, whose computer it opens. A moderator may still switch it off."""
    is_opened = settings.of(RoomSettings).room_links > scope.settings.of(RoomSettings).room_links
    if name == "roomLinks" and is_opened and scope.account != HOST.id:
        raise Refusal("badSetting", problem=say("problem.roomLinks"))
