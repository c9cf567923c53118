"""Replaces a channel's overlay link."""

from upcard.runtime.runtime import Runtime
from upcard.store import communities
from upcard.store.database import Transaction


async def replace_overlay_link(runtime: Runtime, community: str, channel: str) -> None:
    def replace(transaction: Transaction) -> None:
        communities.lock_community(transaction, community)
        communities.replace_overlay_token(transaction, channel)

    await runtime.act(replace)
