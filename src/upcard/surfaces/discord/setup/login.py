"""Checks a token that was pasted into the dashboard or `upcard login discord`."""

import re

from upcard.config import Config
from upcard.status import Problem
from upcard.surfaces.discord.setup.checkup import BotReport, look_up_bot
from upcard.text.cleaning import clean
from upcard.text.phrases import say


async def check_token(config: Config, pasted: str) -> tuple[str, BotReport]:
    """Returns the token, once Discord has accepted it, and the bot that it belongs to."""
    token = clean(pasted).strip("\"'").removeprefix("Bot ")
    if not token:
        raise Problem(say("discord.setup.noToken"))
    # The portal shows three other codes. A token has dots in it, and they have none.
    if re.fullmatch(r"\d{17,20}|[\w-]{32}|[0-9a-f]{64}", token):
        raise Problem(say("discord.setup.otherCode"))
    return token, await look_up_bot(config, token)
