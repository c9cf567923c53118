"""Defines how a community's tables and overlay look and sound."""

import logging
from collections.abc import Mapping
from typing import Annotated, Any, Literal, NamedTuple, get_args

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from upcard.text.voice import TableColors

logger = logging.getLogger(__name__)

LOOK = "look"  # among the stored settings, though no command can name it

ThemeName = Literal["classic", "midnight", "velvet", "neon"]
Source = Literal["hands", "table", "set", "top"]  # the parts that `?show=` gives alone
PartName = Literal[Source, "logo", "countdown", "moment"]
Spot = Literal[
    "usual",
    "top-left",
    "top-middle",
    "top-right",
    "middle-left",
    "middle-middle",
    "middle-right",
    "bottom-left",
    "bottom-middle",
    "bottom-right",
    "hidden",
]
SOURCES: tuple[Source, ...] = get_args(Source)
PARTS: tuple[PartName, ...] = get_args(PartName)
SMALLEST, LARGEST = 50, 150  # percent of a part's usual size

Color = Annotated[str, Field(pattern=r"^#[0-9a-f]{6}$")]


class Theme(NamedTuple):
    """Holds the colours that a theme starts from. Its rim, mat and type are in colors.css."""

    felt: str
    back: str
    accent: str


THEMES: dict[ThemeName, Theme] = {
    "classic": Theme("#136c48", "#2c59b8", "#f6c445"),
    "midnight": Theme("#1a4480", "#b3263a", "#9fdcff"),
    "velvet": Theme("#7a1830", "#2b2f45", "#f3c77b"),
    "neon": Theme("#3d1a78", "#d0218c", "#4df0e0"),
}
_CLASSIC = THEMES["classic"]


class Placement(BaseModel):
    model_config = ConfigDict(frozen=True)

    spot: Spot = "usual"
    size: int = Field(100, ge=SMALLEST, le=LARGEST)


class Look(BaseModel):
    model_config = ConfigDict(frozen=True)

    theme: ThemeName = "classic"
    felt: Color = _CLASSIC.felt
    back: Color = _CLASSIC.back
    accent: Color = _CLASSIC.accent
    logo: str | None = None  # its digest
    backdrop: bool = False
    volume: int = Field(50, ge=0, le=100)
    parts: dict[PartName, Placement] = {}

    @classmethod
    def among(cls, stored: Mapping[str, Any]) -> "Look":
        try:
            return cls.model_validate(stored.get(LOOK, {}))
        except ValidationError:
            logger.warning("A community's stored look is not valid, so the usual one applies.")
            return cls()

    def placement(self, part: PartName) -> Placement:
        return self.parts.get(part, Placement())

    @property
    def table_colors(self) -> TableColors:
        """Returns the colours in which pictures differ from the way that they are drawn."""
        felt = None if self.felt == _CLASSIC.felt else self.felt
        return TableColors(felt, None if self.back == _CLASSIC.back else self.back)
