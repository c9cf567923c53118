"""Checks Twitch for the doctor. It says nothing in any chat, and may run beside `serve`."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from upcard.config import Config
from upcard.status import Finding, Problem
from upcard.surfaces.text_chat.contract import ChatChannel
from upcard.surfaces.twitch.account import HOW_TO_SIGN_IN, SIGN_IN_AGAIN, BotAccount, SignIn
from upcard.surfaces.twitch.calls import TwitchUnavailable, open_session
from upcard.surfaces.twitch.channels import (
    CHECK_SPELLING,
    find_channels,
    listed_logins,
)
from upcard.text.phrases import say


class LookUp(NamedTuple):
    login: str  # the bot's
    found: list[ChatChannel]
    unknown: list[str]


@contextmanager
def reaching_twitch() -> Iterator[None]:
    """Words an outage for someone who will try again by hand."""
    try:
        yield
    except TwitchUnavailable as error:
        text = say("twitch.setup.sentence", text=error.text)
        raise Problem(text, error.advice or say("doctor.checkConnection")) from None


async def look_up_channels(config: Config, sign_in: SignIn, logins: list[str]) -> LookUp:
    async with open_session() as session:
        account = BotAccount(session, config, sign_in)
        try:
            with reaching_twitch():
                # If this renews the tokens it saves them, and a running `serve` picks them up.
                await account.validate()
                return LookUp(account.login, *await find_channels(account, logins))
        finally:
            await account.settle()


async def check(config: Config) -> list[Finding]:
    sign_in = SignIn.saved(config)
    if sign_in is None:
        return [Finding("note", say("doctor.notSetUp"), HOW_TO_SIGN_IN)]
    login, found, unknown = await look_up_channels(config, sign_in, listed_logins(config))

    findings = [
        Finding("ok", say("twitch.setup.mayChat", login=login)),
        *(Finding("ok", say("twitch.setup.exists", channel=each.login)) for each in found),
        *(Finding("fault", say("twitch.noChannel", channel=c), CHECK_SPELLING) for c in unknown),
    ]
    if any(channel.id != sign_in.user_id for channel in found):
        advice = say("twitch.setup.moderator.how", login=login)
        findings.append(Finding("note", say("twitch.setup.moderator"), advice))
    if config.twitch_client_id not in (None, sign_in.client_id):
        findings.append(Finding("note", say("twitch.setup.otherClientId"), SIGN_IN_AGAIN))
    return findings
