"""Makes one HTTP call to Twitch, and says which failures are tried again."""

from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple, TypeVar
from urllib.parse import urlsplit

import aiohttp

from upcard.errors import Unavailable, UserError
from upcard.runtime import metrics
from upcard.runtime.retries import backoff, keep_trying
from upcard.status import Problem
from upcard.surfaces.certificates import certificate_problem
from upcard.text.cleaning import clean, excerpt
from upcard.text.phrases import Phrase, Value, say

T = TypeVar("T")

CALL_SECONDS = 8


class TwitchUnavailable(Problem):
    """Twitch cannot be reached or has failed. The same call may work later."""


class Response(NamedTuple):
    status: int
    body: dict[str, Any]

    @property
    def ok(self) -> bool:
        return self.status < 300

    @property
    def reason(self) -> str:
        return quoted(self.body.get("message") or f"status {self.status}")


def quoted(words_from_twitch: object) -> str:
    return excerpt(clean(str(words_from_twitch)), 200).rstrip(".")


def open_session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=CALL_SECONDS))


async def call(session: aiohttp.ClientSession, method: str, url: str, **options: Any) -> Response:
    host = urlsplit(url).hostname or ""
    try:
        async with session.request(method, url, allow_redirects=False, **options) as response:
            if response.status >= 500:
                raise failed("server", say("twitch.failed", host=host, status=response.status))
            try:
                return Response(response.status, dict(await response.json(content_type=None)))
            except (ValueError, TypeError):
                if response.status >= 400:
                    return Response(response.status, {})
                raise failed("server", say("twitch.unreadable", host=host)) from None
    except (aiohttp.ClientError, TimeoutError) as error:
        raise unreachable("network", url, error) from None


def unreachable(metric: str, url: str, error: Exception) -> TwitchUnavailable:
    # Only the kind of error: aiohttp's own can hold the request's headers, and so the token.
    cause, advice = certificate_problem(error) or (type(error).__name__, "")
    host = urlsplit(url).hostname or ""
    return failed(metric, say("twitch.unreachable", host=host, error=cause), advice)


def failed(metric: str, text: Phrase, advice: Value = "") -> TwitchUnavailable:
    metrics.PLATFORM_ERRORS.labels("twitch", metric).inc()
    return TwitchUnavailable(text, advice)


async def retry(
    attempt: Callable[[], Awaitable[T]],
    first_pause: float,
    report: Callable[[UserError], None] | None = None,
) -> T:
    """Tries until Twitch or the database is back. `attempt` is a coroutine function."""

    def report_failure(error: BaseException) -> None:
        if report and isinstance(error, UserError):
            report(error)

    return await keep_trying(
        attempt,
        lambda error: isinstance(error, (TwitchUnavailable, Unavailable)),
        lambda failures, _: backoff(first_pause, failures),
        report=report_failure,
    )
