"""Finds, saves and forgets the bot's token."""

from pathlib import Path

from upcard.config import Config
from upcard.text.phrases import say

PORTAL = "https://discord.com/developers/applications"
HOW_TO_GET_ONE = say("discord.setup.howToConnect")
STEPS = (
    say("discord.setup.step.create", portal=PORTAL),
    say("discord.setup.step.intent"),
    say("discord.setup.step.token"),
)


def find_token(config: Config) -> str | None:
    if config.discord_token:
        return config.discord_token.get_secret_value()
    return str((config.saved_credentials("discord") or {}).get("token") or "") or None


def save_token(config: Config, token: str) -> Path:
    return config.save_credentials("discord", {"token": token})


def forget_token(config: Config) -> None:
    config.forget_credentials("discord")
