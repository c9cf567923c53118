"""Offers the latest backup when the database is lost, as the dashboard cannot open without one."""

from datetime import datetime

import typer

from upcard.cli.restore_report import describe
from upcard.config import Config
from upcard.store.backup_folder import latest_backup
from upcard.store.database import NeedsRestoring, sqlite_file
from upcard.store.upgrade import open_database
from upcard.surfaces.status import english
from upcard.transfer.restore import restore


def offer_restore(config: Config) -> None:
    """Asks at the terminal. It returns once the database opens, and raises if it still cannot."""
    url = config.database()
    if not (live := sqlite_file(url)) or not (backup := latest_backup(live)):
        return
    try:
        open_database(url).close()
    except NeedsRestoring as error:
        made = datetime.fromtimestamp(backup.stat().st_mtime).astimezone()
        print(error)
        if not typer.confirm(f"Restore the backup of {made:%Y-%m-%d %H:%M} now?", default=None):
            raise typer.Exit(1) from None
        print(*map(english, describe(config, restore(url, backup))), sep="\n")
