"""Declares the command `upcard api-key`."""

from contextlib import closing
from typing import Annotated

import typer

from upcard.cli.data import COMMUNITIES
from upcard.errors import UserError

app = typer.Typer()


@app.command("api-key")
def api_key(
    community: Annotated[str, typer.Option(metavar="ID", help=f"{COMMUNITIES}.")] = "local",
    name: Annotated[
        str, typer.Option("--name", metavar="NAME", help="What the dashboard and audit call it.")
    ] = "",
) -> None:
    """Make a key with which another program can use the API. Revoke it on the dashboard."""
    from upcard.config import load_config
    from upcard.features.api import keys
    from upcard.features.import_export.places import community_called
    from upcard.runtime.services import real_time
    from upcard.store import communities
    from upcard.store.schema import stamp
    from upcard.store.upgrade import open_database

    with closing(open_database(load_config().database())) as database:
        with database.writing() as transaction:
            place = community_called(transaction, community)
            if place != "local" and not communities.community(transaction, place):
                raise UserError(
                    f"upcard has not joined {place}. Check the id, or run `upcard serve` first."
                )
            key = keys.make(transaction, place, name, stamp(real_time()))
        print(key)
