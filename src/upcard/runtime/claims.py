"""Keeps a chat account to one process at a time."""

import asyncio
from pathlib import Path

from upcard.runtime.runtime import Runtime
from upcard.store.claims import FileClaim


class AccountClaim:
    """Claims an account in the database, which counts its rate, and in the folder of its token."""

    def __init__(self, runtime: Runtime, folder: Path, name: str) -> None:
        # A file's lock lasts as long as the process; a server frees its own when it restarts.
        self.can_be_lost = runtime.database.file is None
        self._claims = (FileClaim(folder / f"{name}.lock"), runtime.claim(name))
        self._holding: asyncio.Future[bool] | None = None

    async def hold(self) -> bool:
        """Takes the claim, or makes sure of it. Returns False if another process has it."""
        self._holding = asyncio.ensure_future(
            asyncio.to_thread(lambda: all(each.hold() for each in self._claims))
        )
        return await asyncio.shield(self._holding)

    async def release(self) -> None:
        if self._holding:  # a thread cannot be cancelled
            await asyncio.gather(self._holding, return_exceptions=True)
        for each in self._claims:
            each.release()
