"""Builds `upcard login`, which has a command for each chat connection."""

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any

import typer
from typer.core import TyperGroup

if TYPE_CHECKING:
    from upcard.surfaces.connector import Connector


class _FoundLate(TyperGroup):
    """Finds its commands only when they are needed, so that `upcard --help` stays quick."""

    def list_commands(self, ctx: Any) -> list[str]:
        return _commands().list_commands(ctx)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        return _commands().get_command(ctx, cmd_name)


app = typer.Typer(cls=_FoundLate, help="Sign in to a chat platform.", no_args_is_help=True)


@cache
def _commands() -> TyperGroup:
    from upcard.surfaces.registry import CONNECTORS

    commands = typer.Typer(add_completion=False, rich_markup_mode=None)
    for connector in CONNECTORS:
        commands.command(connector.name, help=connector.log_in.__doc__)(_command_for(connector))
    return typer.main.get_group(commands)


def _command_for(connector: "Connector") -> Callable[[], None]:
    from upcard.config import load_config

    return lambda: connector.log_in(load_config())
