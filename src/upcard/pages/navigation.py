"""Describes the dashboard's menu."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

Group = Literal["community", "data", "setup"]
Menu = dict[Group, list[str]]


class MenuEntry(NamedTuple):
    name: str  # its address is /admin/<name>, and its label the word web.<name>
    group: Group
    order: int


def menu_of(entries: Iterable[MenuEntry]) -> Menu:
    """Returns the entries' names by group, each group in order."""
    ordered = sorted(entries, key=lambda entry: entry.order)
    return {group: [e.name for e in ordered if e.group == group] for group in get_args(Group)}
