"""Signs in to Twitch and chooses channels, for the dashboard and `upcard login twitch`.

It uses the device code flow, as a public client.
"""

import asyncio
import re
import time
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import aiohttp
from filelock import Timeout

from upcard.config import Config
from upcard.errors import UserError
from upcard.status import Problem
from upcard.surfaces.twitch.account import (
    SCOPES,
    SIGN_IN_AGAIN,
    BotAccount,
    SignedOut,
    SignIn,
    ask_about,
    check_scopes,
    saving_lock,
)
from upcard.surfaces.twitch.calls import TwitchUnavailable, call, open_session
from upcard.surfaces.twitch.channels import listed_logins, look_up, parse_logins
from upcard.surfaces.twitch.checkup import look_up_channels, reaching_twitch
from upcard.text.cleaning import clean
from upcard.text.phrases import listing, say

CONSOLE = "https://dev.twitch.tv/console/apps"
STEPS = (
    say("twitch.setup.step.open", page=f"{CONSOLE}/create"),
    say("twitch.setup.step.form"),
    say("twitch.setup.step.copy"),
)


class Setup(NamedTuple):
    """Describes the sign-in in force, without its tokens. What is missing or damaged is empty."""

    login: str
    client_id: str
    channels: list[str]


@dataclass(frozen=True)
class DeviceCode:
    client_id: str
    user_code: str
    link: str  # where the host confirms it
    interval: float
    give_up: float  # by `time.monotonic`
    secret: str = field(repr=False)


def current_setup(config: Config) -> Setup:
    sign_in, channels = None, []
    with suppress(UserError):  # signing in is how a damaged file is mended
        sign_in = SignIn.saved(config)
    with suppress(UserError):
        channels = listed_logins(config)
    client_id = config.twitch_client_id or (sign_in.client_id if sign_in else "")
    return Setup(sign_in.login if sign_in else "", client_id, channels)


async def request_code(config: Config, pasted_client_id: str) -> DeviceCode:
    client_id = clean(pasted_client_id).strip("\"'")
    if not re.fullmatch(r"[\w-]{1,100}", client_id, re.ASCII):
        raise Problem(say("twitch.setup.notAClientId"))
    config.folder()  # if it cannot be made, say so before anyone visits Twitch
    form = {"client_id": client_id, "scopes": " ".join(SCOPES)}
    async with open_session() as session:
        with reaching_twitch():
            offer = await call(session, "POST", f"{config.twitch_auth_url}/device", data=form)
    if not offer.ok:
        raise Problem(say("twitch.setup.badClientId", reason=offer.reason, page=CONSOLE))
    return DeviceCode(
        client_id,
        offer.body["user_code"],
        offer.body["verification_uri"],
        offer.body.get("interval", 5),
        time.monotonic() + offer.body["expires_in"],
        offer.body["device_code"],
    )


async def await_sign_in(config: Config, code: DeviceCode) -> SignIn:
    """Waits for the host to confirm the code. It saves nothing."""
    async with open_session() as session:
        tokens = await _await_tokens(session, config, code)
        with reaching_twitch():
            who = await ask_about(session, config, tokens["access_token"])
    if not who.ok:
        raise Problem(say("twitch.setup.notSignedIn", reason=who.reason), SIGN_IN_AGAIN)
    check_scopes(who)
    return SignIn.model_validate({**who.body, **tokens, "client_id": code.client_id})


async def _await_tokens(
    session: aiohttp.ClientSession, config: Config, code: DeviceCode
) -> dict[str, Any]:
    form = {
        "client_id": code.client_id,
        "scopes": " ".join(SCOPES),
        "device_code": code.secret,
        "grant_type": "urn:ietf:params:oauth:grant-type:device_code",
    }
    interval = code.interval
    while time.monotonic() < code.give_up:
        await asyncio.sleep(interval)
        try:
            answer = await call(session, "POST", f"{config.twitch_auth_url}/token", data=form)
        except TwitchUnavailable:
            continue
        if answer.ok:
            return answer.body
        if answer.status == 429 or answer.reason == "slow_down":
            interval += 5
        elif answer.reason != "authorization_pending":
            raise Problem(say("twitch.setup.notSignedIn", reason=answer.reason), SIGN_IN_AGAIN)
    raise Problem(say("twitch.setup.codeRanOut"), SIGN_IN_AGAIN)


async def replace_sign_in(config: Config, sign_in: SignIn | None) -> None:
    """Saves a sign-in, or signs out for None. It locks, so no renewal brings the old one back."""
    try:
        async with saving_lock(config):
            if sign_in:
                sign_in.save(config)
            else:
                config.forget_credentials("twitch")
    except Timeout:
        raise Problem(say("twitch.setup.sentence", text=say("twitch.signInBusy"))) from None
    except OSError as error:
        folder, reason = str(config.home), str(error.strerror)
        raise Problem(say("doctor.folder.unwritable", folder=folder, reason=reason)) from None


async def check_channels(config: Config, typed: str) -> list[str]:
    """Returns the typed channels' logins. If signed in, it asks Twitch whether each exists."""
    logins, unknown = parse_logins(typed), []
    with suppress(UserError):  # the bot names a wrong one once it has connected
        if logins and (sign_in := SignIn.saved(config)):
            unknown = (await look_up_channels(config, sign_in, logins)).unknown
    if unknown:
        raise Problem(say("twitch.noChannel", channel=listing(unknown)))
    return logins


async def login_of(config: Config, user_id: str) -> str | None:
    """Returns the login that a user has today, or None if Twitch has no such user."""
    if (sign_in := SignIn.saved(config)) is None:
        raise SignedOut
    async with open_session() as session:
        account = BotAccount(session, config, sign_in)
        try:
            users = await look_up(account, "/users", "id", [user_id])
        finally:
            await account.settle()
    return next((str(user["login"]) for user in users if user["id"] == user_id), None)


def save_channels(config: Config, logins: list[str]) -> None:
    config.save_credentials("twitch-channels", {"channels": logins})
