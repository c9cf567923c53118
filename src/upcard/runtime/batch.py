"""Holds one transaction's copy of the rows that a batch of actions reads and changes."""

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
from upcard.text.outfit import outfit_in
from upcard.text.voice import Name, Voice

T = TypeVar("T")
_Actor = tuple[str, str, str]  # player, community, channel
_Unnamed = tuple[Update, Collection[str], dict[str, Name]]


class Task(Struct, Generic[T]):
    """An action that waits for the writer, with what must be locked and loaded for it."""

    decide: Callable[["Batch"], T]
    channel: str | None = None
    community: str | None = None  # made if it is new; a known channel's own comes first
    players: Sequence[str] = ()  # accounts
    table: str | None = None
    request: Request | None = None
    rounds: Sequence[PastRound] = ()
    game_data: Sequence[Key] = ()


_Placed = list[tuple[Task[Any], str]]  # each with its community


class Batch:
    """Reads the rows that actions need, and stages their changes to be written together."""

    def __init__(self, transaction: Transaction, services: Services) -> None:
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
        self.revision = 0  # rises whenever a community's row, or a channel's community, may change
        self._slots: dict[str, str | None] = {}
        self.changes_made = 0  # rises with each change that is staged or written
        self._start_changes()
        self._unnamed: list[_Unnamed] = []

    def _start_changes(self) -> None:
        self._unwritten = Changes()
        self._staged_in = [
            (part.extend, None) if type(part) is list else (part.update, getattr(self, name).known)
            for name, part in asdict(self._unwritten).items()
        ]

    def load(self, tasks: Sequence[Task[Any]]) -> list[bool]:
        """Says of each task whether it can run: not while another process holds its community."""
        self.channels.fetch((task.channel,) for task in tasks if task.channel)
        likely = [self.community_of(task.channel, task.community) for task in tasks]
        self._lock_free({*filter(None, likely)})
        self._read_ahead(tasks, likely)
        homes = [self.community_of(task.channel, task.community) for task in tasks]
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
        """Reads in one statement most of what `load` needs, if nothing is linked or joined."""
        placed = self._held_among(tasks, homes)
        people = [(id, home) for task, home in placed for id in task.players]
        asked = [(t.channel, t.request.id) for t, _ in placed if t.request and t.channel]
        actors = _askers(placed)
        seats = [(who, where, game) for who, _, where in actors for game in self.services.games]
        rounds = [past for task, _ in placed for past in task.rounds]
        game_data = [key for task, _ in placed for key in task.game_data]
        if not self.transaction.is_sqlite:  # they may have changed before we had the lock
            self.channels.known.clear()
        Rows.fetch_together(
            {
                self.channels: [(task.channel,) for task in tasks if task.channel],
                self.players: [(id,) for id, _ in people],
                self.members: people,
                self.tables: [(task.table,) for task in tasks if task.table],
                self.requests: asked,
                self.seats: seats,
                self.game_data: game_data,
                self.rounds: [(past.id,) for past in rounds],
                self.results: [(past.id, n) for past in rounds for n in range(len(past.results))],
            }
        )

    def _held_among(self, tasks: Sequence[Task[Any]], homes: Sequence[str | None]) -> _Placed:
        return [(t, id) for t, id in zip(tasks, homes, strict=True) if id and id in self._held]

    def community_of(self, channel: str | None, community: str | None) -> str | None:
        """Returns the community to lock for a task that names this channel and community."""
        if known := channel and self.channels.get(channel):
            return known.community
        return community and self.real_community(community)

    def real_community(self, place: str) -> str:
        """Returns the community that this place has been joined to, or else its own."""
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
            with self.flush().writable():
                for id in wanted:
                    communities.lock_community(self.transaction, id)
            self._forget_rows()
            self._held.update(wanted)

    def player_of(self, account: str) -> str:
        row = self.players.get(account) if account else None
        return (row and row.linked_to) or account

    def tables_of(self, channel: str) -> str:
        """Returns where its shared tables stand: in the channel, unless it shares them."""
        row = self.channels.get(channel)
        return (row and row.shares) or channel

    def outlets(self, channel: str) -> list[str]:
        """Returns every channel that shows this one's shared tables."""
        group = self.tables_of(channel)
        if group != channel and group not in self._outlets:
            self._outlets[group] = [row.id for row in tables.outlets(self.transaction, group)]
            self.channels.fetch((id,) for id in self._outlets[group])
        return self._outlets.get(group) or [channel]

    def fetch_people(self, keys: Iterable[tuple[str, str]]) -> None:
        """Reads members, by player and community, together with their accounts."""
        wanted = list(keys)
        self.members.fetch(wanted)
        in_use = (member.account for key in wanted if (member := self.members.known[key]))
        self.players.fetch((id,) for id in (*(key[0] for key in wanted), *in_use) if id)

    def fetch_for_all(
        self, players: Collection[str], community: str, channel: str, *boards: str
    ) -> None:
        """Reads game data, with the rows that the batch's other actors are likely to want."""
        keys = [(id, community, board) for id in players for board in boards]
        if any(key not in self.game_data.known for key in keys):
            keys += [
                (other if any(players) else "", home, board.replace(channel, there))
                for other, home, there in self._actors
                for board in boards
            ]
            self.game_data.fetch(keys)

    def timer(self, community: str, name: str, channel: str) -> changes.Timer | None:
        """Reads a timer that is named after a channel, with those of the batch's other actors."""
        if (community, name) not in self.timers.known:
            self.timers.fetch((home, name.replace(channel, at)) for _, home, at in self._actors)
        return self.timers.get(community, name)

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

    def stage(self, made: Changes) -> None:
        """Lets the batch's later actions see these changes, which are written with the rest."""
        self._note_change()
        for key, row in made.tables.items():
            before = self.tables.known.get(key)
            if before and before.slot and self._slots.get(before.slot, key[0]) == key[0]:
                self._slots[before.slot] = None
            if row and row.slot:
                self._slots[row.slot] = row.id
        self.revision += bool(made.communities)
        parts = astuple(made)
        for part, (unwritten, known) in compress(zip(parts, self._staged_in, strict=True), parts):
            unwritten(part)
            if known is not None:
                known.update(part)

    def stage_request(self, row: changes.RequestRow) -> None:
        key = (row.channel, row.id)
        self.requests.known[key] = self._unwritten.requests[key] = row

    def set_message(self, table: str, message: str | None, channel: str | None) -> None:
        """Stores which message shows a table. It needs no lock, as nothing else writes that."""
        stored = tables.set_message(self.transaction, table, message, channel)
        if row := self.tables.known.get((table,)):
            self.tables.known[table,] = row.replace(message=stored)

    def flush(self) -> Transaction:
        """Writes what has been staged so far, for a query that must see it."""
        if any(astuple(unwritten := self._unwritten)):
            self._start_changes()
            with self.transaction.writable():
                changes.write(self.transaction, unwritten)
                for feature in self.services.features if unwritten.news else ():
                    if feature.store_news:
                        feature.store_news(self.transaction, unwritten.news)
        return self.transaction

    def _note_change(self) -> None:
        self.transaction.require_writable()
        self.changes_made += 1

    def run_sql(self, statements: Callable[[Transaction], object]) -> None:
        """Runs statements that change rows directly, and drops our copy of all rows."""
        self._note_change()
        statements(self.flush())
        self._forget_rows()

    def _forget_rows(self) -> None:
        for rows in vars(self).values():
            if isinstance(rows, Rows):
                rows.known.clear()
        self.revision += 1
        self._slots.clear()
        self._outlets.clear()

    def is_spoilt_by(self, error: Exception, changes_before: int) -> bool:
        """Tells whether only a rollback of the whole batch undoes what a failed action did."""
        return isinstance(error, DBAPIError) or self.changes_made != changes_before

    def names(self, community: str, players: Collection[str]) -> dict[str, Name]:
        """Returns the name that each last used there. The unknown and forgotten are left out."""
        self.fetch_people((player, community) for player in players)
        return {id: name for id in players if (name := self._name(community, id))}

    def _name(self, community: str, id: str) -> Name | None:
        member = self.members.get(id, community)
        account = self.players.get((member and member.account) or id)
        if account is None or account.name is None:
            return None
        shown = (member and member.nickname) or account.name
        outfit = outfit_in(member.outfit if member else None)
        return Name(account.name, shown, account.id if account.id != id else "", outfit)

    def platform_in_use(self, community: str, player: str) -> Platform:
        member = self.members.get(player, community)
        return platform_of((member and member.account) or player)

    def name_later(self, update: Update, players: Collection[str], names: dict[str, Name]) -> None:
        """Has `finish` fill in `names` and who is unreached, for the whole batch at once."""
        self._unnamed.append((update, players, names))

    def finish(self) -> None:
        self.flush()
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
        """Returns the channel's place as its surface knows it, whatever it has been joined to."""
        home = channel.home or channel.community
        community = self.communities.get(home) if home == channel.community else None
        return _place(home, channel.id, community.title if community else None, channel.title)


def _askers(placed: _Placed) -> list[_Actor]:
    return [(t.request.person.id, home, t.channel) for t, home in placed if t.request and t.channel]


_place = lru_cache(maxsize=1024)(Place)


@lru_cache(maxsize=1024)
def _rewritten(stored: str) -> dict[str, str]:
    return dict(json.loads(stored))


def voice_of(settings: Settings, messages: str, names: Mapping[str, Name]) -> Voice:
    """Returns a community's voice. `messages` is its rewritten replies, as stored."""
    chosen = settings.community
    return Voice(
        chosen.language,
        chosen.currency_name,
        chosen.command_prefix,
        _rewritten(messages),
        names,
        colors=settings.table_colors,
    )
