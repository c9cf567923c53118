"""Describes a table or a long reply, in blocks that every surface can lay out."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from datetime import datetime
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import asdict, astuple

from upcard.engine.model import Model
from upcard.text.outfit import Outfit
from upcard.text.phrases import Day, Listing, Mention, Number, Phrase, Value, Who

ButtonStyle = Literal["plain", "primary", "success", "danger"]
Tone = Literal["plain", "good", "bad"]


def tone_of(change: float) -> Tone:
    return "good" if change > 0 else "bad" if change < 0 else "plain"


class Text(Struct, frozen=True):
    words: Value
    style: Literal["title", "body", "small"] = "body"
    in_scene: bool = False  # a surface that draws the scene shows this anyway


class Latest(Struct, frozen=True):
    """Marks the place for the table's most recent events, in the community's own words."""

    restated: frozenset[str] = frozenset()  # keys that the screen says anyway, unless rewritten


class Countdown(Struct, frozen=True):
    words: Value
    ends: datetime
    seconds: int  # its full length
    players: tuple[str, ...] = ()  # whose turn it is


class Picture(Struct, frozen=True):
    """Describes a picture, which is drawn only when asked for.

    Equal subjects give equal pictures.
    """

    draw: Callable[[Any], bytes]
    subject: Hashable
    alt: Value
    # Returns the subject with what its players wear, which a table's own state does not know.
    dress: Callable[[Any, Mapping[str, Outfit]], Hashable] | None = None

    def dressed(self, outfits: Mapping[str, Outfit]) -> "Picture":
        return (
            Picture(self.draw, self.dress(self.subject, outfits), self.alt) if self.dress else self
        )

    def png(self) -> bytes:
        return self.draw(self.subject)


class Button(Struct, frozen=True):
    label: Value
    command: str
    args: str = ""
    style: ButtonStyle = "plain"
    emoji: str | None = None  # shown instead of the label where a surface can
    players: tuple[str, ...] | None = None  # who can use it; None is anyone
    not_for: tuple[str, ...] = ()
    moderators_too: bool = False  # whoever `players` names
    confirm: Value | None = None  # a question that the room asks before it sends the command

    def is_for(self, player: str) -> bool:
        return player not in self.not_for and (self.players is None or player in self.players)


class Buttons(Struct, frozen=True):
    """Holds one row of at most five buttons."""

    buttons: tuple[Button, ...]
    in_scene: bool = False  # a surface that draws the scene has these on the cards themselves


Block = Text | Latest | Countdown | Picture | Buttons


class Tab(Struct, frozen=True):
    label: Value
    command: str  # whose reply is the page behind this tab
    args: str = ""
    chosen: bool = False


class Tabs(Struct, frozen=True):
    tabs: Sequence[Tab]


class Figure(Struct, frozen=True):
    label: Value
    value: Value
    note: Value = ""
    tone: Tone = "plain"


class Figures(Struct, frozen=True):
    """Shows a few headline numbers, side by side."""

    figures: Sequence[Figure]


class Column(Struct, frozen=True):
    label: Value
    holds: Literal["text", "number", "place", "name", "code"] = "text"


class Row(Struct, frozen=True):
    cells: Sequence[Value]
    style: Literal["plain", "own", "total"] = "plain"  # "own" is the asker's
    tone: Tone = "plain"  # of its last cell
    note: Value = ""  # small print under its first cell
    opens: Button | None = None  # its first cell is this button


class Rows(Struct, frozen=True):
    """Shows a table of rows and columns."""

    columns: Sequence[Column]
    rows: Sequence[Row]
    title: Value = ""
    empty: Value = ""  # said when there are no rows


class Series(Struct, frozen=True):
    label: Value
    values: Sequence[float]  # one for each of the chart's `steps`


class Chart(Struct, frozen=True):
    """Shows up to three lines over time. The first is the main one."""

    title: Value
    axis: Value  # what `steps` counts
    steps: Sequence[int]
    series: Sequence[Series]


class Drawing(Struct, frozen=True):
    """Holds data that `drawPart` in a game's view.js draws, such as a few cards."""

    game: str
    scene: Model
    caption: Value = ""
    tone: Tone = "plain"


class Exhibit(Struct, frozen=True):
    title: Value
    note: Value = ""
    image: str = ""  # its address
    button: Button | None = None


class Gallery(Struct, frozen=True):
    """Shows things side by side, each with its picture and its button."""

    exhibits: Sequence[Exhibit]


Part = Text | Gallery | Buttons | Tabs | Figures | Rows | Chart | Drawing


class Page(Struct, frozen=True):
    """Lays out a reply for a browser."""

    title: Value
    parts: Sequence[Part]

    def as_json(self, say: Callable[[Value], str]) -> Any:
        """Returns the page as JSON values. Each part's `kind` is its class's name in lower case."""
        return _worded(self, say)


class Mark(Struct, frozen=True):
    """Puts a remark on the button that gives `command`, until its table next changes."""

    command: str
    note: Value
    best: bool = False


class Tile(Struct, frozen=True):
    """Shows a card as a few characters, for surfaces with no pictures."""

    face: str
    color: str
    caption: str = ""


class TileRow(Struct, frozen=True):
    tiles: Sequence[Tile]
    words: Value = ""


class Screen(Struct, frozen=True):
    """Holds what a table or a reply shows: never a hole card, a shoe or an undealt deck."""

    blocks: Sequence[Block]
    # What the pictures show, as data, for the web view in the folder of that game.
    scene: Model | None = None
    game: str | None = None
    tiles: Callable[[], Sequence[TileRow]] | None = None
    page: Page | None = None  # shown instead of the blocks where a surface can
    marks: Sequence[Mark] = ()

    @classmethod
    def of_page(cls, phrase: Phrase, page: Page) -> "Screen":
        """Returns a screen that is this page in a browser, and the phrase everywhere else."""
        return cls([Text(phrase)], page=page)

    def values(self) -> Iterator[Value]:
        """Returns everything on the screen that may name a player."""
        return _values_in([self.blocks, self.page, self.marks])


_WORDS = (Phrase, Listing, Who, Number, Day, Mention)


def _values_in(item: object) -> Iterator[Value]:
    if isinstance(item, _WORDS):
        yield item
    elif isinstance(item, Picture):
        yield item.alt
    elif isinstance(item, list | tuple):
        for inner in item:
            yield from _values_in(inner)
    elif isinstance(item, Struct) and not isinstance(item, Model):
        yield from _values_in(astuple(item))


def _worded(item: object, say: Callable[[Value], str]) -> Any:
    if isinstance(item, _WORDS):
        return say(item)
    if isinstance(item, Model):
        return item.to_dict()
    if isinstance(item, list | tuple):
        return [_worded(inner, say) for inner in item]
    if isinstance(item, Struct):
        worded = {name: _worded(inner, say) for name, inner in asdict(item).items()}
        return {"kind": type(item).__name__.lower(), **worded}
    return item
