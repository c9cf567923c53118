"""Finds the chat connections on offer: every folder here that has a `connector.py`."""

from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec
from pkgutil import iter_modules

from upcard import surfaces
from upcard.config import Config
from upcard.engine.platforms import Platform
from upcard.errors import UserError
from upcard.features.moderation.channel_uses import ChannelUse
from upcard.surfaces.connector import Connector, UnfitChannels


def find_connectors() -> tuple[Connector, ...]:
    folders = (folder.name for folder in iter_modules(surfaces.__path__) if folder.ispkg)
    modules = (f"{surfaces.__name__}.{folder}.connector" for folder in folders)
    return tuple(import_module(module).CONNECTOR for module in modules if find_spec(module))


CONNECTORS = find_connectors()


async def login_of(config: Config, platform: Platform, user_id: str) -> str | None:
    """Returns the login that a user has today, or None if the platform has no such user."""
    for connector in CONNECTORS:
        if connector.login_of and platform in connector.platforms:
            return await connector.login_of(config, user_id)
    raise UserError(f"upcard cannot look up logins on {platform.mark}.")


async def unfit_channels(config: Config, uses: Sequence[ChannelUse]) -> UnfitChannels:
    """Returns each use of a channel that would not work, with the fault and its cure."""
    checks = filter(None, (connector.unfit_channels for connector in CONNECTORS))
    return [unfit for check in checks for unfit in await check(config, uses)]
