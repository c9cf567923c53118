"""Reads the secrets behind the dashboard's link, the invite link and players' cookies."""

from collections.abc import Sequence

from upcard.runtime.runtime import Runtime
from upcard.store import web_secrets


async def load_secrets(runtime: Runtime) -> Sequence[str]:
    """Returns those three, in that order. Any that is missing is made first."""
    return await runtime.act(web_secrets.load)
