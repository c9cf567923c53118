"""Defines the rows that actions read and change, and the one function that writes them."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import astuple

from upcard.engine.news import News
from upcard.store import bulk, history, ledger_rows, schema
from upcard.store.audit import AuditRow
from upcard.store.bulk import KeyedRow
from upcard.store.database import Transaction
from upcard.store.history import FinishedRound
from upcard.store.ledger_rows import LedgerRow
from upcard.store.log import Entry
from upcard.store.tables import TableRow


class Community(KeyedRow, frozen=True):
    id: str
    title: str | None = None
    settings: str = "{}"
    messages: str = "{}"
    live: bool = True
    payday: int | None = None
    settings_version: int | None = None
    joined_to: str | None = None
    keeps_news: bool | None = None


class Channel(KeyedRow, frozen=True):
    id: str
    community: str
    overlay_token: str
    overlay_digest: str
    active_at: int
    title: str | None = None
    last_event: int = 0
    delivered: int = 0
    lines_heard: int = 0
    watched_at: int | None = None
    home: str | None = None
    shares: str | None = None
    reachable_at: int | None = None


class Player(KeyedRow, frozen=True):
    id: str
    platform: str
    name: str | None
    name_key: str | None
    hidden: bool = False
    linked_to: str | None = None
    name_shown: bool | None = None


class Member(KeyedRow, frozen=True):
    player: str
    community: str
    nickname: str | None = None
    nickname_key: str | None = None
    chips: int | None = None
    win_points: int | None = None
    net_halves: int = 0
    chatted: bool = False
    active_at: int | None = None
    talker: bool | None = None
    bot: bool | None = None
    unreached: bool | None = None
    blocked_until: int | None = None
    block_told: bool | None = None
    account: str | None = None
    home: str | None = None
    emptied: bool | None = None
    aside: int | None = None
    outfit: str | None = None

    @property
    def key(self) -> tuple[str, str]:
        return self.player, self.community


class Seat(KeyedRow, frozen=True):
    player: str
    channel: str
    game: str
    table_id: str


class GameDataRow(KeyedRow, frozen=True):
    player: str
    community: str
    board: str
    score: float | None
    data: str


class Timer(KeyedRow, frozen=True):
    community: str
    name: str
    channel: str
    due_at: int
    data: str


class RequestRow(KeyedRow, frozen=True):
    channel: str
    id: str
    at: int


class NewsRow(NamedTuple):
    community: str
    channel: str
    at: int
    news: News


Key = tuple[Any, ...]


class Changes(Struct):
    """Holds what is to be written: whole rows by key, where None deletes, and rows to append."""

    communities: dict[Key, Community] = {}
    channels: dict[Key, Channel] = {}
    players: dict[Key, Player] = {}
    members: dict[Key, Member] = {}
    tables: dict[Key, TableRow | None] = {}
    seats: dict[Key, Seat | None] = {}
    game_data: dict[Key, GameDataRow | None] = {}
    timers: dict[Key, Timer | None] = {}
    requests: dict[Key, RequestRow] = {}
    ledger: list[LedgerRow] = []
    events: list[Entry] = []
    rounds: list[FinishedRound] = []
    analysed: list[int] = []  # rounds, by id
    audit: list[AuditRow] = []
    news: list[NewsRow] = []  # written by `Feature.store_news`, not by `write`
    global_points: list[tuple[str, int, int]] = []  # an account's gains


def write(transaction: Transaction, changes: Changes) -> None:
    """Writes the changes. The caller must hold the locks of their communities."""
    _name_players(transaction, changes)
    # A table that gives up its slot goes before the one that takes it.
    bulk.delete(transaction, schema.tables, [k for k, row in changes.tables.items() if not row])
    in_order = sorted(filter(None, changes.tables.values()), key=lambda row: bool(row.slot))
    with bulk.together(transaction):
        _save(transaction, schema.communities, changes.communities)
        _save(transaction, schema.channels, changes.channels)
        _add_global_points(transaction, changes)
        _save(transaction, schema.members, changes.members)
        _save(transaction, schema.tables, {(row.id,): row for row in in_order})
        _save(transaction, schema.seats, changes.seats)
        _save(transaction, schema.notes, changes.game_data)
        _save(transaction, schema.timers, changes.timers)
        requests = list(map(astuple, changes.requests.values()))
        bulk.insert(transaction, schema.requests, RequestRow.__struct_fields__, requests)
        ledger_rows.add(transaction, changes.ledger)
        bulk.insert(transaction, schema.events, Entry._fields, changes.events)
        bulk.insert(transaction, schema.audit, AuditRow._fields, changes.audit)
        history.add(transaction, changes.rounds)
        history.mark_analysed(transaction, changes.analysed)


# These have writers of their own, and naming an indexed column would rewrite its index.
_LEFT_ALONE = {
    "overlay_token",
    "overlay_digest",
    "message",
    "shares",
    "id",
    "player",
    "community",
    "board",
}


def _save(transaction: Transaction, table: Any, rows: Mapping[Key, KeyedRow | None]) -> None:
    bulk.delete(transaction, table, [key for key, row in rows.items() if row is None])
    if kept := list(filter(None, rows.values())):
        columns = kept[0].__struct_fields__
        changing = tuple(name for name in columns if name not in _LEFT_ALONE)
        bulk.insert(transaction, table, columns, list(map(astuple, kept)), replacing=changing)


def _name_players(transaction: Transaction, changes: Changes) -> None:
    """Writes the players' rows. They go in id order, as no community's lock covers them."""
    columns = (*Player.__struct_fields__, "net_halves")
    named = [(*astuple(changes.players[key]), 0) for key in sorted(changes.players)]
    bulk.insert(
        transaction,
        schema.players,
        columns,
        named,
        replacing=("name", "name_key", "hidden", "name_shown"),
    )


def _add_global_points(transaction: Transaction, changes: Changes) -> None:
    gains: dict[str, tuple[int, int]] = {}
    for account, won, net in changes.global_points:
        points, halves = gains.get(account, (0, 0))
        gains[account] = (points + won, halves + net)
    totals = ("win_points", "net_halves")
    added = [(player, "", False, *gain) for player, gain in sorted(gains.items())]
    required = ("id", "platform", "hidden")
    bulk.insert(transaction, schema.players, (*required, *totals), added, adding=totals)
