"""Declares this feature to the runtime."""

from upcard.engine.commands import Command
from upcard.features.practice import commands
from upcard.runtime.feature import Feature

_PRACTICE = Command(
    "practice", "practice", aliases=("practise",), in_picker=True, personal=True, only_looks=True
)

FEATURE = Feature(__name__, commands=((_PRACTICE, commands.practice),), guard=commands.keep_private)
