"""Takes no bet whose cards the player could not see."""

from collections.abc import Callable

from upcard.engine import Game, Refusal
from upcard.engine.commands import Call
from upcard.features.overlay_answers import chats
from upcard.features.overlay_answers.settings import OverlaySettings, messages_per_minute
from upcard.runtime.feature import Decided, Feature
from upcard.runtime.scope import Scope


def _has_overlay(scope: Scope) -> bool:
    return scope.services.overlay_link.drawn(scope.channel_id) is not None


def refuse_unseen(scope: Scope, _: Game) -> None:
    is_silent = scope.platform.queues_replies and messages_per_minute(scope.settings) == 0
    if is_silent and not _has_overlay(scope):
        raise Refusal("noOverlay")


def limit_hands(scope: Scope, call: Call, run: Callable[[], Decided]) -> Decided:
    """Refuses a private hand for which the overlay has no room, whatever its cards would be."""
    decided = run()
    table = decided[1].table if call.command.starts_play else None
    if table and table.slot() is None and _has_overlay(scope) and chats.needs_overlay(scope):
        in_play = chats.open_hands(scope, chats.in_need(scope))
        if len(in_play) >= chats.HANDS_ON_SHOW and table.id not in in_play:
            raise Refusal("overlayFull")
    return decided


FEATURE = Feature(__name__, settings=[OverlaySettings], guard_start=refuse_unseen, wrap=limit_hands)
