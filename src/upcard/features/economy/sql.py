"""Finds the players whom `addchips all` pays."""

from datetime import datetime

from sqlalchemy import select

from upcard.store.database import Transaction
from upcard.store.people import IN_GOOD_STANDING
from upcard.store.schema import members, stamp


def active_since(transaction: Transaction, community: str, since: datetime) -> list[str]:
    """Returns who has chatted or played since then, except bots and blocked players."""
    query = select(members.c.player).where(
        members.c.community == community, members.c.active_at > stamp(since), IN_GOOD_STANDING
    )
    return [row[0] for row in transaction.rows(query)]
