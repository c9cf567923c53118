"""Reads the rounds from which a player's tallies are counted."""

from collections.abc import Iterator

from sqlalchemy import select, tuple_

from upcard.engine import Result
from upcard.store.database import Transaction
from upcard.store.joining import accounts_of
from upcard.store.schema import results, rounds

_ROUNDS_AT_ONCE = 1000


def played_by(
    transaction: Transaction, community: str, game: str, player: str
) -> Iterator[tuple[str, int, Result]]:
    """Yields each round's data, with the player's place in it and result, the oldest first."""
    row, accounts = results.c, accounts_of(transaction, player)
    query = (
        select(row.round_id, rounds.c.data, row.position, row.score, row.win_points, row.net_halves)
        .join_from(results, rounds, rounds.c.id == row.round_id)
        .where(row.player.in_(accounts), row.community == community, row.game == game)
        .order_by(row.round_id, row.position)  # two accounts may have met before they were linked
        .limit(_ROUNDS_AT_ONCE)
    )
    after = (0, 0)
    while found := transaction.rows(query.where(tuple_(row.round_id, row.position) > after)):
        for _, data, place, *figures in found:
            yield data, place, Result(player, *figures)
        after = (found[-1].round_id, found[-1].position)
