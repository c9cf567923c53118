"""Declares the setting that names the champions' role on Discord."""

from typing import ClassVar

from pydantic import Field

from upcard.engine.settings import Section, Settings


class ChampionSettings(Section):
    group: ClassVar[str] = "returning"

    champion_role: str = Field("", max_length=100, json_schema_extra={"platform": "discord"})


def role_of(settings: Settings) -> str:
    return settings.of(ChampionSettings).champion_role
