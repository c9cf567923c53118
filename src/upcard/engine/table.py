"""Defines the stored state of one game in play."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping
from datetime import datetime, timedelta
from typing import Literal

from upcard.engine.model import Model

# A game has one open "shared" table in a channel, and one "community" table in a community.
Slot = Literal["shared", "community"]
Audience = Literal["everyone", "overlay", "nobody"]


# The most that a table shared between places waits for a slow one, beyond the turn itself.
SLOW_OUTLET_WAIT = timedelta(seconds=30)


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

    def awaits_shown(self) -> bool:
        """Tells whether the table must be sent `Shown` even when its message goes out promptly."""
        return False

    def waits_for(self) -> Iterable[str]:
        """Returns the outlets of the players whose time runs out at the deadline."""
        return ()

    def audience(self) -> Audience:
        """Returns who sees its screen. A table that nobody sees is a timer of the game's own."""
        return "everyone"

    def people(self) -> Iterable[str]:
        """Returns everyone whom the screen names."""
        return ()

    def is_played_in(self, outlet: str, plays_there: Callable[[str], bool]) -> bool:
        """Tells whether anyone in that outlet takes part in the round that is on show."""
        return any(map(plays_there, self.people()))

    def seated(self) -> Iterable[str]:
        return ()

    def awaiting_results(self) -> Iterable[str]:
        """Returns the players whom it may yet pay or record, seated or not.

        Their ids must not change.
        """
        return ()

    def stakes(self) -> Mapping[str, int]:
        """Returns each player's chips on the table.

        They are stored apart, to refund a damaged table.
        """
        return {}
