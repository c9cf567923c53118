"""Running totals of Win Points, so that a ranking never reads the history."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import (
    Column,
    ColumnElement,
    Table,
    and_,
    bindparam,
    exists,
    false,
    func,
    or_,
    select,
)

from upcard.store.database import Transaction
from upcard.store.people import IN_GOOD_STANDING, ranked_in
from upcard.store.schema import members, players, results


class Rank(NamedTuple):
    place: int
    win_points: int
    net_halves: int


class Ranking:
    """Totals within a scope: a community's members, or a platform's players."""

    def __init__(
        self, table: Table, player: Column[Any], scope: Column[Any], listed: ColumnElement[bool]
    ) -> None:
        points, net = table.c.win_points, table.c.net_halves
        own = and_(scope == bindparam("scope"), player == bindparam("who"))
        ranked = and_(scope == bindparam("scope"), listed)
        self._top = (
            select(player, points, net)
            .where(ranked, points.is_not(None))
            .order_by(points.desc(), net.desc(), player.desc())
            .limit(bindparam("limit"))
        )
        self._own = select(points, net).where(own, points.is_not(None))
        self._ahead = select(func.count()).where(ranked, points > bindparam("points"))

    def top(
        self, transaction: Transaction, scope: str, limit: int, here: str = ""
    ) -> Sequence[Any]:
        """Rows of player, Win Points and net halves, without whoever is blocked `here`."""
        return transaction.rows(self._top, scope=scope, here=here, limit=limit)

    def totals(self, transaction: Transaction, scope: str, who: str) -> tuple[int, int] | None:
        """Win Points and net halves; None for someone who has finished no hand."""
        own = transaction.row(self._own, scope=scope, who=who)
        return (own[0], own[1]) if own else None

    def place(self, transaction: Transaction, scope: str, who: str, here: str = "") -> Rank | None:
        own = self.totals(transaction, scope, who)
        if own is None:
            return None
        return Rank(transaction.value(self._ahead, scope=scope, here=here, points=own[0]) + 1, *own)


def named_in(transaction: Transaction, community: str, accounts: Sequence[str]) -> set[str]:
    """Returns those who have finished a game in the community, or chose to be named everywhere."""
    return {row[0] for row in transaction.rows(_NAMED, here=community, accounts=accounts)}


def net(halves: int) -> float:
    """Whole where it can be, so that it prints as 1 and not 1.0."""
    return halves / 2 if halves % 2 else halves // 2


COMMUNITY = Ranking(members, members.c.player, members.c.community, IN_GOOD_STANDING)
GLOBAL = Ranking(
    players,
    players.c.id,
    players.c.platform,
    and_(players.c.hidden == false(), ranked_in(bindparam("here"), players.c.id)),
)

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
