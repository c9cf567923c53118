"""Reads what Discord knows about the bot that a token belongs to."""

import logging
import re
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import discord

from upcard.config import Config
from upcard.status import Problem
from upcard.surfaces.certificates import certificate_problem
from upcard.surfaces.discord import private_api
from upcard.surfaces.discord.failures import FAILURES, describe
from upcard.surfaces.discord.permissions import NEEDED
from upcard.surfaces.discord.setup.credentials import PORTAL
from upcard.text.phrases import Phrase, Value, say

BAD_TOKEN = say("discord.setup.badToken", portal=PORTAL)
NO_TYPED_COMMANDS = say("discord.setup.noTypedCommands")


class Unreachable(Problem):
    """Discord cannot be reached just now, and the same call may work later."""


@contextmanager
def signing_in() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise Problem(BAD_TOKEN) from None
    except (*FAILURES, discord.GatewayNotFound) as error:
        cause, cure = certificate_problem(error) or (_cause(error), say("doctor.checkConnection"))
        raise Unreachable(say("discord.setup.unreachable", cause=cause), cure) from None


def _cause(error: Exception) -> Value:
    if isinstance(error, discord.HTTPException):
        return describe(error)
    timed_out = isinstance(error, TimeoutError)
    return say("discord.setup.noAnswer") if timed_out else say("discord.setup.noConnection")


@asynccontextmanager
async def signed_in(
    config: Config, token: str
) -> AsyncIterator[tuple[discord.Client, discord.AppInfo]]:
    """Yields a client that never opens the gateway, and so uses none of the day's sessions."""
    if not re.fullmatch(r"[!-~]{1,500}", token):
        raise Problem(BAD_TOKEN)
    private_api.use_addresses(config)
    logging.getLogger("discord.client").setLevel(logging.ERROR)  # it warns that voice is off
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        with signing_in():
            await client.login(token)
            assert client.application
            yield client, client.application


def reads_messages(application: discord.AppInfo) -> bool:
    flags = application.flags
    return flags.gateway_message_content or flags.gateway_message_content_limited


def how_to_read_messages(application: discord.AppInfo) -> Phrase:
    return say("discord.setup.howToReadMessages", page=f"{PORTAL}/{application.id}/bot")


def invite_link(application: discord.AppInfo, server: int | None = None) -> str:
    return discord.utils.oauth_url(
        application.id,
        permissions=NEEDED,
        scopes=("bot", "applications.commands"),
        guild=discord.Object(server) if server else discord.utils.MISSING,
    )
