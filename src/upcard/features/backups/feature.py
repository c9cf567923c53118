"""Backs the database up each day, and lets the host download or restore a backup."""

from upcard.features.backups.backup import make_daily_backups
from upcard.runtime.background import BackgroundService, Surroundings
from upcard.runtime.feature import Feature


class DailyBackups(BackgroundService):
    """Makes each day's backup while `upcard serve` runs."""

    def __init__(self, surroundings: Surroundings) -> None:
        self._config = surroundings.config

    async def run(self) -> None:
        await make_daily_backups(self._config().database())


FEATURE = Feature(__name__, background=lambda _, surroundings: DailyBackups(surroundings))
