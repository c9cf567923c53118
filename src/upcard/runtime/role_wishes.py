"""Lets a feature have players given a role, where their platform has roles."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from upcard.engine import Step
from upcard.store.database import Transaction

if TYPE_CHECKING:
    from upcard.runtime.scope import Scope


class RoleWish(NamedTuple):
    """Asks that a player hold a role. It is taken back once nothing asks for it any more."""

    role: str  # its name or id
    player: str
    community: str
    awaited_as: str = ""  # if the feature waits to hear how it went, its own name for the wish


class RoleWishes(NamedTuple):
    """Is consulted when a server has a request: see `features/champions/role_requests.py`."""

    in_server: Callable[[Transaction, str], Sequence[RoleWish]]
    # Is told, in the wish's community, whether an awaited role was given. It may be told twice.
    answered: Callable[["Scope", str, bool], Step]
