"""Stores finished rounds and each player's result in them."""

from collections.abc import Sequence
from datetime import datetime
from operator import attrgetter
from typing import Any, NamedTuple

from sqlalchemy import BindParameter, bindparam, func, or_, select

from upcard.engine import PastRound, Result
from upcard.store import bulk
from upcard.store.database import Transaction
from upcard.store.schema import moment, players, results, rounds, stamp


class FinishedRound(NamedTuple):
    community: str
    game: str
    number: int | None
    ended_at: int
    data: str
    awaits_study: bool | None
    round_key: int | None
    results: Sequence[Result]
    place: str | None = None


class RoundMark(bulk.KeyedRow, frozen=True):
    id: int
    community: str
    awaits_study: bool | None


class ResultOwner(bulk.KeyedRow, frozen=True):
    round_id: int
    position: int
    community: str
    player: str | None


_ROUND_FIELDS = tuple(name for name in FinishedRound._fields if name != "results")
_ROUND_COLUMNS = ("id", *_ROUND_FIELDS)
_round_row = attrgetter(*_ROUND_FIELDS)
_RESULT_COLUMNS = tuple(results.columns.keys())
_NUMBERING_LOCK = 0x7570_6E6F
_ROUNDS = select(rounds.c.id, rounds.c.game, rounds.c.number, rounds.c.ended_at, rounds.c.data)
_HERE = rounds.c.community == bindparam("community")
_GAME = rounds.c.game == bindparam("game")
_IDS: BindParameter[Any] = bindparam("ids", expanding=True)
_BY_ID = _ROUNDS.where(rounds.c.id == bindparam("id"))
_BY_NUMBER = _ROUNDS.where(_HERE, _GAME, rounds.c.number == bindparam("number"))
_RECENT = (
    _ROUNDS.where(_HERE, _GAME)
    .order_by(rounds.c.id.desc())
    .limit(bindparam("limit"))
    .offset(bindparam("skip"))
)
_LAST_PLAYED = select(func.max(results.c.round_id)).where(
    results.c.player == players.c.id,
    results.c.community == bindparam("community"),
    results.c.game == bindparam("game"),
)
_LAST_OF_EACH_ACCOUNT = select(_LAST_PLAYED.scalar_subquery(), players.c.id).where(
    or_(players.c.id == bindparam("player"), players.c.linked_to == bindparam("player"))
)
_LAST_NUMBER = select(func.max(rounds.c.number)).where(_GAME, rounds.c.number.is_not(None))

_AWAITING = rounds.c.awaits_study.is_not(None)
_LEFT_OVER = select(rounds.c.community).where(_AWAITING).distinct()
_UNANALYSED = (
    _ROUNDS.add_columns(rounds.c.community)
    .where(rounds.c.community.in_(_IDS), _AWAITING)
    .order_by(rounds.c.community, rounds.c.id)
    .limit(bindparam("limit"))
)


def add(transaction: Transaction, finished: Sequence[FinishedRound]) -> None:
    if not finished:
        return
    numbered = list(zip(bulk.new_ids(transaction, rounds, len(finished)), finished, strict=True))
    played = [(id, *_round_row(each)) for id, each in numbered]
    bulk.insert(transaction, rounds, _ROUND_COLUMNS, played, numbered=True)
    rows = [
        (id, place, *each[:2], r.player, r.score, r.win_points, r.net_halves, r.trace)
        for id, each in numbered
        for place, r in enumerate(each.results)
    ]
    bulk.insert(transaction, results, _RESULT_COLUMNS, rows, numbered=True)


def results_of(transaction: Transaction, round_ids: Sequence[int]) -> dict[int, list[Result]]:
    wanted = [*zip({*round_ids})]
    rows = bulk.get(transaction, results, _RESULT_COLUMNS, ("round_id",), wanted)
    found: dict[int, list[Result]] = {round_id: [] for round_id in round_ids}
    for row in sorted(rows):
        found[row[0]].append(Result(*row[4:]))
    return found


def _whole(transaction: Transaction, rows: Sequence[Any]) -> list[PastRound]:
    found = results_of(transaction, [row[0] for row in rows])
    return [
        PastRound(round_id, game, number, moment(ended_at), data, found[round_id])
        for round_id, game, number, ended_at, data in rows
    ]


def by_id(transaction: Transaction, round_id: int) -> PastRound | None:
    return next(iter(_whole(transaction, transaction.rows(_BY_ID, id=round_id))), None)


def by_number(transaction: Transaction, community: str, game: str, number: int) -> PastRound | None:
    rows = transaction.rows(_BY_NUMBER, community=community, game=game, number=number)
    return next(iter(_whole(transaction, rows)), None)


def last_of(transaction: Transaction, community: str, game: str, player: str) -> PastRound | None:
    """Finds the latest round of any of the player's accounts, with their `position` in it."""
    rows = transaction.rows(_LAST_OF_EACH_ACCOUNT, community=community, game=game, player=player)
    played = [(round_id, account == player, account) for round_id, account in rows if round_id]
    if not played:
        return None
    round_id, _, account = max(played)
    if past := by_id(transaction, round_id):
        past.position = [result.player for result in past.results].index(account)
    return past


def recent(
    transaction: Transaction, community: str, game: str, skip: int, limit: int
) -> list[PastRound]:
    rows = transaction.rows(_RECENT, community=community, game=game, skip=skip, limit=limit)
    return _whole(transaction, rows)


def count_played(transaction: Transaction, community: str, player: str, at_most: int) -> int:
    theirs = select(results.c.round_id).where(
        results.c.player == player, results.c.community == community
    )
    return int(
        transaction.value(select(func.count()).select_from(theirs.limit(at_most).subquery()))
    )


def next_number(transaction: Transaction, game: str) -> int:
    """Returns the next round's number in this game, which is one above the highest stored."""
    if not transaction.is_sqlite:  # numbers span communities, so no community's lock covers them
        transaction.value(select(func.pg_advisory_xact_lock(_NUMBERING_LOCK)))
    return (transaction.value(_LAST_NUMBER, game=game) or 0) + 1


def communities_to_analyse(transaction: Transaction, before: datetime | None = None) -> list[str]:
    query = _LEFT_OVER.where(rounds.c.ended_at < stamp(before)) if before else _LEFT_OVER
    return [row[0] for row in transaction.rows(query)]


def unanalysed(
    transaction: Transaction, communities: Sequence[str], limit: int
) -> list[tuple[str, PastRound]]:
    """Returns rounds that the coach has yet to grade, each with its community."""
    rows = transaction.rows(_UNANALYSED, ids=communities, limit=limit)
    whole = _whole(transaction, [row[:-1] for row in rows])
    return [(row[-1], past) for row, past in zip(rows, whole, strict=True)]


def mark_analysed(transaction: Transaction, round_ids: Sequence[int]) -> None:
    bulk.clear(transaction, rounds, "awaits_study", [*zip(round_ids)])
