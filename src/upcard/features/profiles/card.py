"""Describes what a profile's picture shows, already in words."""

from typing import NamedTuple


class Tile(NamedTuple):
    label: str
    value: str
    note: str


class Medal(NamedTuple):
    sign: str
    share: float  # of the way to earning it


class Card(NamedTuple):
    names: tuple[str, ...]  # the first that the font can draw is shown
    tiles: tuple[Tile, ...]  # the first is the headline
    title_count: int
    caption: str
    medals: tuple[Medal, ...]


def draw_card(card: Card) -> bytes:
    # Only now, as Pillow and NumPy are slow to load.
    from upcard.features.profiles.card_picture import draw

    return draw(card)
