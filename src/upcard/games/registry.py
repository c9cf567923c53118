"""Finds the games on offer: every folder here, each with a `Game` in its `game.py`."""

from importlib import import_module
from pkgutil import iter_modules

from upcard import games
from upcard.engine import Game

GAMES: tuple[Game, ...] = tuple(
    value
    for folder in iter_modules(games.__path__)
    if folder.ispkg
    for value in vars(import_module(f"{games.__name__}.{folder.name}.game")).values()
    if isinstance(value, Game)
)
