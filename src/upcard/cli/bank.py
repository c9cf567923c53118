"""Declares the command `upcard bank`."""

import asyncio
from typing import Annotated, Literal

import typer

from upcard.cli.data import COMMUNITIES

app = typer.Typer()


@app.command()
def bank(
    service: Literal[
        "streamelements",
        "firebot",
        "mixitup",
        "unbelievaboat",
        "off",
        "hold",
        "pay-held",
        "drop-held",
    ],
    community: Annotated[
        str, typer.Option(metavar="ID", help=f"{COMMUNITIES}. Needed for all but `hold`.")
    ] = "",
    address: Annotated[
        str, typer.Option(metavar="URL", help="With no path. Default: the service's usual one.")
    ] = "",
    currency: Annotated[
        str, typer.Option(metavar="ID", help="Its id or name, where there are several.")
    ] = "",
    existing: Annotated[
        Literal["keep", "pay"] | None,
        typer.Option(help="Keep the chips from before aside, or pay them out. Default: ask."),
    ] = None,
    free_chips: Annotated[
        bool, typer.Option("--free-chips", help="Go on making chips, which become points there.")
    ] = False,
) -> None:
    """Let players bet the points that they have in another bot.

    After a restore, `hold` keeps every wallet from being paid twice. `pay-held` then pays what
    is held, and `drop-held` says that it was paid already.
    """
    from upcard.cli import bank_dialogue
    from upcard.features.banks.setup import Wish

    if bool(community) == (service == "hold"):
        wrong = "`hold` is for every community, so leave it out." if community else "It is needed."
        raise typer.BadParameter(wrong, param_hint="--community")
    wish = Wish(service, community, address, "", currency, existing, makes_chips=free_chips)
    asyncio.run(bank_dialogue.run(wish))
