"""Declares this feature to the runtime."""

from upcard.engine.commands import Command, Option
from upcard.features.rankings import commands
from upcard.runtime.feature import Feature

_PLACES = (Option("places"),)
_RANKING = Command(
    "ranking",
    "everyone",
    ("rank",),
    options=(Option("which"),),
    in_picker=True,
    reads_only=True,
    only_looks=True,
)

FEATURE = Feature(
    __name__,
    order=30,
    commands=(
        (Command("top", "chips", options=_PLACES, reads_only=True, only_looks=True), commands.top),
        (_RANKING, commands.ranking),
        (
            Command("leaderboard", "everyone", ("lb",), _PLACES, reads_only=True, only_looks=True),
            commands.leaderboard,
        ),
    ),
)
