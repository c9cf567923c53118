"""Declares the commands `upcard serve`, `upcard login` and `upcard doctor`."""

import asyncio
import re
from typing import Annotated, Literal

import typer

from upcard.cli import login
from upcard.errors import BadOption, NeedsRestoring

app = typer.Typer()
app.add_typer(login.app, name="login")

MAX_SHARDS = 4096


@app.command()
def serve(
    host: Annotated[
        str, typer.Option(help="The address that the web pages listen on.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="Their port.")] = 8750,
    share: Annotated[
        Literal["off", "network", "internet"] | None,
        typer.Option(help="Who can come in, for this run. By default, as the dashboard says."),
    ] = None,
    shard_ids: Annotated[
        str | None, typer.Option(help="This process's Discord shards: 0,1 or 0-3.")
    ] = None,
    shard_count: Annotated[
        int | None, typer.Option(min=1, max=MAX_SHARDS, help="Discord shards in all processes.")
    ] = None,
    new_links: Annotated[
        bool, typer.Option("--new-links", help="Replace the dashboard and invite links.")
    ] = False,
    browser: Annotated[
        bool | None,
        typer.Option(
            "--browser/--no-browser",
            help="Whether a start at a desktop opens the dashboard. By default the first one does.",
        ),
    ] = None,
) -> None:
    """Run the bot.

    It serves the web pages, plus each chat platform that is signed in.
    """
    from upcard.cli.desktop import is_at_desktop, open_dashboard
    from upcard.cli.instance import Instance
    from upcard.cli.process import Process
    from upcard.config import load_config

    config, shards = load_config(), _shards(shard_ids, shard_count)
    instance = Instance(config, host, port, f"{shards} of {shard_count}" if shard_count else "")

    def started(link: str) -> None:
        instance.announce(link)
        open_dashboard(link, config.home, browser)

    with instance.finding_other() as running:
        if running and (new_links or share):
            raise instance.must_stop_other()
        if running:
            print(f"upcard is already running. Dashboard (keep it secret): {running}")
            open_dashboard(running, config.home, browser is not False, wait=True)
            return

        from upcard.cli.restore_offer import offer_restore
        from upcard.cli.serve import run_server

        def run() -> None:
            process = Process(started)
            options = (config, host, port, shards, shard_count)
            process.run(
                lambda: run_server(*options, new_links=new_links, share=share, process=process),
                instance.withdraw,
            )

        try:
            run()
        except NeedsRestoring as loss:
            if not is_at_desktop():
                raise
            offer_restore(config, loss)
            run()


def _shards(text: str | None, count: int | None) -> list[int] | None:
    if text is None:
        return None
    if count is None:
        raise BadOption("--shard-ids needs --shard-count.")
    shards: set[int] = set()
    for part in re.split(r"[,; ]+", text.strip()):
        match = re.fullmatch(r"(\d{1,4})(?:-(\d{1,4}))?", part)
        if not match or not int(match[1]) <= int(match[2] or match[1]) < count:
            raise BadOption(f"--shard-ids: write numbers from 0 to {count - 1}, like 0,1 or 0-3.")
        shards.update(range(int(match[1]), int(match[2] or match[1]) + 1))
    return sorted(shards)


@app.command()
def doctor() -> None:
    """Check the setup, and say how to mend each fault.

    It looks at the database, and at the credentials and permissions for each chat platform.
    """
    from upcard.cli.doctor import print_findings
    from upcard.config import load_config

    if not asyncio.run(print_findings(load_config())):
        raise typer.Exit(1)
