"""Declares this feature to the runtime."""

from upcard.engine import Game, Step
from upcard.engine.badges import tallies_board
from upcard.engine.commands import Command, Option
from upcard.engine.progress import Tallies
from upcard.features.profiles import badges, commands
from upcard.runtime.feature import Feature
from upcard.runtime.scope import Scope

_PROFILE = Command(
    "profile",
    "everyone",
    ("stats",),
    (Option("player", "player"),),
    in_picker=True,
    reads_analysis=True,
    reads_only=True,
)


def _react(scope: Scope, game: Game | None, step: Step) -> None:
    if game and game.progress and (step.record or step.game_data):
        badges.count(scope, game, step)


FEATURE = Feature(
    __name__,
    order=53,  # after the payouts, so that a badge is announced last
    commands=((_PROFILE, commands.profile),),
    mergeable={tallies_board(""): Tallies},
    graded_boards=badges.boards_of,
    react=_react,
)
