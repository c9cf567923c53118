"""Offers the latest backup when the database is lost, as the dashboard cannot open without one."""

from datetime import datetime

import typer

from upcard.cli.restore_report import describe
from upcard.config import Config
from upcard.errors import NeedsRestoring
from upcard.features.backups.restore import restore
from upcard.status import english
from upcard.store.backup_folder import latest_backup
from upcard.store.database import sqlite_file


def offer_restore(config: Config, loss: NeedsRestoring) -> None:
    """Asks at the terminal, and returns only if the backup was restored."""
    url = config.database()
    if not (live := sqlite_file(url)) or not (backup := latest_backup(live)):
        raise loss
    made = datetime.fromtimestamp(backup.stat().st_mtime).astimezone()
    print(loss)
    if not typer.confirm(f"Restore the backup of {made:%Y-%m-%d %H:%M} now?", default=None):
        raise typer.Exit(1)
    print(*map(english, describe(config, restore(url, backup))), sep="\n")
