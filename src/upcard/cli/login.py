"""`upcard login`. Prompts come before the event loop starts, so that one Ctrl+C ends them."""

import asyncio
import sys
from collections.abc import Iterable
from contextlib import suppress

from upcard.config import Config
from upcard.errors import UserError
from upcard.status import english
from upcard.surfaces.discord.setup import credentials
from upcard.surfaces.discord.setup.login import check_token
from upcard.surfaces.prompts import ask_secret
from upcard.surfaces.twitch import login as twitch
from upcard.text.phrases import Phrase

_IF_RUNNING = "If it is running already, press Reconnect on the dashboard."


def log_in_to_discord(config: Config) -> None:
    token, bot = asyncio.run(check_token(config, _ask_for_token()))
    path = credentials.save_token(config, token)
    print(f"Signed in as {bot.name}. The token is saved in {path}.")
    if config.discord_token:
        print("UPCARD_DISCORD_TOKEN is set, and is used instead for as long as it is.")
    for finding in bot.findings:
        if finding.level != "ok":
            print(english(finding.text, finding.advice))
    print(f"\nOpen this link to add the bot to your server:\n{bot.invite_link}")
    print(f"\nThen run `upcard serve`, and type /blackjack in any channel. {_IF_RUNNING}")


def _ask_for_token() -> str:
    if not sys.stdin.isatty():
        return sys.stdin.buffer.readline(1000).decode("utf-8-sig", "replace")
    _print_steps(credentials.STEPS)
    return ask_secret("Paste the token and press Enter (it stays hidden): ")


def log_in_to_twitch(config: Config) -> None:
    client_id = config.twitch_client_id or _ask_for_client_id(config)
    asyncio.run(_sign_in_to_twitch(config, client_id))


def _ask_for_client_id(config: Config) -> str:
    known = twitch.current_setup(config).client_id
    if not known:
        print("upcard needs a Twitch application of your own. It is free, and you make it once.\n")
        _print_steps(twitch.STEPS)
    with suppress(EOFError):
        known = input(f"Client ID (Enter keeps {known}): " if known else "Client ID: ") or known
    if not known.strip():
        raise UserError("No Client ID was given. Type it here, or set UPCARD_TWITCH_CLIENT_ID.")
    return known


async def _sign_in_to_twitch(config: Config, client_id: str) -> None:
    code = await twitch.request_code(config, client_id)
    print("In a browser that is logged in as the account the bot will chat as, open\n")
    print(f"  {code.link}\n")
    print(f"and confirm the code {code.user_code}. Waiting...", flush=True)
    sign_in = await twitch.await_sign_in(config, code)
    await twitch.replace_sign_in(config, sign_in)
    print(f"Signed in as {sign_in.login}. Start the bot with `upcard serve`. {_IF_RUNNING}")


def _print_steps(steps: Iterable[Phrase]) -> None:
    for number, step in enumerate(steps, 1):
        print(f"{number}.", english(step).replace("`", "").replace("\n", "\n   "))
    print()
