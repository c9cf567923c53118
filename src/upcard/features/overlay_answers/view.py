"""Reads what an overlay shows for the chats that it answers for, and hides others' names."""

from typing import NamedTuple

from msgspec.structs import replace

from upcard.engine.platforms import platform_of
from upcard.engine.settings import Settings
from upcard.features.overlay_answers import chats
from upcard.runtime import views
from upcard.runtime.batch import Batch
from upcard.runtime.messages import TableView, Update
from upcard.runtime.scope import Scope
from upcard.text.voice import Voice


def hides_others(settings: Settings | None) -> bool:
    return bool(settings and settings.values["overlayHidesOthers"])


def as_shown(voice: Voice, channel: str, settings: Settings | None) -> Voice:
    """Returns a voice that calls other platforms' players "someone", if the host asks for that."""
    if not hides_others(settings):
        return voice
    here, names = platform_of(channel), voice.names.items()
    return replace(voice, names={p: n for p, n in names if platform_of(n.account_id or p) is here})


class Answered(NamedTuple):
    sequences: dict[str, int]  # of each chat that the overlay answers for
    tables: list[tuple[TableView, Voice]]  # in the order of their claim to the screen, least first


def with_answered_chats(own: Update, others: list[Update], batch: Batch) -> Answered:
    """Adds the other chats' private hands to a view. Those that need the screen come last."""
    scope = Scope(batch, own.place.channel)
    answered = [*others, own] if chats.needs_overlay(scope) else others
    shown = {view.id: (view, own.voice) for view in own.tables}
    shown |= {
        view.id: (view, each.voice)
        for each in others
        for view in each.tables
        if not (view.shared or view.overlay_only)
    }
    in_play = chats.open_hands(scope, [each.place.channel for each in answered])
    for id in in_play.keys() - shown.keys():  # a slow player's, behind many newer ones
        if slow := views.table_view(id, None, batch):
            shown |= {view.id: (view, slow.voice) for view in slow.tables}
    ordered = list(shown.values())
    if answered:
        ordered.sort(key=lambda pair: (pair[0].id in in_play, pair[0].updated_at))
    return Answered({each.place.channel: each.sequence for each in answered}, ordered)


def other_chats(channel: str, batch: Batch) -> list[str]:
    """Returns the joined chats that this channel's overlay answers for as well."""
    scope = Scope(batch, channel)
    if not scope.platform.has_streams:
        return []
    others = (each for each in chats.in_need(scope) if each != channel)
    return [
        each
        for each in others
        if platform_of(each) is scope.platform or not hides_others(scope.settings)
    ]
