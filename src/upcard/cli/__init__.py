"""The `upcard` program. Each command imports what it needs when it runs, so `--help` is quick."""

import gc
import io
import sys
from typing import Annotated

import typer

from upcard import __version__
from upcard.cli import api_key, backups, bank, data, hosting, playing, translate, verify
from upcard.errors import UserError

app = typer.Typer(
    help="Blackjack and SET for Discord, Twitch, the browser and the terminal.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,  # they can print local variables, and so tokens
)
for group in (hosting.app, playing.app, verify.app, data.app, backups.app, bank.app, api_key.app):
    app.add_typer(group)
app.add_typer(translate.app)


def _print_version(asked: bool) -> None:
    if asked:
        print(f"upcard {__version__}")
        raise typer.Exit


@app.callback()
def options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print upcard's version.")
    ] = False,
) -> None:
    """Takes the options that come before any command."""
    translate.load_translations()


def main() -> None:
    gc.set_threshold(50_000)  # importing makes many objects and no garbage
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", line_buffering=True)
    _trust_system_certificates()
    try:
        app(_as_serve(sys.argv[1:]), prog_name="upcard")
    except UserError as error:
        print(error, file=sys.stderr)
        sys.exit(error.status)
    finally:
        gc.freeze()  # or Python sweeps every module before it ends


def _as_serve(arguments: list[str]) -> list[str] | None:
    """Reads `upcard --host …` as `upcard serve --host …`, as hosts type it so. Otherwise None."""
    is_for_serve = arguments and arguments[0].partition("=")[0] in ("--host", "--port", "--share")
    return ["serve", *arguments] if is_for_serve else None


def _trust_system_certificates() -> None:
    """Makes Python trust the system's certificates. Call it before aiohttp is imported.

    python.org's Python for macOS trusts no certificate, and on Windows Python misses the roots
    that the system fetches on demand. On Linux it already uses the system's.
    """
    if sys.platform in ("darwin", "win32"):
        import truststore

        truststore.inject_into_ssl()
