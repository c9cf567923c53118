"""Twitch's part of `upcard doctor`."""

from upcard.config import Config
from upcard.surfaces.status import Finding


async def check(config: Config) -> list[Finding]:
    return [Finding("note", "Not set up.", "Run `upcard login twitch`: it shows how to sign in.")]
