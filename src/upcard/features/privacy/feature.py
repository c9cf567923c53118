"""Declares this feature to the runtime."""

from upcard.engine.commands import Command, Option
from upcard.features.privacy import commands
from upcard.runtime.feature import Feature

_FORGET_ME = Command("forgetme", "everyone", options=(Option("confirm"),))

FEATURE = Feature(
    __name__,
    order=40,
    commands=((_FORGET_ME, commands.forgetme),),
    timers={commands.TIMER: commands.clear_next_slice},
)
