"""Carries a restore from the dashboard to the server, and its outcome back."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from upcard.config import Config
from upcard.errors import UserError
from upcard.features.backups.restore import Restored
from upcard.features.backups.restore.checks import CheckedBackup, check_backup, live_file
from upcard.features.backups.restore.problem import RestoreProblem
from upcard.features.backups.restore.swap import put_in_place
from upcard.text.phrases import Value, listing, say
from upcard.text.voice import Voice

logger = logging.getLogger(__name__)


class Outcome(NamedTuple):
    is_restored: bool
    sentences: list[Value]


class Restorer:
    """Outlives the server, which stops when a restore is asked for and then starts again."""

    def __init__(self, config: Config) -> None:
        self._config = config
        self._checking = False
        self._backup: CheckedBackup | None = None
        self.asked = asyncio.Event()
        self.outcome: Outcome | None = None  # of the latest restore

    async def ask_for(self, file: Path) -> None:
        """Checks the file while play goes on. Only a sound one stops the server."""
        if self._checking or self._backup:
            raise RestoreProblem(say("restore.refused.underWay"))
        self._checking = True
        try:
            live = live_file(self._config.database())
            self._backup = await asyncio.to_thread(check_backup, live, file)
        finally:
            self._checking = False
        self.outcome = None
        self.asked.set()

    async def carry_out(
        self, secrets: Mapping[str, str], describe: Callable[[Restored], list[Value]]
    ) -> None:
        """Makes any restore that was asked for. The server must have closed the database."""
        if (backup := self._backup) is None:
            return
        try:
            replaced = await asyncio.to_thread(put_in_place, backup, secrets)
            self.outcome = Outcome(True, describe(Restored(backup.contents, replaced)))
        except RestoreProblem as problem:
            self.outcome = Outcome(False, [problem.phrase])
        except UserError as error:
            self.outcome = Outcome(False, [say("restore.refused", reason=str(error))])
        logger.info("%s", Voice().say(listing(self.outcome.sentences, " ")))
        self._backup = None
        self.asked.clear()
