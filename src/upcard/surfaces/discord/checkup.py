"""Discord's part of `upcard doctor`."""

from upcard.config import Config
from upcard.surfaces.discord.credentials import HOW_TO_GET_ONE
from upcard.surfaces.status import Finding


async def check(config: Config) -> list[Finding]:
    return [Finding("note", "Not set up.", HOW_TO_GET_ONE)]
