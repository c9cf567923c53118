"""The stored state of one game in play."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Literal

from upcard.model import Model

# A game has one open "shared" table in a channel, and one "community" table in a community.
# The second is a timer of the game's own, and has no screen.
Slot = Literal["shared", "community"]


class Table(Model):
    id: str
    step: int = 0  # counts the changes; a button carries the step it was drawn at
    closed: bool = False

    @abstractmethod
    def slot(self) -> Slot | None: ...

    @abstractmethod
    def deadline(self) -> datetime | None: ...

    @abstractmethod
    def resume(self, now: datetime) -> None:
        """Gives everyone a fresh turn, as nobody could play while the bot was down."""

    def people(self) -> Iterable[str]:
        """Everyone whom the screen names."""
        return ()

    def seated(self) -> Iterable[str]:
        return ()

    def stakes(self) -> Mapping[str, int]:
        """Chips on the table, kept beside the snapshot so that a damaged one can be refunded."""
        return {}
