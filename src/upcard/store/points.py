"""Reads the running totals of Win Points, so that a ranking never reads the history."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import (
    Column,
    ColumnElement,
    Table,
    and_,
    bindparam,
    false,
    select,
    true,
)

from upcard.store.database import Transaction
from upcard.store.ranked_players import count_ranked, ranked_in
from upcard.store.schema import members, players


class Rank(NamedTuple):
    place: int
    win_points: int
    net_halves: int


class Ranking:
    """Ranks a community's members, or a platform's players, by their Win Points."""

    def __init__(
        self,
        table: Table,
        player: Column[Any],
        scope: Column[Any],
        shown: ColumnElement[bool],
        community: ColumnElement[str],
    ) -> None:
        points, net = table.c.win_points, table.c.net_halves
        own = and_(scope == bindparam("scope"), player == bindparam("who"))
        ranked = and_(scope == bindparam("scope"), shown)
        self._top = (
            select(player, points, net)
            .where(ranked, points.is_not(None), ranked_in(community, player))
            .order_by(points.desc(), net.desc(), player.desc())
            .limit(bindparam("limit"))
        )
        self._own = select(points, net).where(own, points.is_not(None))
        self._ahead = count_ranked(player, community, ranked, points > bindparam("points"))

    def top(
        self, transaction: Transaction, scope: str, limit: int, here: str = ""
    ) -> Sequence[Any]:
        """Returns rows of player, Win Points and net halves, without whoever is blocked `here`."""
        return transaction.rows(self._top, scope=scope, here=here, limit=limit)

    def totals(self, transaction: Transaction, scope: str, who: str) -> tuple[int, int] | None:
        """Returns Win Points and net halves, or None for someone who has finished no hand."""
        own = transaction.row(self._own, scope=scope, who=who)
        return (own[0], own[1]) if own else None

    def place(self, transaction: Transaction, scope: str, who: str, here: str = "") -> Rank | None:
        """Returns a player's place and totals. Equal Win Points share a place."""
        own = self.totals(transaction, scope, who)
        if own is None:
            return None
        return Rank(transaction.value(self._ahead, scope=scope, here=here, points=own[0]) + 1, *own)


def net(halves: int) -> float:
    """Turns halves into bets: a whole number where it can be, so that 1 is not shown as 1.0."""
    return halves / 2 if halves % 2 else halves // 2


COMMUNITY = Ranking(members, members.c.player, members.c.community, true(), bindparam("scope"))
GLOBAL = Ranking(
    players, players.c.id, players.c.platform, players.c.hidden == false(), bindparam("here")
)
