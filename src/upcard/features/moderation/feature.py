"""Declares this feature to the runtime."""

from upcard.engine import Step
from upcard.engine.commands import Call, Command, Option
from upcard.features.moderation import (
    allowed_channels,
    audit,
    block_length,
    blocks,
    history,
    log_channel,
    named_channels,
)
from upcard.features.moderation.settings import ModerationSettings
from upcard.runtime.feature import Feature, Job, SettingRules
from upcard.runtime.scope import Scope

_PLAYER = Option("player", "player", required=True)
_BLOCK = Command("block", "moderators", options=(_PLAYER, Option("time")), moderators_only=True)


def _guard(scope: Scope, call: Call) -> Step | None:
    return allowed_channels.ignore_typed(scope, call) or blocks.answer_blocked(scope, call)


FEATURE = Feature(
    __name__,
    order=60,
    guard=_guard,
    guard_start=allowed_channels.refuse_outside,
    wrap=allowed_channels.answer_privately,
    channel_deleted=allowed_channels.drop_channel,
    jobs=(Job(2, log_channel.post_waiting),),
    setting_rules=SettingRules(
        {"logChannel": audit.log_channel_named}, named_channels.refuse_unfit, named_channels.shown
    ),
    commands=(
        (
            Command(
                "history",
                "chips",
                options=(Option("player", "player"), Option("show")),
                reads_only=True,
                only_looks=True,
            ),
            history.history,
        ),
        (Command("audit", "moderators", moderators_only=True, reads_only=True), audit.audit),
        (_BLOCK, blocks.block),
        (
            Command("unblock", "moderators", options=(_PLAYER,), moderators_only=True),
            blocks.unblock,
        ),
    ),
    mergeable={block_length.BOARD: block_length.LongBlock},
    settings=(ModerationSettings,),
    member_timers=blocks.timer_of,
    timers={blocks.TIMER: blocks.end},
)
