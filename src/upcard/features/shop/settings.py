"""Declares the setting that opens and closes the shop."""

from typing import ClassVar

from upcard.engine.settings import Section, Settings

SWITCH = "shopOpen"


class ShopSettings(Section):
    group: ClassVar[str] = "returning"

    shop_open: bool = True


def is_open(settings: Settings) -> bool:
    return settings.of(ShopSettings).shop_open
