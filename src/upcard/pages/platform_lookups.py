"""Lets a feature's page ask a chat platform something without importing its surface."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import Any, NamedTuple

from aiohttp import web

from upcard.engine.platforms import Platform
from upcard.errors import UserError
from upcard.pages.context import DashboardContext, Refused
from upcard.text.phrases import Phrase, say

PATIENCE_SECONDS = 8


class PlatformLookups(NamedTuple):
    """The questions that can be asked. Each raises `UserError` if the platform cannot say."""

    # Returns the login that a user's id has today, or None if there is no such user.
    login_of: Callable[[Platform, str], Awaitable[str | None]]
    # Returns each `ChannelUse` that would not work, with the fault and its cure.
    unfit_channels: Callable[[Sequence[Any]], Awaitable[Sequence[tuple[Any, Phrase]]]]


LOOKUPS = web.AppKey("platform lookups", PlatformLookups)


async def check_channels(
    context: DashboardContext, uses: Iterable[object], field: str = ""
) -> list[Phrase]:
    """Refuses a form that names a channel where the bot cannot post.

    The refusal marks `field`, or else the field named after the setting. If the platform does not
    answer, the form may go ahead, and a remark for the host is returned.
    """
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            unfit = await context.request.app[LOOKUPS].unfit_channels(list(uses))
    except (UserError, TimeoutError):
        return [say("channel.unchecked")]
    if unfit:
        use, fault = unfit[0]
        raise Refused(fault, field or use.setting)
    return []
