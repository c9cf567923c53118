"""Declares the commands `upcard backup`, `upcard restore` and `upcard migrate`."""

from pathlib import Path
from typing import Annotated

import typer

from upcard.cli.progress import progress_bar

app = typer.Typer()


@app.command()
def backup(
    file: Path,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace FILE if it exists.")
    ] = False,
) -> None:
    """Copy the SQLite database safely, even while the bot runs."""
    from upcard.config import load_config
    from upcard.features.backups.backup import back_up

    back_up(load_config().database(), file, overwrite=overwrite)
    print(f"Backed up to {file} ({file.stat().st_size:,} bytes).")


@app.command()
def restore(file: Path) -> None:
    """Put a backup in the database's place, and keep the database that it replaces."""
    from upcard.cli.restore_report import describe
    from upcard.config import load_config
    from upcard.features.backups.restore import restore
    from upcard.status import english

    config = load_config()
    print(*map(english, describe(config, restore(config.database(), file))), sep="\n")


@app.command()
def migrate(url: str) -> None:
    """Copy the whole database to an empty one: postgresql://USER@HOST/NAME or sqlite:///PATH."""
    from upcard.config import load_config
    from upcard.features.backups.migrate import migrate

    with progress_bar("Copying") as progress:
        name, rows = migrate(load_config().database(), url, progress)
    print(f"Copied {rows:,} rows to {name}. The old database is unchanged.")
    print("To use the new one, set UPCARD_DATABASE_URL to the address you gave, and start upcard.")
