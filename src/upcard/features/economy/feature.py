"""Declares this feature to the runtime."""

from upcard.engine.commands import Command, Option
from upcard.features.economy import commands
from upcard.runtime.feature import Feature

_PLAYER = (Option("player", "player"),)
_GIFT = (Option("player", "player", required=True), Option("amount", required=True))

FEATURE = Feature(
    __name__,
    order=20,
    commands=(
        (
            Command("chips", "chips", ("points", "balance", "bal"), _PLAYER, reads_only=True),
            commands.chips,
        ),
        (Command("give", "chips", options=_GIFT, can_wait=True), commands.give),
        (Command("addchips", "moderators", options=_GIFT, moderators_only=True), commands.addchips),
    ),
)
