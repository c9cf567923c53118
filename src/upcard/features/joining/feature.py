"""Joins places into one community, and accounts into one player."""

from upcard.engine.commands import Command, Option
from upcard.features.joining import (
    connect_command,
    disconnect_command,
    link_command,
    unlink_command,
)
from upcard.runtime.feature import Feature

_CODE, _CONFIRM = (Option("code"),), (Option("answer"),)

FEATURE = Feature(
    __name__,
    order=70,
    commands=(
        (Command("link", "everyone", options=_CODE, in_picker=True), link_command.link),
        (Command("unlink", "everyone", options=_CONFIRM), unlink_command.unlink),
        (Command("connect", "moderators", options=_CODE), connect_command.connect),
        (Command("disconnect", "moderators", options=_CONFIRM), disconnect_command.disconnect),
    ),
    timers={disconnect_command.TIMER: disconnect_command.finish_when_paid},
)
