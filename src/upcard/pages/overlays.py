"""Replaces a channel's overlay link."""

from sqlalchemy import update

from upcard.runtime.feature_step import FeatureStep
from upcard.runtime.messages import Place
from upcard.runtime.runtime import Runtime
from upcard.store import communities
from upcard.store.schema import channels


async def replace_overlay_link(runtime: Runtime, community: str, channel: str) -> None:
    renew = update(channels).where(channels.c.id == channel).values(communities.new_overlay())
    await runtime.apply(Place(community, channel), lambda _: FeatureStep(writes=[renew]))
