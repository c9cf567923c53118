"""Reads what games remember between tables, on named boards that can be ranked."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import and_, bindparam, select

from upcard.store.database import Transaction
from upcard.store.ranked_players import count_ranked, ranked_in
from upcard.store.schema import notes

_BOARD = and_(notes.c.community == bindparam("place"), notes.c.board == bindparam("name"))
_OWN = and_(_BOARD, notes.c.player == bindparam("who"))
_GET = select(notes.c.data).where(_OWN)
_SCORED = (
    select(notes.c.player, notes.c.data)
    .where(_BOARD, notes.c.score.is_not(None))
    .order_by(notes.c.score.desc(), notes.c.player.desc())
)
_RANKED = ranked_in(notes.c.community, notes.c.player)
_LEADERS = _SCORED.where(_RANKED).limit(bindparam("limit"))
_AHEAD = count_ranked(
    notes.c.player, bindparam("place"), _BOARD, notes.c.score > bindparam("score")
)


def get(transaction: Transaction, community: str, board: str, player: str) -> str | None:
    data: str | None = transaction.value(_GET, place=community, name=board, who=player)
    return data


def leaders(transaction: Transaction, community: str, board: str, limit: int) -> Sequence[Any]:
    return transaction.rows(_LEADERS, place=community, name=board, limit=limit)


def whole_board(transaction: Transaction, community: str, board: str) -> Sequence[Any]:
    return transaction.rows(_SCORED, place=community, name=board)


def place(transaction: Transaction, community: str, board: str, score: float) -> int:
    return int(transaction.value(_AHEAD, place=community, name=board, score=score)) + 1
