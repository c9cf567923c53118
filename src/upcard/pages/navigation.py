"""The dashboard's pages, and its menu of them."""

import pkgutil
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Literal, NamedTuple, get_args

from upcard.surfaces.web.dashboard import pages

Group = Literal["community", "data", "setup"]


class MenuEntry(NamedTuple):
    name: str  # its address is /admin/<name>, and its label the word web.<name>
    group: Group
    order: int


@cache
def page_modules() -> list[ModuleType]:
    found = pkgutil.iter_modules(pages.__path__, f"{pages.__name__}.")
    return [import_module(module.name) for module in found]


@cache
def menu() -> dict[Group, list[str]]:
    entries = [entry for module in page_modules() for entry in getattr(module, "MENU", ())]
    entries.sort(key=lambda entry: entry.order)
    return {group: [e.name for e in entries if e.group == group] for group in get_args(Group)}
