"""Reads and writes a whole community at once, so that an import holds its lock briefly."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from sqlalchemy import Table, bindparam, delete, func, select, update

from upcard.store import people
from upcard.store.database import Transaction
from upcard.store.schema import facts, ledger, members, notes, players, results, rounds

T = TypeVar("T")
Row = dict[str, Any]

_ROWS_A_STATEMENT = 500
_WHO, _PLACE = bindparam("who"), bindparam("place")
_ROSTER = (
    select(
        members.c.player,
        players.c.name,
        players.c.name_key,
        members.c.nickname_key,
        members.c.chips,
        members.c.opening_chips,
        members.c.win_points,
        members.c.net_halves,
    )
    .join_from(members, players, players.c.id == members.c.player)
    .where(members.c.community == _PLACE)
)
_NAMES = select(players.c.id, players.c.name).where(
    players.c.id.in_(bindparam("ids", expanding=True))
)
_BOARD = select(notes.c.player, notes.c.data).where(
    notes.c.community == _PLACE, notes.c.board == bindparam("name")
)
_FACTS = select(facts.c.name).where(facts.c.name.in_(bindparam("names", expanding=True)))
_ROUND_IDS = select(rounds.c.number, rounds.c.id).where(
    rounds.c.game == bindparam("game"), rounds.c.number >= bindparam("first")
)
_UPDATE_MEMBER = update(members).where(members.c.player == _WHO, members.c.community == _PLACE)
# Relative, since other communities add to these totals without our lock.
_ADD_TO_PLAYER = (
    update(players)
    .where(players.c.id == _WHO)
    .values(
        win_points=func.coalesce(players.c.win_points, 0) + bindparam("points"),
        net_halves=players.c.net_halves + bindparam("halves"),
    )
)
_DROP_NOTE = delete(notes).where(
    notes.c.player == bindparam("player"),
    notes.c.community == bindparam("community"),
    notes.c.board == bindparam("board"),
)


@dataclass
class Changes:
    """What an import will write. A dry run works these out and drops them."""

    new_players: list[Row] = field(default_factory=list)
    takeovers: list[tuple[str, str]] = field(default_factory=list)  # waiting id, real id
    new_members: list[Row] = field(default_factory=list)
    changed_members: list[Row] = field(default_factory=list)
    global_points: list[Row] = field(default_factory=list)
    ledger: list[Row] = field(default_factory=list)
    notes: list[Row] = field(default_factory=list)
    rounds: list[tuple[Row, list[Row]]] = field(default_factory=list)  # of one game, with results
    facts: list[Row] = field(default_factory=list)


def roster(transaction: Transaction, community: str) -> Sequence[Any]:
    return transaction.rows(_ROSTER, place=community)


def names_of(transaction: Transaction, ids: Sequence[str]) -> dict[str, str | None]:
    """Holds only the players who exist."""
    found = (row for some in _batches(ids) for row in transaction.rows(_NAMES, ids=some))
    return {row.id: row.name for row in found}


def board(transaction: Transaction, community: str, name: str) -> dict[str, str]:
    return {row.player: row.data for row in transaction.rows(_BOARD, place=community, name=name)}


def known_facts(transaction: Transaction, names: Sequence[str]) -> set[str]:
    return {row.name for some in _batches(names) for row in transaction.rows(_FACTS, names=some)}


def write(transaction: Transaction, changes: Changes) -> None:
    _insert(transaction, players, changes.new_players)
    people.take_over(transaction, changes.takeovers)
    _insert(transaction, members, changes.new_members)
    transaction.run_many(_UPDATE_MEMBER, changes.changed_members)
    transaction.run_many(_ADD_TO_PLAYER, sorted(changes.global_points, key=lambda row: row["who"]))
    _insert(transaction, ledger, changes.ledger)
    transaction.run_many(_DROP_NOTE, changes.notes)
    _insert(transaction, notes, changes.notes)
    _insert(transaction, facts, changes.facts)
    if changes.rounds:
        first = changes.rounds[0][0]
        _insert(transaction, rounds, [row for row, _ in changes.rounds])
        found = transaction.rows(_ROUND_IDS, game=first["game"], first=first["number"])
        ids = {row.number: row.id for row in found}
        scores = [
            {"round_id": ids[row["number"]], **result}
            for row, its_results in changes.rounds
            for result in its_results
        ]
        _insert(transaction, results, scores)


def _insert(transaction: Transaction, table: Table, rows: Sequence[Row]) -> None:
    transaction.run_many(table.insert(), rows)


def _batches(items: Sequence[T]) -> Iterator[Sequence[T]]:
    for start in range(0, len(items), _ROWS_A_STATEMENT):
        yield items[start : start + _ROWS_A_STATEMENT]
