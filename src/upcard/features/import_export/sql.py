"""Reads and writes many of a community's members at once, for imports and their undoing."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from operator import itemgetter
from typing import Any, NamedTuple

from sqlalchemy import (
    Column,
    MetaData,
    Table,
    Text,
    bindparam,
    delete,
    exists,
    func,
    select,
    update,
)

from upcard.store import bulk, ledger_rows, people
from upcard.store.bulk import Row
from upcard.store.database import Transaction
from upcard.store.ledger_rows import LedgerRow
from upcard.store.people import BROWSER
from upcard.store.row_rules import Takeover
from upcard.store.schema import facts, ledger, members, notes, players, results, rounds
from upcard.store.searching import any_holds

_IMPORT_LOCK = 0x7570_696D
_POINTS = ("win_points", "net_halves")


class Holdings(NamedTuple):
    """The columns of a member that an import can change."""

    chips: int | None
    win_points: int | None
    net_halves: int


HOLDINGS = Holdings._fields

_ROSTER = (
    select(
        members.c.player, players.c.name, players.c.name_key, members.c.home, *members.c[HOLDINGS]
    )
    .join_from(members, players, players.c.id == members.c.player)
    .where(members.c.community == bindparam("place", type_=Text))
)
_SCORED = (
    select(notes.c.player, notes.c.data)
    .where(notes.c.community == bindparam("place"), notes.c.board == bindparam("name"))
    .where(notes.c.score == bindparam("wanted"))
    .limit(bindparam("limit"))
)
_TAKEOVERS = Table(
    "takeovers",
    MetaData(),
    Column("waiting", Text),  # with no index, so that it is read first and leads to the others
    Column("who", Text),
    Column("account", Text),
    prefixes=["TEMPORARY"],
)


@dataclass
class Changes:
    """What one transaction of an import will write. A dry run works these out and drops them."""

    new_players: list[Row] = field(default_factory=list)
    takeovers: list[tuple[str, str, str]] = field(default_factory=list)  # waiting, player, account
    members: list[Row] = field(default_factory=list)  # new or changed
    global_gains: list[Row] = field(default_factory=list)
    ledger: list[LedgerRow] = field(default_factory=list)
    notes: list[Row] = field(default_factory=list)
    rounds: list[tuple[Row, list[Row]]] = field(default_factory=list)  # each with its results
    facts: list[Row] = field(default_factory=list)

    def note(self, player: str, scope: str, board: str, data: str, score: float | None) -> None:
        key = {"player": player, "community": scope, "board": board}
        self.notes.append(key | {"score": score, "data": data})


@dataclass
class Removals:
    """What undoing an import deletes, by primary key."""

    members: list[tuple[str, str]] = field(default_factory=list)
    players: list[tuple[str]] = field(default_factory=list)
    notes: list[tuple[str, str, str]] = field(default_factory=list)
    facts: list[tuple[str]] = field(default_factory=list)
    rounds: list[int] = field(default_factory=list)
    unranked: list[str] = field(default_factory=list)  # out of the global ranking, if back at 0


def lock(transaction: Transaction) -> None:
    """Scores span communities, so no community's lock keeps two imports apart."""
    if not transaction.is_sqlite:
        transaction.run(select(func.pg_advisory_xact_lock(_IMPORT_LOCK)))


def roster(transaction: Transaction, community: str) -> Sequence[Any]:
    return transaction.rows(_ROSTER, place=community)


def players_by(transaction: Transaction, column: str, values: Iterable[str]) -> Sequence[Any]:
    """`column` is id or name_key."""
    shown = ("id", "name", "name_key", "win_points", "linked_to")
    return bulk.get(transaction, players, shown, (column,), [(value,) for value in values])


def linked_to(transaction: Transaction, ids: Iterable[str]) -> Sequence[Any]:
    """Returns rows of account and player, for these players' further accounts."""
    wanted = [(player,) for player in ids]
    return bulk.get(transaction, players, ("id", "linked_to"), ("linked_to",), wanted)


def members_among(transaction: Transaction, community: str, ids: Iterable[str]) -> Sequence[Any]:
    shown = ("player", *HOLDINGS, "active_at", "blocked_until", "emptied")
    wanted = [(player, community) for player in ids]
    return bulk.get(transaction, members, shown, ("player", "community"), wanted)


def nicknamed(transaction: Transaction, community: str, keys: Iterable[str]) -> Sequence[Any]:
    """Rows of player and nickname key."""
    by, wanted = ("community", "nickname_key"), [(community, key) for key in keys]
    return bulk.get(transaction, members, ("player", "nickname_key"), by, wanted)


def never_seen(transaction: Transaction, community: str, among: Iterable[Any]) -> set[str]:
    """Returns the players, of rows from `members_among`, whom nothing but imports has touched."""
    quiet = {each.player for each in among if (each.active_at, each.blocked_until) == (None, None)}
    wanted = [(player, community) for player in quiet]
    rows = bulk.get(transaction, ledger, ("player", "reason"), ("player", "community"), wanted)
    return quiet - {player for player, reason in rows if reason not in ("import", "undoImport")}


def board(transaction: Transaction, scope: str, name: str, ids: Iterable[str]) -> dict[str, str]:
    by, wanted = ("player", "community", "board"), [(player, scope, name) for player in ids]
    return {row[0]: row[1] for row in bulk.get(transaction, notes, ("player", "data"), by, wanted)}


def scored(
    transaction: Transaction, scope: str, name: str, score: int, limit: int
) -> dict[str, str]:
    """Some of a board's notes that have this score."""
    rows = transaction.rows(_SCORED, place=scope, name=name, wanted=score, limit=limit)
    return {row.player: row.data for row in rows}


def known_facts(transaction: Transaction, names: Collection[str]) -> set[str]:
    wanted = [(name,) for name in names]
    return {row[0] for row in bulk.get(transaction, facts, ("name",), ("name",), wanted)}


def facts_starting(
    transaction: Transaction, name: str, value: str = "", limit: int | None = None
) -> dict[str, str]:
    starts = (facts.c.name.startswith(name), facts.c.value.startswith(value))
    return {row[0]: row[1] for row in transaction.rows(select(facts).where(*starts).limit(limit))}


def write(transaction: Transaction, changes: Changes) -> None:
    if new := sorted(changes.new_players, key=itemgetter("id")):
        # One may have appeared meanwhile in another community, which we have not locked.
        values = [tuple(row.values()) for row in new]
        bulk.insert(transaction, players, tuple(new[0]), values, keeping=True)
    if changes.takeovers:
        _take_over(transaction, changes.takeovers)
    bulk.put(transaction, members, changes.members, replacing=(*HOLDINGS, "talker"))
    # Added, since other communities raise these totals without our lock.
    gains = sorted(changes.global_gains, key=itemgetter("id"))
    bulk.put(transaction, players, gains, adding=_POINTS)
    ledger_rows.add(transaction, changes.ledger)
    bulk.put(transaction, notes, changes.notes, replacing=("score", "data"))
    bulk.put(transaction, facts, changes.facts)
    if changes.rounds:
        bulk.put(transaction, rounds, [row for row, _ in changes.rounds])
        game, numbers = changes.rounds[0][0]["game"], [row["number"] for row, _ in changes.rounds]
        query = select(rounds.c.number, rounds.c.id).where(rounds.c.game == game)
        ids = dict(map(tuple, transaction.rows(query.where(rounds.c.number.in_(numbers)))))
        scores = [
            {"round_id": ids[row["number"]], **result}
            for row, its_results in changes.rounds
            for result in its_results
        ]
        bulk.put(transaction, results, scores)


def remove(transaction: Transaction, removals: Removals) -> None:
    bulk.delete(transaction, members, removals.members)
    bulk.delete(transaction, players, removals.players)
    bulk.delete(transaction, notes, removals.notes)
    bulk.delete(transaction, facts, removals.facts)
    if removals.rounds:
        transaction.run(delete(results).where(results.c.round_id.in_(removals.rounds)))
        transaction.run(delete(rounds).where(rounds.c.id.in_(removals.rounds)))
    if removals.unranked:
        at_zero = update(players).where(players.c.win_points == 0, players.c.net_halves == 0)
        transaction.run(at_zero.where(players.c.id.in_(removals.unranked)).values(win_points=None))


def _take_over(transaction: Transaction, takeovers: Sequence[tuple[str, str, str]]) -> None:
    _TAKEOVERS.create(transaction.connection)
    bulk.insert(transaction, _TAKEOVERS, tuple(_TAKEOVERS.c.keys()), takeovers)
    transaction.connection.exec_driver_sql(f"ANALYZE {_TAKEOVERS}")
    transaction.plan_without("hashjoin", "mergejoin")  # or each batch would read whole tables
    people.take_over(transaction, Takeover(*_TAKEOVERS.c))
    _TAKEOVERS.drop(transaction.connection)


def chips_aside(transaction: Transaction, community: str) -> dict[str, int]:
    """Returns the chips that each player has from before the community's bank."""
    held = (members.c.community == community, members.c.aside > 0)
    rows = transaction.rows(select(members.c.player, members.c.aside).where(*held))
    return {row.player: row.aside for row in rows}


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
