"""Load: one transaction's copy of the rows that a batch of actions reads and changes."""

import json
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import compress
from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, astuple
from sqlalchemy.exc import DBAPIError

from upcard.engine import PastRound
from upcard.engine.platforms import Platform, platform_of
from upcard.engine.settings import Settings
from upcard.runtime.messages import Place, Request, Update
from upcard.runtime.services import Services
from upcard.store import bulk, changes, communities, history, schema, tables
from upcard.store.changes import Changes, Community, Key
from upcard.store.database import Transaction
from upcard.store.rows import Rows
from upcard.store.schema import stamp
from upcard.store.tables import TableRow
from upcard.text.voice import Name, Voice

T = TypeVar("T")
MOST_TAKEN_OVER = 4000  # rows of one SQL table
MOST_TABLES_TAKEN_OVER = 1000  # a snapshot is ten times the size of another row
_ITS_CHANNEL = "\0"  # stands in a board's name for each actor's own
_Actor = tuple[str, str, str]  # player, community, channel
_Board = tuple[str, bool]  # its name, and whether the row is a player's
_Unnamed = tuple[Update, Collection[str], dict[str, Name]]


class Task(Struct, Generic[T]):
    """An action that waits for the writer, with what must be locked and loaded for it."""

    decide: Callable[["Loaded"], T]
    channel: str | None = None
    community: str | None = None  # made if it is new; a known channel's own comes first
    players: Sequence[str] = ()  # accounts
    table: str | None = None
    request: Request | None = None
    rounds: Sequence[PastRound] = ()
    game_data: Sequence[Key] = ()


_Placed = list[tuple[Task[Any], str]]  # each with its community


class Loaded:
    """Reads what `load` did not foresee when it is asked for. `keep` takes an action's changes."""

    def __init__(
        self, transaction: Transaction, services: Services, last: "Loaded | None" = None
    ) -> None:
        """`last` is that of the writer's previous batch, if it was committed."""
        self.transaction = transaction
        self.services = services
        self.now = services.clock()
        self.at = stamp(self.now)
        self.communities = Rows(transaction, schema.communities, Community)
        self.channels = Rows(transaction, schema.channels, changes.Channel)
        self.players = Rows(transaction, schema.players, changes.Player)
        self.members = Rows(transaction, schema.members, changes.Member)
        self.tables = Rows(transaction, schema.tables, TableRow)
        self.seats = Rows(transaction, schema.seats, changes.Seat)
        self.game_data = Rows(transaction, schema.notes, changes.GameDataRow)
        self.timers = Rows(transaction, schema.timers, changes.Timer)
        self.requests = Rows(transaction, schema.requests, changes.RequestRow)
        self.rounds = Rows(transaction, schema.rounds, history.RoundMark)
        self.results = Rows(transaction, schema.results, history.ResultOwner)
        self._actors: list[_Actor] = []
        self._held: set[str] = set()  # the communities that are locked
        self._outlets: dict[str, list[str]] = {}
        self._half_changed = False  # while `run_sql` is at work, and for good if it fails
        self.revision = 0  # rises whenever a community's row, or a channel's community, may change
        self._slots: dict[str, str | None] = {}
        self._boards: set[_Board] = set()  # that actions have asked for
        # Guesses from earlier batches, which save queries. A wrong one only costs another.
        self._homes: dict[str, str] = {}  # by channel: what to lock, and checked once it is locked
        self._seats_before: dict[Key, changes.Seat | None] = {}
        self._boards_before: set[_Board] = set()
        self._version = transaction.version()  # of the database, as far as these rows know it
        if last and self._version == last._version:
            self._take_over(last)
        self._start_changes()
        self._unnamed: list[_Unnamed] = []

    def _take_over(self, last: "Loaded") -> None:
        """On SQLite nothing else has written since, so its rows need not be read again."""
        if self._version is None:
            self._homes = _unless_large(last._homes)
            self._seats_before = _unless_large(last._seats_before)
            self._seats_before |= last.seats.known
            self._boards_before = last._boards if last._actors else last._boards_before
            return
        for name in ("communities", "channels", "players", "members", "seats", "game_data"):
            getattr(self, name).known = _unless_large(getattr(last, name).known)
        self.tables.known = _unless_large(last.tables.known, MOST_TABLES_TAKEN_OVER)

    def _start_changes(self) -> None:
        self._unwritten = Changes()
        self._kept_in = [
            (part.extend, None) if type(part) is list else (part.update, getattr(self, name).known)
            for name, part in asdict(self._unwritten).items()
        ]

    def load(self, tasks: Sequence[Task[Any]]) -> list[bool]:
        """Says of each task whether it can run: not while another process holds its community."""
        self.channels.fetch(
            (t.channel,) for t in tasks if t.channel and not self._homes.get(t.channel)
        )
        likely = [
            self._homes.get(t.channel or "") or self.community_of(t.channel, t.community)
            for t in tasks
        ]
        self._lock_free({*filter(None, likely)})
        self._read_ahead(tasks, likely)
        homes = [self.community_of(task.channel, task.community) for task in tasks]
        for id in {task.channel for task in tasks if task.channel}:
            self._homes[id] = channel.community if (channel := self.channels.get(id)) else ""
        ready = self._held_among(tasks, homes)

        self.fetch_people((self.player_of(id), home) for task, home in ready for id in task.players)
        self._actors = [(self.player_of(who), home, where) for who, home, where in _askers(ready)]
        seats = [
            (who, each, game)
            for who, _, where in self._actors
            for each in {where, self.tables_of(where)}
            for game in self.services.games
        ]
        self.seats.fetch(seats)
        seated = (seat.table_id for key in seats if (seat := self.seats.known[key]))
        self.tables.fetch((id,) for id in (*seated, *(task.table for task, _ in ready)) if id)
        return [home is None or home in self._held for home in homes]

    def _read_ahead(self, tasks: Sequence[Task[Any]], homes: Sequence[str | None]) -> None:
        """Most of what `load` needs, where no account is linked and no channel joined."""
        placed = self._held_among(tasks, homes)
        people = [(id, home) for task, home in placed for id in task.players]
        asked = [(t.channel, t.request.id) for t, _ in placed if t.request and t.channel]
        actors = _askers(placed)
        seats = [(who, where, game) for who, _, where in actors for game in self.services.games]
        seated = (seat.table_id for seat in map(self._seats_before.get, seats) if seat)
        rounds = [past for task, _ in placed for past in task.rounds]
        game_data = [key for task, _ in placed for key in task.game_data]
        if not self.transaction.is_sqlite:  # they may have changed before we had the lock
            self.channels.known.clear()
        Rows.fetch_together(
            {
                self.channels: [(task.channel,) for task in tasks if task.channel],
                self.players: [(id,) for id, _ in people],
                self.members: people,
                self.tables: [(id,) for id in (*seated, *(task.table for task in tasks)) if id],
                self.requests: asked,
                self.seats: seats,
                self.game_data: game_data + _keys_on(self._boards_before, actors),
                self.rounds: [(past.id,) for past in rounds],
                self.results: [(past.id, n) for past in rounds for n in range(len(past.results))],
            }
        )

    def _held_among(self, tasks: Sequence[Task[Any]], homes: Sequence[str | None]) -> _Placed:
        return [(t, id) for t, id in zip(tasks, homes, strict=True) if id and id in self._held]

    def community_of(self, channel: str | None, community: str | None) -> str | None:
        """The one that is locked for a task which names these."""
        if known := channel and self.channels.get(channel):
            return known.community
        return community and self.real_community(community)

    def real_community(self, place: str) -> str:
        """The one that it has been joined to, if any."""
        row = self.communities.get(place)
        return (row and row.joined_to) or place

    def _lock_free(self, wanted: set[str]) -> None:
        new = [id for id in wanted if self.communities.known.get((id,), True) is None]
        communities.add_missing(self.transaction, new)
        if new or not self.transaction.is_sqlite:
            self.communities.known.clear()
        if self.transaction.is_sqlite:  # the whole database is ours already
            self.communities.fetch((id,) for id in wanted)
            self._held |= wanted
            return
        for row in communities.lock_free(self.transaction, wanted):
            self.communities.known[row.id,] = Community(*row)
            self._held.add(row.id)

    def lock(self, ids: Collection[str]) -> None:
        """Waits for further communities, for an action that reaches beyond its own."""
        if wanted := sorted({*ids} - self._held):
            self.run_sql(lambda t: [communities.lock_community(t, id) for id in wanted])
            self._held.update(wanted)

    def player_of(self, account: str) -> str:
        row = self.players.get(account) if account else None
        return (row and row.linked_to) or account

    def tables_of(self, channel: str) -> str:
        """Where its shared tables stand: the channel itself, unless it shares them with others."""
        row = self.channels.get(channel)
        return (row and row.shares) or channel

    def outlets(self, channel: str) -> list[str]:
        """Every channel that shows its shared tables."""
        group = self.tables_of(channel)
        if group != channel and group not in self._outlets:
            self._outlets[group] = [row.id for row in tables.outlets(self.transaction, group)]
            self.channels.fetch((id,) for id in self._outlets[group])
        return self._outlets.get(group) or [channel]

    def fetch_people(self, keys: Iterable[tuple[str, str]]) -> None:
        """By player and community."""
        wanted = list(keys)
        self.members.fetch(wanted)
        in_use = (member.account for key in wanted if (member := self.members.known[key]))
        self.players.fetch((id,) for id in (*(key[0] for key in wanted), *in_use) if id)

    def fetch_for_all(
        self, players: Collection[str], community: str, channel: str, *boards: str
    ) -> None:
        """Game data that the other actions of this batch and the next are likely to want too."""
        keys = [(id, community, board) for id in players for board in boards]
        missing = [key for key in keys if key not in self.game_data.known]
        if missing or (keys and not self.transaction.is_sqlite):
            alike = [(board.replace(channel, _ITS_CHANNEL), any(players)) for board in boards]
            self._boards.update(alike)
            if missing:
                self.game_data.fetch(missing + _keys_on(alike, self._actors))

    def table_in_slot(self, slot: str, channel: str) -> TableRow | None:
        if slot not in self._slots:
            # The batch's other actions are likely to ask the same of their own channels.
            alike = {slot, *(slot.replace(channel, other) for _, _, other in self._actors)}
            wanted = [(each,) for each in alike if each not in self._slots]
            self._slots |= {each: None for (each,) in wanted}
            found = bulk.get_as(self.transaction, schema.tables, TableRow, ("slot",), wanted)
            for row in found:
                self._slots[row.slot or ""] = row.id
                self.tables.known.setdefault((row.id,), row)
        table = self._slots[slot]
        return self.tables.get(table) if table else None

    def keep(self, made: Changes) -> None:
        """Later actions of the batch see these, and they are written with the rest."""
        for key, row in made.tables.items():
            before = self.tables.known.get(key)
            if before and before.slot and self._slots.get(before.slot, key[0]) == key[0]:
                self._slots[before.slot] = None
            if row and row.slot:
                self._slots[row.slot] = row.id
        self.revision += bool(made.communities)
        parts = astuple(made)
        for part, (unwritten, known) in compress(zip(parts, self._kept_in, strict=True), parts):
            unwritten(part)
            if known is not None:
                known.update(part)

    def keep_request(self, row: changes.RequestRow) -> None:
        key = (row.channel, row.id)
        self.requests.known[key] = self._unwritten.requests[key] = row

    def set_message(self, table: str, message: str | None, channel: str | None) -> None:
        """It needs no lock, as nothing else writes that column."""
        stored = self._run_beside(lambda t: tables.set_message(t, table, message, channel))
        if row := self.tables.known.get((table,)):
            self.tables.known[table,] = row.replace(message=stored)

    def written(self) -> Transaction:
        """Writes what has been kept so far, for a query that must see it."""
        if any(astuple(unwritten := self._unwritten)):
            self._start_changes()
            self._run_beside(lambda transaction: changes.write(transaction, unwritten))
        return self.transaction

    def _run_beside(self, statements: Callable[[Transaction], T]) -> T:
        """For writes that leave true the rows which `_take_over` hands on. Any other drops them."""
        before = self.transaction.rows_changed()
        outcome = statements(self.transaction)
        if version := self._version:
            changed = version.rows_changed + self.transaction.rows_changed() - before
            self._version = version._replace(rows_changed=changed)
        return outcome

    def run_sql(self, statements: Callable[[Transaction], object]) -> None:
        """For a change to more rows than are worth loading. Our copy of them is dropped."""
        self._half_changed = True
        statements(self.written())
        self._half_changed = False
        for rows in vars(self).values():
            if isinstance(rows, Rows):
                rows.known.clear()
        self.revision += 1
        self._homes.clear()
        self._slots.clear()
        self._outlets.clear()

    def is_spoilt_by(self, error: Exception) -> bool:
        """Whether only rolling the whole transaction back undoes what the failed action did."""
        return isinstance(error, DBAPIError) or self._half_changed

    def names(self, community: str, players: Collection[str]) -> dict[str, Name]:
        """Of the account that each last used there. Whoever is unknown or forgotten is left out."""
        self.fetch_people((player, community) for player in players)
        return {id: name for id in players if (name := self._name(community, id))}

    def _name(self, community: str, id: str) -> Name | None:
        member = self.members.get(id, community)
        account = self.players.get((member and member.account) or id)
        if account is None or account.name is None:
            return None
        shown = (member and member.nickname) or account.name
        return Name(account.name, shown, account.id if account.id != id else "")

    def platform_in_use(self, community: str, player: str) -> Platform:
        member = self.members.get(player, community)
        return platform_of((member and member.account) or player)

    def name_later(self, update: Update, players: Collection[str], names: dict[str, Name]) -> None:
        """`finish` fills in `names` and who is unreached, for the whole batch at once."""
        self._unnamed.append((update, players, names))

    def finish(self) -> None:
        self.written()
        self.fetch_people((id, each.community) for each, ids, _ in self._unnamed for id in ids)
        for update, players, names in self._unnamed:
            community, channel = update.community, self.channels.get(update.place.channel)
            for id in players:
                if name := self._name(community, id):
                    names[id] = name
                member = self.members.get(id, community)
                # That a joined place can name them proves nothing about their own chat.
                if member and member.unreached and self._plays_in(member, update.place):
                    update.unreached.add(id)
            if channel and channel.home:
                self._mark_visitors(names, community, platform_of(channel.id))
        self._unnamed.clear()

    def _plays_in(self, member: changes.Member, place: Place) -> bool:
        return self.platform_in_use(member.community, member.player) is platform_of(place.channel)

    def _mark_visitors(self, names: dict[str, Name], community: str, here: Platform) -> None:
        """Says where someone plays from if it is elsewhere, which also tells namesakes apart."""
        for id, name in names.items():
            if (there := self.platform_in_use(community, id)) is not here:
                account, shown = (f"{each} ({there.mark})" for each in name[:2])
                names[id] = name._replace(account=account, shown=shown)
        count = Counter(name.shown for name in names.values())
        for id, name in names.items():
            if count[name.shown] > 1:
                names[id] = name._replace(shown=name.account)

    def place_of(self, channel: changes.Channel) -> Place:
        """As its surface knows it."""
        home = channel.home or channel.community
        community = self.communities.get(home) if home == channel.community else None
        return _place(home, channel.id, community.title if community else None, channel.title)


def _unless_large(known: dict[Any, T], most: int = MOST_TAKEN_OVER) -> dict[Any, T]:
    return known if len(known) < most else {}


def _askers(placed: _Placed) -> list[_Actor]:
    return [(t.request.person.id, home, t.channel) for t, home in placed if t.request and t.channel]


def _keys_on(boards: Iterable[_Board], actors: Sequence[_Actor]) -> list[Key]:
    return [
        (player if own else "", community, board.replace(_ITS_CHANNEL, channel))
        for board, own in boards
        for player, community, channel in actors
    ]


_place = lru_cache(maxsize=1024)(Place)


@lru_cache(maxsize=1024)
def _rewritten(stored: str) -> dict[str, str]:
    return dict(json.loads(stored))


def voice_of(settings: Settings, messages: str, names: Mapping[str, Name]) -> Voice:
    """`messages` is a community's rewritten replies, as stored."""
    chosen = settings.community
    return Voice(
        chosen.language, chosen.currency_name, chosen.command_prefix, _rewritten(messages), names
    )
