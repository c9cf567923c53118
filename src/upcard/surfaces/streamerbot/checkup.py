"""Tries a Streamer.bot login for the doctor and the dashboard, and writes in no chat."""

from upcard.config import Config
from upcard.status import Finding, Problem
from upcard.surfaces.streamerbot.accounts import read_accounts
from upcard.surfaces.streamerbot.connection import Away, Declined, connect
from upcard.surfaces.streamerbot.login import HOW_TO_CONNECT, Login, current_login
from upcard.text.phrases import Value, say

_SIGN_IN_THERE = say("streamerbot.step.accounts")


def _sentence(clause: Value) -> Value:
    return say("streamerbot.sentence", text=clause)


async def try_login(login: Login) -> list[Finding]:
    """Returns what Streamer.bot can do for us. Raises `Problem` if it does not let us in."""
    try:
        async with connect(login) as (connection, _):
            states = await read_accounts(connection)
    except (Away, Declined) as error:
        raise Problem(_sentence(error.text), error.advice) from None
    found = [Finding("ok", say("streamerbot.answers", address=login.address))]
    if not connection.can_write:
        cure = say("streamerbot.step.password")
        found.append(Finding("fault", _sentence(say("streamerbot.cannotWrite")), cure))
    if not states:
        found.append(Finding("fault", _sentence(say("streamerbot.noAccounts")), _SIGN_IN_THERE))
    for platform, state in states.items():
        if state.is_connected:
            name = state.account.channel.login
            found.append(Finding("ok", say("streamerbot.reads", platform=platform.mark, name=name)))
        else:
            lost = _sentence(say("streamerbot.disconnected", platform=platform.mark))
            found.append(Finding("fault", lost, _SIGN_IN_THERE))
    return found


async def check(config: Config) -> list[Finding]:
    login = current_login(config)
    return (
        await try_login(login)
        if login
        else [Finding("note", say("doctor.notSetUp"), HOW_TO_CONNECT)]
    )
