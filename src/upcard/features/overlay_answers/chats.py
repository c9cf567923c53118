"""Finds the chats that an overlay answers for, and the private hands in play there."""

from sqlalchemy import bindparam, not_, select

from upcard.features.overlay_answers.settings import FEW_MESSAGES, messages_per_minute
from upcard.runtime.scope import Scope
from upcard.store.schema import tables

HANDS_ON_SHOW = 3  # as in overlay_stage.js

_OPEN_HANDS = select(tables.c.id, tables.c.channel).where(
    tables.c.deadline.is_not(None),
    tables.c.channel.in_(bindparam("channels", expanding=True)),
    not_(tables.c.shared),
    not_(tables.c.closed),
)


def needs_overlay(scope: Scope) -> bool:
    return scope.platform.queues_replies and messages_per_minute(scope.settings) < FEW_MESSAGES


def in_need(scope: Scope) -> list[str]:
    """Returns this chat and those that share its tables, as far as each needs an overlay."""
    return [each for each in scope.outlets if needs_overlay(Scope(scope.batch, each))]


def open_hands(scope: Scope, channels: list[str]) -> dict[str, str]:
    """Returns the channel of each private table that is in play, by the table's id."""
    rows = scope.batch.flush().rows(_OPEN_HANDS, channels=channels) if channels else ()
    return {row[0]: row[1] for row in rows}
