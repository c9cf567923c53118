"""Declares the toy's command and its setting."""

from typing import ClassVar

from pydantic import Field

from upcard.engine import Refusal, Reply, Step
from upcard.engine.commands import Command, Option
from upcard.engine.settings import Section
from upcard.runtime.feature import Feature
from upcard.runtime.feature_step import FeatureStep
from upcard.runtime.scope import Scope
from upcard.text.phrases import listing, say

from . import sql


class StickerSettings(Section):
    group: ClassVar[str] = "stickers"

    most_stickers: int = Field(10, ge=1, le=100)


def sticker(scope: Scope, name: str) -> Step:
    """Gives the player a sticker, if they name one, and lists all that they have."""
    transaction, community, step = scope.batch.flush(), scope.community_id, FeatureStep()
    held = sql.stickers_of(transaction, community, scope.actor)
    if name:
        if sum(held.values()) >= scope.settings.of(StickerSettings).most_stickers:
            raise Refusal("stickersFull")
        if name not in sql.album_of(transaction, community):
            step.writes.append(sql.adding_to_album(community, name, scope.actor))
        step.writes.append(sql.giving(community, scope.actor, name, held.get(name, 0)))
        held[name] = held.get(name, 0) + 1
    shown = listing((f"{copies} {each}" for each, copies in sorted(held.items())), ", ")
    step.replies.append(Reply(say("stickersHeld", held=shown)))
    return step


FEATURE = Feature(
    __name__,
    commands=((Command("sticker", "everyone", options=(Option("name"),)), sticker),),
    settings=(StickerSettings,),
)
