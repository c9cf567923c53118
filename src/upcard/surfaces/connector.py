"""The record that makes a folder a connection to one or more chat platforms."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from types import ModuleType
from typing import NamedTuple

from upcard.config import Config
from upcard.engine.platforms import Platform
from upcard.features.moderation.channel_uses import ChannelUse
from upcard.runtime.runtime import Runtime
from upcard.status import Finding, Problem, Status
from upcard.text.phrases import Phrase

UnfitChannels = list[tuple[ChannelUse, Phrase]]


class Hosting(NamedTuple):
    """What `upcard serve` hands to every connector."""

    runtime: Runtime
    config: Config
    shard_ids: list[int] | None = None  # this process's, where a platform shares out its servers
    shard_count: int | None = None


@dataclass(frozen=True, eq=False)
class Connector:
    """Everything that the program, the doctor and the dashboard know of a connection.

    A folder of `surfaces` declares one as `CONNECTOR` in its `connector.py`. Its `templates/` and
    `locales/` are found too, and hold the words `doctor.part.NAME`, `restore.signIn.NAME`,
    `web.NAME` and `web.checklist.NAME`, and `web.platform.X` and `web.notJoined.X` for each of
    its platforms.
    """

    name: str  # in `upcard login NAME` and /admin/NAME
    platforms: Sequence[Platform]
    # Plays until the event is set, and keeps the status true. It may then be called again.
    run: Callable[[Hosting, Status, asyncio.Event], Awaitable[None]]
    # Signs in at a terminal. The first line of its docstring is the command's help.
    log_in: Callable[[Config], None]
    # Says whether a sign-in is saved, and raises `UserError` if that is damaged.
    is_signed_in: Callable[[Config], bool]
    check: Callable[[Config], Awaitable[list[Finding]]]  # for the doctor
    page: ModuleType  # with the dashboard's `routes` and `MENU`, as a feature's `page.py` has
    # Says whether this failure at the start ends the program, if nothing else has connected.
    # A fault that the dashboard can mend never should; one in a variable or a flag may.
    is_vital: Callable[[Hosting, Problem], bool] = lambda _hosting, _problem: False
    checklist_order: int = 100  # of its button among a new host's first steps

    # What features may ask of it: see `pages.platform_lookups`.
    login_of: Callable[[Config, str], Awaitable[str | None]] | None = None
    unfit_channels: Callable[[Config, Sequence[ChannelUse]], Awaitable[UnfitChannels]] | None = None
