"""Sorts, logs and retries failed calls to Discord."""

import logging
import math
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar

import aiohttp
import discord
import tenacity

from upcard.errors import Unavailable
from upcard.runtime import metrics
from upcard.surfaces.discord.timing import Timing

logger = logging.getLogger(__name__)

T = TypeVar("T")

FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)


def is_temporary(error: BaseException) -> bool:
    """A refused token counts: what it could not send is sent after the next start."""
    if isinstance(error, discord.HTTPException):
        return error.status >= 500 or error.status in (401, 429)
    return isinstance(error, (*FAILURES, Unavailable))


def retry_after(error: BaseException | None) -> float:
    """The wait that Discord asked for, with this error or with one that led to it."""
    if isinstance(error, discord.HTTPException):
        return float(error.response.headers.get("Retry-After", 0))
    return retry_after(error.__context__) if error else 0


def retrying(
    timing: Timing,
    when: Callable[[BaseException], bool] = is_temporary,
    seconds: float = math.inf,
) -> tenacity.AsyncRetrying:
    """Pauses ever longer, and at least as long as Discord asks."""
    backoff = tenacity.wait_exponential(timing.first_retry, max=timing.last_retry)

    def pause(state: tenacity.RetryCallState) -> float:
        assert state.outcome
        return max(backoff(state), retry_after(state.outcome.exception()))

    return tenacity.AsyncRetrying(
        retry=tenacity.retry_if_exception(when),
        wait=pause,
        stop=tenacity.stop_before_delay(seconds),
        reraise=True,
    )


async def keep_trying(
    call: Callable[[], Awaitable[T]],
    timing: Timing,
    when: Callable[[BaseException], bool] = is_temporary,
    seconds: float = math.inf,
) -> T:
    """The first try is made without tenacity, which is slow and leaves garbage in cycles."""
    give_up_at = time.monotonic() + seconds
    try:
        return await call()
    except Exception as error:
        first = [error]

    async def attempt() -> T:
        if first:
            raise first.pop()
        return await call()

    return await retrying(timing, when, give_up_at - time.monotonic())(attempt)


def describe(error: Exception) -> str:
    """Not aiohttp's own text: that can quote an address, and so an interaction's token."""
    if isinstance(error, discord.HTTPException):
        return f"error {error.status}: {' '.join(error.text.split())[:200].rstrip('.')}"
    return "no answer in time" if isinstance(error, TimeoutError) else "the connection failed"


def report(error: Exception, doing: str) -> None:
    kind = str(error.status) if isinstance(error, discord.HTTPException) else "network"
    metrics.PLATFORM_ERRORS.labels("discord", kind).inc()
    advice = " Check the bot's permissions in that channel." if kind == "403" else ""
    logger.warning("Discord, %s: %s.%s", doing, describe(error), advice)
