"""Defines what a game decides: everything that one action changes and says."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec import Struct

from upcard.engine.history import Record
from upcard.engine.model import Model
from upcard.engine.news import News
from upcard.engine.screen import Screen
from upcard.engine.slow_work import SlowWork
from upcard.engine.table import Table
from upcard.text.phrases import Phrase, Value


class Refusal(Exception):
    """Refuses an action. Nothing changes, and only the one who asked is told."""

    brief: Phrase | None = None  # see `Reply`

    def __init__(self, key: str, /, **values: Value) -> None:
        self.phrase = Phrase(key, values)


class Event(Struct):
    """Holds a public fact. It is stored, and announced even across a restart."""

    phrase: Phrase
    # An event with a topic may go unsaid once a later one outdates that topic. Others never do.
    topic: str | None = None
    outdates: tuple[str, ...] = ()
    prompts: bool = False  # a clock is waiting for this to be shown
    aside: bool = False  # small print that the table's screen also holds
    without_pictures: bool = False  # said only in the outlets that show no pictures


class File(NamedTuple):
    name: str
    content: str


class Reply(Struct):
    """Holds an answer to whoever asked. It is not stored."""

    phrase: Phrase  # complete by itself, and safe to say in public
    screen: Screen | None = None  # a richer form, shown instead where a surface can
    secret: bool = False  # nobody else may see the screen
    personal: bool = False  # of no interest to others
    file: File | None = None
    brief: Phrase | None = None  # a refusal's cause in a few words, for a busy chat to gather
    private_only: bool = False  # left unsaid wherever others would see it


class LedgerEntry(NamedTuple):
    player: str
    amount: int
    reason: str
    other: str | None = None  # a gift's other side


class AuditEntry(NamedTuple):
    """Records something that a moderator or a table's host did. The runtime adds who and when."""

    action: str
    target: str | None = None  # the player concerned
    subject: str | None = None  # the setting, reply or game
    old_value: str | None = None
    new_value: str | None = None


class GameData(NamedTuple):
    """Holds what a game remembers in a community between tables: a rating, a streak, a total."""

    board: str
    player: str  # "" for the community's own
    data: Model | None  # None removes it
    score: float | None = None  # its rank on the board, highest first; None is unranked


class Step(Struct):
    table: Table | None = None  # the one that the events are about
    unseen: bool = False  # that table changed, but not its screen
    other_tables: list[Table] = []
    events: list[Event] = []
    replies: list[Reply] = []
    ledger: list[LedgerEntry] = []
    game_data: list[GameData] = []
    record: Record | None = None
    # For a table too large to list in `seated`: who sits down at it (True), or gets up.
    seats: dict[str, bool] = {}
    # Players whose stakes belong to the round after the one that is in play, or just recorded.
    next_round: list[str] = []
    audit: list[AuditEntry] = []
    news: list[News] = []  # for other programs. The runtime adds a record's results itself.
    unreached: list[str] = []  # they cannot bet until a reply gets out
    # A reply too slow to work out while others wait. It may run in another process.
    slow_reply: Callable[[], Reply | None] | None = None
    slow_work: SlowWork | None = None  # the command is decided again once this is done

    @property
    def said(self) -> list[Event | Reply]:
        return [*self.events, *self.replies]

    @classmethod
    def on(cls, table: Table) -> "Step":
        table.step += 1
        return cls(table)

    @classmethod
    def answer(cls, key: str, /, **values: Value) -> "Step":
        return cls(replies=[Reply(Phrase(key, values))])

    def announce(self, key: str, /, **values: Value) -> None:
        self.events.append(Event(Phrase(key, values)))
