"""Defines what a community can change about SET."""

from typing import ClassVar

from pydantic import Field

from upcard.engine.settings import GameSettings


class SetSettings(GameSettings):
    group: ClassVar[str] = "set"

    enabled: bool = Field(True, alias="set")
    set_lockout_sec: int = Field(3, ge=0, le=60)
    set_penalty: bool = False
    set_grace_sec: int = Field(0, ge=0, le=60)
