"""What a feature decides. Nothing of it is written until the runtime applies it."""

from abc import ABC, abstractmethod
from datetime import datetime
from typing import TYPE_CHECKING, Any

from sqlalchemy import Executable

from upcard.engine import Event, Game, Step
from upcard.store.changes import Player
from upcard.store.database import Transaction
from upcard.text.phrases import Phrase

if TYPE_CHECKING:
    from upcard.runtime.scope import Scope


class BulkWrite(ABC):
    """A change to more rows than are worth loading, such as joining two communities."""

    @abstractmethod
    def write(self, scope: "Scope", transaction: Transaction) -> None:
        """Makes the change. The rest of its step is in the database already."""


class FeatureStep(Step):
    """A step that can also change what no game may: people, the community and any SQL table."""

    players: list[Player] = []
    # Columns, by player. A whole row could be older than the wallet, and would undo a payment.
    members: dict[str, dict[str, Any]] = {}
    wallets: list[str] = []  # to open, where they are not
    channel: dict[str, Any] = {}  # columns
    community: dict[str, Any] = {}
    # By name: when it is due and its data, or None to remove it. It fires in this channel.
    timers: dict[str, tuple[datetime, str] | None] = {}
    game_steps: list[tuple[Game, Step]] = []  # the games' responses
    # These follow the rest, in this order.
    writes: list[Executable | BulkWrite] = []
    resettled: list[str] = []  # channels whose settings those replace
    elsewhere: list[tuple[str, Game | None, Step]] = []  # steps in other channels, of any community
    # What the request must wait for. It is run again with the reply: see `Runtime.answerers`.
    question: object | None = None

    def tell_elsewhere(self, channel: str, phrase: Phrase) -> None:
        """Announces it in a channel of any community."""
        self.elsewhere.append((channel, None, Step(events=[Event(phrase)])))
