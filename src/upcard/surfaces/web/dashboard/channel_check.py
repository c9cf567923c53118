"""Asks Discord about the channels in a form before the form is carried out."""

import asyncio
from collections.abc import Iterable

from upcard.config import Config
from upcard.errors import UserError
from upcard.features.moderation.channel_uses import ChannelUse
from upcard.pages.context import Refused
from upcard.surfaces.discord.setup.checkup import unfit_channels
from upcard.text.phrases import Phrase, say

PATIENCE_SECONDS = 8


async def check_channels(
    config: Config, uses: Iterable[ChannelUse], field: str = ""
) -> list[Phrase]:
    """Refuses a channel where the bot cannot post. If Discord does not say, returns a remark.

    The refusal marks `field`, or else the field named after the setting.
    """
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            unfit = await unfit_channels(config, list(uses))
    except (UserError, TimeoutError):
        return [say("channel.unchecked")]
    if unfit:
        use, fault = unfit[0]
        raise Refused(fault, field or use.setting)
    return []
