"""Runs `upcard login discord`. It asks before the event loop starts, so one Ctrl+C ends it."""

import asyncio
import sys

from upcard.config import Config
from upcard.status import english
from upcard.surfaces.discord.setup import credentials
from upcard.surfaces.discord.setup.login import check_token
from upcard.surfaces.prompts import IF_RUNNING, ask_secret, print_steps


def log_in(config: Config) -> None:
    """Save a Discord bot's token, and print its invite link."""
    token, bot = asyncio.run(check_token(config, _ask_for_token()))
    path = credentials.save_token(config, token)
    print(f"Signed in as {bot.name}. The token is saved in {path}.")
    if config.discord_token:
        print("UPCARD_DISCORD_TOKEN is set, and is used instead for as long as it is.")
    for finding in bot.findings:
        if finding.level != "ok":
            print(english(finding.text, finding.advice))
    print(f"\nOpen this link to add the bot to your server:\n{bot.invite_link}")
    print(f"\nThen run `upcard serve`, and type /blackjack in any channel. {IF_RUNNING}")


def _ask_for_token() -> str:
    if not sys.stdin.isatty():
        return sys.stdin.buffer.readline(1000).decode("utf-8-sig", "replace")
    print_steps(credentials.STEPS)
    return ask_secret("Paste the token and press Enter (it stays hidden): ")
