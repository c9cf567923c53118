"""The shape of each frame that a page's socket is sent.

scripts/generate-types makes the scripts' types from these, and a test holds real frames to them.
"""

from typing import Any, Literal, NotRequired, TypedDict

from upcard.engine.look import Spot, ThemeName
from upcard.engine.screen import ButtonStyle


class Speech(TypedDict):
    language: str
    prefix: str
    currency: str


class Button(TypedDict):
    label: str
    command: str
    args: str
    style: ButtonStyle
    moderators: bool
    confirm: str | None
    players: list[str]  # the page's own player, or nobody if it is theirs only as a moderator


class TextBlock(TypedDict):
    kind: Literal["text"]
    style: Literal["title", "body", "small", "spoken", "latest"]
    text: str


class CountdownBlock(TypedDict):
    kind: Literal["countdown"]
    text: str
    ends: int  # in milliseconds, as every time here is
    seconds: int
    players: list[str]


class PictureBlock(TypedDict):
    kind: Literal["picture"]
    source: str
    alt: str


class ButtonsBlock(TypedDict):
    kind: Literal["buttons"]
    buttons: list[Button]


class Mark(TypedDict):
    command: str
    note: str
    best: bool


class Screen(TypedDict):
    game: str | None
    scene: Any  # one of that game's scenes, or None
    blocks: list[TextBlock | CountdownBlock | PictureBlock | ButtonsBlock]
    page: Any  # a `Page` of engine/screen.py, or None
    marks: list[Mark]


class Outfit(TypedDict):
    back: str  # an image's address, or ""
    frame: str


class Table(Screen):
    id: str
    step: int
    shared: bool
    filler: bool
    closed: bool
    updated: int
    names: dict[str, str]
    outfits: NotRequired[dict[str, Outfit]]  # of the players who wear any


class File(TypedDict):
    name: str
    content: str


class Reply(TypedDict):
    key: str
    text: str
    screen: Screen | None
    file: File | None


class LogLine(TypedDict):
    sequence: int
    key: str
    text: str
    aside: bool


class TalkLine(TypedDict):
    id: str
    player: str
    name: str
    text: str
    after: int
    at: int


class Account(TypedDict):
    player: str
    name: str
    nickname: str | None
    chips: int | None
    win_points: int | None


class Clock(TypedDict):
    type: Literal["clock"]
    now: float


class Beat(TypedDict):
    type: Literal["beat"]


class Placement(TypedDict):
    spot: Spot
    size: int


class Look(TypedDict):
    type: Literal["look"]
    theme: ThemeName
    felt: str
    back: str
    accent: str
    logo: str | None  # a data: address. A room is not sent it.
    backdrop: bool
    volume: int
    parts: dict[str, Placement]


class Leader(TypedDict):
    place: int
    name: str
    score: int


class Leaders(TypedDict):
    type: Literal["leaders"]
    by_chips: bool
    rows: list[Leader]


class TablesView(TypedDict):
    type: Literal["view"]
    speech: Speech
    tables: list[Table]


class BreakState(TypedDict):
    ends: int | None  # milliseconds since 1970; None if it lasts until it is stopped


class OverlayReply(TypedDict):
    at: int  # when its turn on the screen comes
    text: str


class OverlayView(TablesView):
    replies: list[OverlayReply]
    on_break: BreakState | None


class Notices(TypedDict):
    type: Literal["notices"]
    lines: list[str]


class RoomView(TablesView):
    settings: dict[str, Any]
    me: str
    present: list[Account]
    unlisted: int
    lines: list[LogLine]
    sequence: int


class Answer(TypedDict):
    type: Literal["answer"]
    id: str
    refused: bool
    sequence: int
    games: list[str]
    replies: list[Reply]


class History(TypedDict):
    type: Literal["history"]
    lines: list[LogLine]
    talk: list[TalkLine]


class Talk(TypedDict):
    type: Literal["talk"]
    lines: list[TalkLine]
    erased: NotRequired[str]  # the player whose lines must go


RoomFrame = Clock | Beat | Look | RoomView | Answer | History | Talk
OverlayFrame = Notices | Clock | Beat | Look | Leaders | OverlayView
