"""What moderators need: a player's history, the audit, blocks, and limits on gifts and channels."""

from upcard.engine.commands import Command, Option
from upcard.features.moderation import audit, blocks, history
from upcard.features.moderation.settings import ModerationSettings
from upcard.runtime.feature import Feature

_PLAYER = Option("player", "player", required=True)
_BLOCK = Command("block", "moderators", options=(_PLAYER, Option("time")), moderators_only=True)

MODERATION = Feature(
    commands=(
        (
            Command("history", "chips", options=(Option("player", "player"), Option("show"))),
            history.history,
        ),
        (Command("audit", "moderators", moderators_only=True), audit.audit),
        (_BLOCK, blocks.block),
        (
            Command("unblock", "moderators", options=(_PLAYER,), moderators_only=True),
            blocks.unblock,
        ),
    ),
    settings=(ModerationSettings,),
    timers={blocks.TIMER: blocks.end},
)
