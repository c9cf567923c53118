"""Sorts, logs and retries failed calls to Discord."""

import logging
import math
from collections.abc import Awaitable, Callable
from typing import TypeVar

import aiohttp
import discord

from upcard.errors import Unavailable
from upcard.runtime import metrics
from upcard.runtime.retries import backoff, keep_trying
from upcard.surfaces.discord.timing import Timing

logger = logging.getLogger(__name__)

T = TypeVar("T")

FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)


def is_temporary(error: BaseException) -> bool:
    """Says whether a call may work later. A refused token counts, as the next start may mend it."""
    if isinstance(error, discord.HTTPException):
        return error.status >= 500 or error.status in (401, 429)
    return isinstance(error, (*FAILURES, Unavailable))


def retry_after(error: BaseException | None) -> float:
    """Returns the wait that Discord asked for, with this error or with one that led to it."""
    if isinstance(error, discord.HTTPException):
        return float(error.response.headers.get("Retry-After", 0))
    return retry_after(error.__context__) if error else 0


async def retry(
    call: Callable[[], Awaitable[T]],
    timing: Timing,
    when: Callable[[BaseException], bool] = is_temporary,
    seconds: float = math.inf,
    report: Callable[[BaseException], None] | None = None,
) -> T:
    """Calls until it works, pausing ever longer, and at least as long as Discord asks."""

    def pause(failures: int, error: BaseException) -> float:
        return max(backoff(timing.first_retry, failures, timing.last_retry), retry_after(error))

    return await keep_trying(call, when, pause, seconds=seconds, report=report)


def describe(error: Exception) -> str:
    """Words an error for the log. aiohttp's own text could quote an interaction's token."""
    if isinstance(error, discord.HTTPException):
        return f"error {error.status}: {' '.join(error.text.split())[:200].rstrip('.')}"
    return "no answer in time" if isinstance(error, TimeoutError) else "the connection failed"


def report(error: Exception, doing: str) -> None:
    kind = str(error.status) if isinstance(error, discord.HTTPException) else "network"
    metrics.PLATFORM_ERRORS.labels("discord", kind).inc()
    advice = " Check the bot's permissions in that channel." if kind == "403" else ""
    logger.warning("Discord, %s: %s.%s", doing, describe(error), advice)
