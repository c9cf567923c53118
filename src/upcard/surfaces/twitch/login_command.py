"""Runs `upcard login twitch`. It asks before the event loop starts, so one Ctrl+C ends it."""

import asyncio
from contextlib import suppress

from upcard.config import Config
from upcard.errors import UserError
from upcard.surfaces.prompts import IF_RUNNING, print_steps
from upcard.surfaces.twitch import login


def log_in(config: Config) -> None:
    """Sign in with the Twitch account that the bot will chat as."""
    client_id = config.twitch_client_id or _ask_for_client_id(config)
    asyncio.run(_sign_in(config, client_id))


def _ask_for_client_id(config: Config) -> str:
    known = login.current_setup(config).client_id
    if not known:
        print("upcard needs a Twitch application of your own. It is free, and you make it once.\n")
        print_steps(login.STEPS)
    with suppress(EOFError):
        known = input(f"Client ID (Enter keeps {known}): " if known else "Client ID: ") or known
    if not known.strip():
        raise UserError("No Client ID was given. Type it here, or set UPCARD_TWITCH_CLIENT_ID.")
    return known


async def _sign_in(config: Config, client_id: str) -> None:
    code = await login.request_code(config, client_id)
    print("In a browser that is logged in as the account the bot will chat as, open\n")
    print(f"  {code.link}\n")
    print(f"and confirm the code {code.user_code}. Waiting...", flush=True)
    sign_in = await login.await_sign_in(config, code)
    await login.replace_sign_in(config, sign_in)
    print(f"Signed in as {sign_in.login}. Start the bot with `upcard serve`. {IF_RUNNING}")
