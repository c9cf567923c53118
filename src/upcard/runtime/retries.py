"""Tries a call again after a failure that may pass. Every asynchronous retry goes through here."""

import math
import random
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar

import tenacity

T = TypeVar("T")


def doubling(first: float, failures: int, longest: float) -> float:
    """Returns the pause after this many failures in a row, which doubles up to `longest`."""
    return min(first * (1 << min(failures - 1, 30)), longest)


def backoff(first: float, failures: int, longest: float | None = None) -> float:
    """Returns a doubling pause, made uneven so that bots do not return to a service in step."""
    return doubling(first, failures, longest or 30 * first) * random.uniform(0.8, 1)


async def keep_trying(
    attempt: Callable[[], Awaitable[T]],
    when: Callable[[BaseException], bool],
    pause: Callable[[int, BaseException], float],
    *,
    seconds: float = math.inf,
    report: Callable[[BaseException], None] | None = None,
) -> T:
    """Calls `attempt` until it returns, or raises an error for which `when` is false.

    `pause` is given the number of failures so far and the last error, and `report` each error
    that will be retried. If the next try would start after `seconds`, the last error is raised.
    """
    give_up_at = time.monotonic() + seconds
    try:  # the first try goes without tenacity, which is slow and leaves garbage in cycles
        return await attempt()
    except Exception as error:
        first_error = [error]

    async def again() -> T:
        if first_error:
            raise first_error.pop()
        return await attempt()

    retrying = tenacity.AsyncRetrying(
        retry=tenacity.retry_if_exception(when),
        wait=lambda state: pause(state.attempt_number, _error_of(state)),
        stop=tenacity.stop_before_delay(give_up_at - time.monotonic()),
        before_sleep=lambda state: report(_error_of(state)) if report else None,
        reraise=True,
    )
    return await retrying(again)


def _error_of(state: tenacity.RetryCallState) -> BaseException:
    error = state.outcome.exception() if state.outcome else None
    assert error
    return error
