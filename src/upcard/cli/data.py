"""Declares the commands `upcard import` and `upcard export`."""

import gc
import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from upcard.cli.progress import progress_bar
from upcard.errors import Unavailable, UserError

app = typer.Typer()

COMMUNITIES = "local, discord:<server id>, or twitch:, youtube: or kick: and a channel's name or id"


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
    sheet: Annotated[
        str | None, typer.Option(metavar="NAME", help="The workbook's sheet that holds them.")
    ] = None,
    only: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="The channel, currency or platform whose rows to take."),
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Report what it would take, and change nothing.")
    ] = False,
    again: Annotated[
        bool, typer.Option("--again", help="Apply data that was imported or exported before.")
    ] = False,
    yes: Annotated[
        bool, typer.Option("--yes", help="Let an edited export overwrite wallets, without asking.")
    ] = False,
) -> None:
    """Bring in another bot's data, or a CSV or xlsx of balances."""
    from upcard.config import load_config
    from upcard.features.import_export.file_import import Stopped, import_file
    from upcard.features.import_export.overwrites import NeedsConfirming
    from upcard.features.import_export.report import Report
    from upcard.features.import_export.source import ImportProblem

    def run(*, confirmed: bool) -> Report:
        with progress_bar("Importing") as progress:
            return import_file(
                load_config().database(),
                file,
                community,
                column=column,
                sheet=sheet,
                only=only,
                dry_run=dry_run,
                again=again,
                confirmed=confirmed,
                progress=progress,
            )

    gc.disable()  # nearly all that an import makes lives to its end, so sweeps only cost time
    try:
        try:
            report = run(confirmed=yes)
        except NeedsConfirming as question:
            if not sys.stdin.isatty():
                raise
            if not _agrees(question.question()):
                raise UserError(f"Nothing was imported from {file}.") from None
            report = run(confirmed=True)
    except Stopped:
        raise
    except (ImportProblem, Unavailable) as error:
        raise UserError(f"Nothing was imported from {file}: {error}") from None
    except KeyboardInterrupt:
        raise UserError("Stopped, perhaps partway. Import the same file again to finish.") from None
    print("\n".join(report.lines()))


def _agrees(question: str) -> bool:
    from upcard.text.answers import read_answer

    with suppress(EOFError, KeyboardInterrupt):
        return read_answer(input(question)) is True
    return False


@app.command()
def export(
    community: Annotated[str, typer.Option(metavar="ID", help=f"{COMMUNITIES}; or all.")] = "local",
) -> None:
    """Print every player's chips and points as CSV."""
    from upcard.config import load_config
    from upcard.features.import_export.export import export

    if why_empty := export(load_config().database(), community, sys.stdout):
        print(why_empty, file=sys.stderr)
