"""Reads the finished rounds that one player had a part in."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import select

from upcard.store.database import Transaction
from upcard.store.joining import accounts_of
from upcard.store.schema import results, rounds


class Played(NamedTuple):
    round: int
    game: str
    ended_at: int
    score: int
    win_points: int | None
    net_halves: int


def latest(
    transaction: Transaction,
    community: str,
    player: str,
    games: Iterable[str],
    limit: int,
    before: int | None = None,
) -> list[Played]:
    """Returns a player's rounds, the newest first, of those with an id below `before`."""
    row = results.c
    query = (
        select(row.round_id, row.game, rounds.c.ended_at, row.score, row.win_points, row.net_halves)
        .join_from(results, rounds, rounds.c.id == row.round_id)
        .where(row.community == community, *([row.round_id < before] if before else []))
        .order_by(row.round_id.desc())
        .limit(limit)
    )
    accounts = accounts_of(transaction, player)
    # An account and a game at a time, so that the index gives the order.
    found = [
        Played(*each)
        for game in games
        for account in accounts
        for each in transaction.rows(query.where(row.player == account, row.game == game))
    ]
    return sorted(found, key=lambda each: -each.round)[:limit]


def place_in(
    transaction: Transaction, community: str, round_id: int, player: str | None
) -> int | None:
    """Finds this player's place in its results; with None, the first known player's from here."""
    row = results.c
    query = select(row.position).where(row.round_id == round_id, row.community == community)
    if player:
        query = query.where(row.player.in_(accounts_of(transaction, player)))
    found = transaction.row(query.order_by(row.player.is_(None), row.position).limit(1))
    return found[0] if found else None
