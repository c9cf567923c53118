"""Defines work that a command needs before it can be decided, and that would hold up others."""

from collections.abc import Callable, Hashable
from typing import Any, NamedTuple


class SlowWork(NamedTuple):
    """Is done away from play, perhaps in another process. Equal work under way is shared.

    The command is then decided again, with the result in `Context.worked_out`.
    """

    function: Callable[[Any], object]
    subject: Hashable
