"""Declares the connection to Discord."""

import asyncio

from upcard.engine.platforms import DISCORD
from upcard.status import Problem, Status
from upcard.surfaces.connector import Connector, Hosting
from upcard.surfaces.discord import page, surface
from upcard.surfaces.discord.setup import checkup, login_command
from upcard.surfaces.discord.setup.credentials import find_token


async def _run(hosting: Hosting, status: Status, stop: asyncio.Event) -> None:
    runtime, config, shard_ids, shard_count = hosting
    await surface.run(runtime, config, status, stop, shard_ids, shard_count)


def _is_vital(hosting: Hosting, _: Problem) -> bool:
    return hosting.config.discord_token is not None or hosting.shard_count is not None


CONNECTOR = Connector(
    "discord",
    [DISCORD],
    run=_run,
    log_in=login_command.log_in,
    is_signed_in=lambda config: find_token(config) is not None,
    check=checkup.check,
    page=page,
    is_vital=_is_vital,
    checklist_order=20,
    unfit_channels=checkup.unfit_channels,
)
