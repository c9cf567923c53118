"""Defines everything from outside that a game may use to decide."""

import io
import os
import random
from collections import deque
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Generic, NamedTuple, Protocol, TypeVar

from msgspec import Struct

from upcard.engine.history import PastRound
from upcard.engine.model import Model
from upcard.engine.platforms import Platform
from upcard.engine.settings import Settings
from upcard.engine.table import Slot, Table
from upcard.text.phrases import Phrase
from upcard.text.voice import Name

ModelT = TypeVar("ModelT", bound=Model)


class SystemBytes(random.SystemRandom):
    """Asks the system for many bytes at once: each call lets another thread take over."""

    def __init__(self) -> None:
        super().__init__()
        self._pool = io.BytesIO()

    def randbytes(self, n: int) -> bytes:
        drawn = self._pool.read(n)
        if len(drawn) < n:
            self._pool = io.BytesIO(os.urandom(max(n, 4096)))
            drawn = self._pool.read(n)
        return drawn


@dataclass(frozen=True)
class Chance:
    """Gives the system's randomness, unless `upcard play` asks for a repeatable game."""

    rng: random.Random = field(default_factory=SystemBytes)
    script: deque[str] = field(default_factory=deque)  # cards to deal before any random one
    ids: random.Random = field(default_factory=SystemBytes)

    def seed(self) -> str:
        return self.rng.randbytes(32).hex()

    def table_id(self) -> str:
        # Not from `rng`: a repeated seed must not repeat an id in a kept database.
        return self.ids.randbytes(8).hex()


class Click(NamedTuple):
    table: str
    step: int


class Standing(Struct, Generic[ModelT]):
    player: str
    data: ModelT


class Lookup(Protocol):
    """Reads what this game has stored. A table comes as a copy that is the game's to change."""

    def own_table(self) -> Table | None:
        """Returns the table where the actor sits in this channel, if any."""

    def open_table(self, slot: Slot) -> Table | None: ...

    def table(self, table_id: str) -> Table | None:
        """Returns a table of this channel, open or recently closed."""

    def balance(self, player: str) -> int: ...

    def worth(self, player: str) -> int:
        """Returns the chips of which `all` and `half` are shares, in the wallet or on credit."""

    def most_to_stake(self, player: str) -> int:
        """Returns the most that a player can stake, counting any top-up of their balance."""

    def names(self, players: Iterable[str]) -> Mapping[str, Name]: ...

    def game_data(self, board: str, player: str, model: type[ModelT]) -> ModelT | None: ...

    def leaders(self, board: str, model: type[ModelT], limit: int) -> list[Standing[ModelT]]:
        """Returns the top of a ranking, without bots and blocked players."""

    def whole_board(self, board: str, model: type[ModelT]) -> list[Standing[ModelT]]:
        """Returns everyone with a score on the board, the highest first."""

    def place(self, board: str, score: float) -> int: ...

    def last_round(self) -> PastRound | None:
        """Returns the actor's latest round in this community, if any."""

    def numbered_round(self, number: int) -> PastRound | None: ...

    def recent_rounds(self, skip: int, limit: int) -> Sequence[PastRound]: ...

    def next_number(self) -> int: ...

    def prefetch(self, players: Iterable[str], *boards: str) -> None:
        """Reads many players' balances, names and data at once, ahead of asking for each."""


class Context(Struct):
    actor: str  # "" when time or the host acts
    moderator: bool
    channel: str  # where the shared tables stand: one id for all the outlets that share them
    outlet: str  # the chat or page of this action; for `Shown` and `Delayed`, the one concerned
    platform: Platform  # that outlet's
    outlets: Mapping[str, Platform]  # all that show the shared tables, this one included
    now: datetime
    chance: Chance
    settings: Settings
    lookup: Lookup
    own_language: str | None = None  # the actor's, where the surface knows it
    input: str | None = None  # something of the actor's that nobody could know beforehand
    from_page: bool = False  # a browser sent this, with a random word of its own as the input
    click: Click | None = None
    emotes: frozenset[str] = frozenset()  # words of the line that the platform shows as pictures
    hold_reason: Phrase | None = None  # replies cannot get out just now
    live: bool = True  # False while `liveOnly` holds games back
    chat_line_count: int = 0  # in this channel, ever
    watched_at: datetime | None = None  # when an overlay last showed this channel's tables
    open_overlays: Mapping[str, int] = {}  # how many show each outlet just now, if any
    cut_off: Collection[str] = ()  # for `Expired`: outlets that were waited for in vain
    public_url: str | None = None
    worked_out: object = None  # the result of the `slow_work` that this command asked for

    @property
    def personal_language(self) -> str:
        """Returns the language of a personal reply, for the words in its pictures."""
        return self.own_language or self.settings.community.language
