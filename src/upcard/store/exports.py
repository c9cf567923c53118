"""What an export reads beyond the roster."""

from sqlalchemy import select

from upcard.store.database import Transaction
from upcard.store.schema import members


def chips_aside(transaction: Transaction, community: str) -> dict[str, int]:
    """Returns the chips that each player has from before the community's bank."""
    held = (members.c.community == community, members.c.aside > 0)
    rows = transaction.rows(select(members.c.player, members.c.aside).where(*held))
    return {row.player: row.aside for row in rows}
