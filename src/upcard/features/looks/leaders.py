"""Reads the standing leaders that an overlay shows."""

from typing import NamedTuple

from upcard.engine.standings import places
from upcard.features.overlay_answers.view import as_shown
from upcard.runtime.batch import Batch, voice_of
from upcard.runtime.scope import Scope
from upcard.store import points, wallets
from upcard.text.phrases import Who

SHOWN = 5


class Leader(NamedTuple):
    place: int
    name: str
    score: int


def read_leaders(channel: str, batch: Batch) -> tuple[bool, list[Leader]]:
    """Returns whether they are ranked by chips, or else by Win Points, and who they are."""
    scope = Scope(batch, channel)
    by_chips, community = scope.settings.community.chips, scope.community_id
    if by_chips:
        best = wallets.richest(batch.transaction, community, SHOWN)
    else:
        best = points.COMMUNITY.top(batch.transaction, community, SHOWN, community)
    names = batch.names(community, [row[0] for row in best])
    voice = voice_of(scope.settings, scope.community.messages, names)
    voice = as_shown(voice, channel, scope.settings)
    placed = zip(places(row[1] for row in best), best, strict=True)
    return by_chips, [Leader(place, voice.say(Who(row[0])), row[1]) for place, row in placed]
