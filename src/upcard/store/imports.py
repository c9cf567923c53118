"""Reads and writes a whole community at once, so that an import holds its lock briefly."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from operator import itemgetter
from typing import Any, TypeVar

from sqlalchemy import Column, MetaData, Table, Text, bindparam, select

from upcard.store import bulk, people
from upcard.store.bulk import Row
from upcard.store.database import Transaction
from upcard.store.schema import facts, ledger, members, notes, players, results, rounds

T = TypeVar("T")

_ROWS_A_STATEMENT = 2_000
_PLACE = bindparam("place", type_=Text)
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
_TAKEOVERS = Table(
    "takeovers",
    MetaData(),
    Column("waiting", Text, primary_key=True),
    Column("who", Text),
    prefixes=["TEMPORARY"],
)
_POINTS = ("win_points", "net_halves")


@dataclass
class Changes:
    """What an import will write. A dry run works these out and drops them."""

    new_players: list[Row] = field(default_factory=list)
    takeovers: list[tuple[str, str]] = field(default_factory=list)  # waiting id, real id
    members: list[Row] = field(default_factory=list)  # new or changed
    global_gains: list[Row] = field(default_factory=list)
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
    bulk.put(transaction, players, sorted(changes.new_players, key=itemgetter("id")))
    if changes.takeovers:
        _take_over(transaction, changes.takeovers)
    holders = sorted(changes.members, key=itemgetter("player"))
    bulk.put(transaction, members, holders, replacing=("chips", "opening_chips", *_POINTS))
    # Added, since other communities raise these totals without our lock.
    gains = sorted(changes.global_gains, key=itemgetter("id"))
    bulk.put(transaction, players, gains, adding=_POINTS)
    bulk.put(transaction, ledger, changes.ledger)
    bulk.put(transaction, notes, changes.notes, replacing=("score", "data"))
    bulk.put(transaction, facts, changes.facts)
    if changes.rounds:
        first = changes.rounds[0][0]
        bulk.put(transaction, rounds, [row for row, _ in changes.rounds])
        found = transaction.rows(_ROUND_IDS, game=first["game"], first=first["number"])
        ids = {row.number: row.id for row in found}
        scores = [
            {"round_id": ids[row["number"]], **result}
            for row, its_results in changes.rounds
            for result in its_results
        ]
        bulk.put(transaction, results, scores)


def _take_over(transaction: Transaction, pairs: Sequence[tuple[str, str]]) -> None:
    _TAKEOVERS.create(transaction.connection)
    bulk.put(transaction, _TAKEOVERS, [{"waiting": old, "who": new} for old, new in pairs])
    for statement in people.taking_over(_TAKEOVERS.c.waiting, _TAKEOVERS.c.who):
        transaction.run(statement)
    _TAKEOVERS.drop(transaction.connection)


def _batches(items: Sequence[T]) -> Iterator[Sequence[T]]:
    for start in range(0, len(items), _ROWS_A_STATEMENT):
        yield items[start : start + _ROWS_A_STATEMENT]
