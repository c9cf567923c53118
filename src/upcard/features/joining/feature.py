"""Joins places into one community, and accounts into one player."""

from upcard.engine.commands import Command, Option
from upcard.features.joining import connecting, disconnecting, linking, unlinking
from upcard.runtime.feature import Feature

_CODE, _CONFIRM = (Option("code"),), (Option("answer"),)

FEATURE = Feature(
    __name__,
    order=70,
    commands=(
        (Command("link", "everyone", options=_CODE), linking.link),
        (Command("unlink", "everyone", options=_CONFIRM), unlinking.unlink),
        (Command("connect", "moderators", options=_CODE), connecting.connect),
        (Command("disconnect", "moderators", options=_CONFIRM), disconnecting.disconnect),
    ),
    timers={disconnecting.TIMER: disconnecting.finish_when_paid},
)
