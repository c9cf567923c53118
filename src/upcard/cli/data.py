"""`upcard import`, `upcard export` and `upcard backup`."""

import gc
import sys
from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer()

COMMUNITIES = "local, discord:<server id> or twitch:<login or user id>"


@app.command("import")
def import_(
    file: Path,
    community: Annotated[
        str | None,
        typer.Option(
            metavar="ID", help=f"{COMMUNITIES}. Default: the one that the file names, else local."
        ),
    ] = None,
    column: Annotated[
        str | None, typer.Option(metavar="NAME", help="The column that holds the balances.")
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Report what it would take, and change nothing.")
    ] = False,
    again: Annotated[
        bool, typer.Option("--again", help="Apply data that was imported or exported before.")
    ] = False,
) -> None:
    """Bring in another bot's data, or a CSV or xlsx of balances."""
    from rich.console import Console
    from rich.progress import Progress

    from upcard.config import load_config
    from upcard.transfer.importing import import_file

    gc.disable()  # nearly all that an import makes lives to its end, so sweeps only cost time
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Importing", total=1)
        report = import_file(
            load_config().database(),
            file,
            community,
            column=column,
            dry_run=dry_run,
            again=again,
            progress=lambda share: bar.update(task, completed=share),
        )
    print("\n".join(report.lines()))


@app.command()
def export(
    community: Annotated[str, typer.Option(metavar="ID", help=f"{COMMUNITIES}; or all.")] = "local",
) -> None:
    """Print every player's chips and points as CSV."""
    from upcard.config import load_config
    from upcard.transfer.export import export

    if why_empty := export(load_config().database(), community, sys.stdout):
        print(why_empty, file=sys.stderr)


@app.command()
def backup(
    file: Path,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace FILE if it exists.")
    ] = False,
) -> None:
    """Copy the SQLite database safely, even while the bot runs."""
    from upcard.config import load_config
    from upcard.transfer.backup import back_up

    back_up(load_config().database(), file, overwrite=overwrite)
    print(f"Backed up to {file} ({file.stat().st_size:,} bytes).")
