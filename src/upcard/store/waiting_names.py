"""Finds the balances that an import left waiting under a name."""

from typing import NamedTuple

from sqlalchemy import exists, select

from upcard.store.database import Transaction
from upcard.store.people import BROWSER
from upcard.store.schema import members, players
from upcard.store.searching import any_holds


class WaitingName(NamedTuple):
    player: str  # its stand-in id
    name: str
    name_key: str
    chips: int | None


def waiting_names(
    transaction: Transaction, community: str, platform: str, search: str, limit: int
) -> list[WaitingName]:
    """Lists those whose names hold `search`, starting with the names that someone has taken."""
    namesake = players.alias()
    is_taken = exists().where(
        namesake.c.name_key == players.c.name_key, namesake.c.id.startswith(f"{platform}:{BROWSER}")
    )
    query = (
        select(players.c.id, players.c.name, players.c.name_key, members.c.chips)
        .join_from(members, players, players.c.id == members.c.player)
        .where(members.c.community == community, members.c.player.startswith(f"{platform}:?"))
        .order_by(is_taken.desc(), players.c.name_key)
    )
    if search:
        query = query.where(any_holds(search, players.c.name_key))
    return [WaitingName(*row) for row in transaction.rows(query.limit(limit))]
