"""Prints what `upcard doctor` finds."""

from upcard.config import Config
from upcard.status import english
from upcard.surfaces.doctor import PARTS, examine
from upcard.text.phrases import Phrase

_MARKS = {"ok": "✓", "note": "·", "fault": "✗"}


async def print_findings(config: Config) -> bool:
    """Prints every check's findings, and returns True if there is no fault."""
    healthy = True
    for part in PARTS:
        print(english(Phrase(f"doctor.part.{part}")))
        for finding in await examine(config, part):
            print(f"  {_MARKS[finding.level]} {english(finding.text)}")
            if finding.advice:
                print(f"    {english(finding.advice)}")
            healthy &= finding.level != "fault"
    return healthy
