"""`upcard import`, `upcard export` and `upcard backup`."""

import typer

app = typer.Typer()
