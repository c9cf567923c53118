"""Defines the setting that keeps games to breaks."""

from typing import ClassVar

from upcard.engine.settings import Section


class BreakSettings(Section):
    group: ClassVar[str] = "community"

    breaks_only: bool = False
