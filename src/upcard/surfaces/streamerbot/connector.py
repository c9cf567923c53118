"""Declares the connection to Streamer.bot, which reaches YouTube and Kick."""

import asyncio
from contextlib import suppress

from upcard.config import Config
from upcard.status import english
from upcard.surfaces.connector import Connector
from upcard.surfaces.prompts import IF_RUNNING, ask_secret, print_steps
from upcard.surfaces.streamerbot import accounts, checkup, login, page, relay


def log_in(config: Config) -> None:
    """Connect to Streamer.bot, which reads and writes YouTube's and Kick's chats."""
    print_steps(login.STEPS)
    url = ""
    if not config.streamerbot_url:
        with suppress(EOFError):
            url = input(f"Address (Enter keeps {login.USUAL_URL}): ") or login.USUAL_URL
    password = "" if config.streamerbot_password else ask_secret("Password: ")
    typed = login.typed_login(config, url, password)
    for finding in asyncio.run(checkup.try_login(typed)):
        print(english(finding.text, finding.advice))
    login.save_login(config, typed)
    print(f"Saved. `upcard serve` now plays there. {IF_RUNNING}")


CONNECTOR = Connector(
    login.NAME,
    accounts.PLATFORMS,
    relay.run,
    log_in,
    lambda config: login.current_login(config) is not None,
    checkup.check,
    page,
    checklist_order=200,
)
