"""Opens the services that features run beside the runtime, such as the daily backup."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from typing import TYPE_CHECKING, NamedTuple, Self

from upcard.config import Config
from upcard.engine.platforms import Platform
from upcard.runtime.messages import Update

if TYPE_CHECKING:
    from upcard.runtime.runtime import Runtime

# Takes a user id. Returns None if there is no such user, and raises if the platform cannot say.
LoginOf = Callable[[Platform, str], Awaitable[str | None]]


class Surroundings(NamedTuple):
    """Holds what the program gives a service, apart from the runtime."""

    config: Callable[[], Config]
    login_of: LoginOf | None = None


class BackgroundService:
    """Works beside the runtime. It is entered before the first action, and left after the last."""

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        """Ends the work in hand."""

    async def run(self) -> None:
        """Works until it is cancelled. Only `upcard serve` calls this."""

    async def work_off(self, community: str) -> list[Update]:
        """Does what is due in this community now. The terminal calls this, and not `run`."""
        return []


@asynccontextmanager
async def open_background(
    runtime: "Runtime", surroundings: Surroundings
) -> AsyncIterator[list[BackgroundService]]:
    """Enters the service of every feature that has one."""
    async with AsyncExitStack() as stack:
        yield [
            await stack.enter_async_context(feature.background(runtime, surroundings))
            for feature in runtime.services.features
            if feature.background
        ]
