"""Checks for the doctor that every chip came from somewhere."""

import asyncio

from upcard.config import Config
from upcard.features.economy import chip_books
from upcard.status import Finding
from upcard.text.phrases import Number, say

MOST_SHOWN = 10


async def check(config: Config) -> list[Finding]:
    """Returns a fault for each source of chips that does not add up."""
    wrong = await asyncio.to_thread(chip_books.imbalances, config.database())
    faults = [
        say(f"doctor.chips.{kind}", chips=Number(chips, signed=True), account=account, place=place)
        for kind, chips, account, place in wrong[:MOST_SHOWN]
    ]
    if not faults:
        return [Finding("ok", say("doctor.chips.ok"))]
    summary = Finding(
        "fault", say("doctor.chips.wrong", count=len(wrong)), say("doctor.chips.cure")
    )
    return [*(Finding("fault", text) for text in faults), summary]
