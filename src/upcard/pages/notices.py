"""Gathers what the features want the host to see to, for the top of Home."""

from typing import NamedTuple

from upcard.pages.context import DashboardContext
from upcard.text.phrases import Phrase


class Notice(NamedTuple):
    """Says what needs the host, and links to the page that deals with it."""

    text: Phrase
    address: str
    label: Phrase  # of the link


async def notices_of_features(context: DashboardContext) -> list[Notice]:
    """Calls `notices(context)` in each feature's `page.py` that has it."""
    found: list[Notice] = []
    for feature in context.runtime.services.features:
        if notices := getattr(feature.part("page"), "notices", None):
            found += await notices(context)
    return found
