"""Describes the dashboard's menu: a few sections, each with its pages as tabs."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

# The menu has at most eight. Each is labelled by the word web.section.<name>.
MenuSection = Literal[
    "home", "games", "players", "chips", "messages", "stream", "connections", "data"
]


class MenuEntry(NamedTuple):
    """Declares a page, and the section of the menu under which it stands."""

    name: str  # its label is the word web.<name>, and web.about.<name> describes it to the search
    section: MenuSection
    order: int  # among the section's tabs. The menu leads to the first.
    of_community: bool = True  # or else it is about the whole installation

    @property
    def address(self) -> str:
        return "/admin" if self.name == "overview" else f"/admin/{self.name}"


class Menu:
    """Holds the dashboard's pages, by name and by section."""

    def __init__(self, entries: Iterable[MenuEntry]) -> None:
        self.pages = {entry.name: entry for entry in sorted(entries, key=lambda e: e.order)}
        self.sections = {
            section: tabs
            for section in get_args(MenuSection)
            if (tabs := [entry for entry in self.pages.values() if entry.section == section])
        }
