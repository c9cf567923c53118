"""Finds which players of the global ranking a community may see by name."""

from collections.abc import Sequence

from sqlalchemy import (
    bindparam,
    exists,
    func,
    or_,
    select,
)

from upcard.store.database import Transaction
from upcard.store.schema import members, players, results

_PLAYER = func.coalesce(players.c.linked_to, players.c.id)


_NAMED = select(players.c.id).where(
    players.c.id.in_(bindparam("accounts", expanding=True)),
    or_(
        players.c.name_shown,
        exists().where(results.c.player == _PLAYER, results.c.community == bindparam("here")),
        exists().where(  # imported points have no results
            members.c.player == _PLAYER,
            members.c.community == bindparam("here"),
            members.c.win_points.is_not(None),
        ),
    ),
)


def named_in(transaction: Transaction, community: str, accounts: Sequence[str]) -> set[str]:
    """Returns those who have finished a game in the community, or chose to be named everywhere."""
    return {row[0] for row in transaction.rows(_NAMED, here=community, accounts=accounts)}
