"""Shows one action its channel, settings and actor, and through `Context` a game's data."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import datetime, timedelta

from upcard.engine import Context, Game, PastRound, Refusal, Standing, Table
from upcard.engine.context import ModelT
from upcard.engine.platforms import platform_of
from upcard.engine.settings import Settings
from upcard.engine.table import Slot
from upcard.runtime.batch import Batch
from upcard.runtime.messages import Announcement, Request, TableView
from upcard.store import game_data, history, joining, tables
from upcard.store.changes import Channel, Community, Member
from upcard.store.database import Transaction
from upcard.store.schema import moment
from upcard.store.tables import TableRow
from upcard.text.amounts import MAX_CHIPS
from upcard.text.voice import Name

_CLOCK_SLACK = timedelta(seconds=2)  # between the machines that share a database


class Scope:
    """Reads the database for one action. It changes nothing: the action returns a `Step`."""

    def __init__(
        self,
        batch: Batch,
        channel: str,
        request: Request | None = None,
        on_damage: "Callable[[Scope, TableRow], None] | None" = None,
    ) -> None:
        self.batch = batch
        self.services = batch.services
        self.now = batch.now
        self.request = request
        self.account = request.person.id if request else ""
        self.actor = batch.player_of(self.account)
        self.channel_id = channel
        self.platform = platform_of(channel)
        self._on_damage = on_damage
        self._revision = -1
        self.sat_at: dict[str, frozenset[str]] = {}  # who sat at each table when it was read
        # What the action's update will hold.
        self.first_event = self.channel.last_event
        self.announcements: list[Announcement] = []
        self.views: dict[str, TableView] = {}
        self.named: set[str] = set()
        self.said: set[str] = set()  # stored phrases, whose players it will name too
        self.elsewhere: list[Scope] = []  # other channels in which it has said something
        self.admitted: set[str] = set()  # accounts that it has made members, apart from the actor

    @property
    def channel(self) -> Channel:
        rows = self.batch.channels  # asked dozens of times in an action
        channel = rows.known.get((self.channel_id,)) or rows.get(self.channel_id)
        assert channel
        return channel

    def _read_community(self) -> None:
        community = self.batch.communities.get(self.channel.community)
        assert community
        self._community, self._revision = community, self.batch.revision
        self._settings = self.services.schema.load(self.platform, community.settings, self.place_id)

    @property
    def place_id(self) -> str:
        """Returns the id of the channel's own place, whatever it has been joined to."""
        return self.channel.home or self.channel.community

    @property
    def community(self) -> Community:
        if self._revision != self.batch.revision:
            self._read_community()
        return self._community

    @property
    def settings(self) -> Settings:
        if self._revision != self.batch.revision:
            self._read_community()
        return self._settings

    @property
    def community_id(self) -> str:
        return self.community.id

    @property
    def outlets(self) -> list[str]:
        return self.batch.outlets(self.channel_id)

    def is_joined(self) -> bool:
        """Tells whether its community is made of several places."""
        return self.channel.home is not None

    def mark_of(self, player: str) -> str:
        return self.batch.platform_in_use(self.community_id, player).mark

    def other(self, channel: str) -> "Scope":
        """Returns the same action's scope in that channel."""
        if channel == self.channel_id:
            return self
        known = (each for each in self.elsewhere if each.channel_id == channel)
        if (found := next(known, None)) is None:
            self.elsewhere.append(found := Scope(self.batch, channel, on_damage=self._on_damage))
        return found

    @property
    def moderator(self) -> bool:
        if self.request is None:
            return False
        person = self.request.person
        if person.moderator or not person.roles:
            return person.moderator
        return self.settings.community.moderator_role.lower().removeprefix("@") in person.roles

    def is_live(self) -> bool:
        """Returns False while `liveOnly` holds games back until a stream starts."""
        waits = self.settings.community.live_only and self.platform.has_streams
        return bool(self.community.live) or not waits

    def member(self, player: str) -> Member | None:
        return self.batch.members.get(player, self.community.id)

    def balance(self, player: str) -> int:
        """Returns a player's chips, or the starting chips if they have no wallet yet."""
        member = self.member(player)
        if member is None or member.chips is None:
            return self.settings.community.starting_chips
        return member.chips

    def slot_key(self, game: Game, slot: Slot) -> str:
        where = self.batch.tables_of(self.channel_id) if slot == "shared" else self.community_id
        return tables.slot_key(slot, game.name, where)

    def seat(self, game: Game) -> TableRow | None:
        """Returns the table of this game at which the actor sits here."""
        for where in (self.channel_id, self.batch.tables_of(self.channel_id)):
            if seat := self.batch.seats.get(self.actor, where, game.name):
                return self.batch.tables.get(seat.table_id)
        return None

    def is_playing(self, player: str) -> bool:
        """Tells whether they are seated or await a result, in any community."""
        transaction = self.batch.flush()
        theirs = [member.community for member in joining.everywhere(transaction, player)]
        rows = tables.open_shared(transaction, theirs, self.services.games)
        around = filter(None, (Scope(self.batch, row.channel).read(row) for row in rows))
        return tables.is_seated_anywhere(transaction, player) or any(
            player in table.awaiting_results() for table in around
        )

    def in_slot(self, game: Game, slot: Slot) -> TableRow | None:
        return self.batch.table_in_slot(self.slot_key(game, slot), self.channel_id)

    def table_row(self, table: str) -> TableRow | None:
        row = self.batch.tables.get(table)
        shown_in = self.outlets if row and row.shared else [self.channel_id]
        return row if row and row.channel in shown_in else None

    def read(self, row: TableRow | None) -> Table | None:
        """Returns a copy of the table, or None if it is damaged. A newer release's is refused."""
        if row is None:
            return None
        game = self.services.games.get(row.game)
        if game is None or row.format > max(game.readers):
            raise Refusal("tableNewer")
        try:
            table = game.readers[row.format](row.snapshot)
        except (ValueError, KeyError):
            if self._on_damage:
                self._on_damage(self, row)
            return None
        self.sat_at[row.id] = frozenset(table.seated())
        if not row.closed:
            self._give_fresh_turn(table, moment(row.updated_at))
        return table

    def _give_fresh_turn(self, table: Table, changed: datetime) -> None:
        if changed > self.now + _CLOCK_SLACK:
            table.resume(self.now)
            return
        if not self.services.fresh_turns.any_after(changed):
            return
        waited_for = {*table.waits_for()} if self.channel.shares else ()
        for channel in filter(None, map(self.batch.channels.get, waited_for or [self.channel_id])):
            if since := self.services.fresh_turns.after(changed, self.batch.place_of(channel)):
                table.resume(since)

    def context(self, game: Game, settings: Settings | None = None) -> Context:
        request, channel = self.request, self.channel
        outlets = {self.channel_id: self.platform}
        if channel.shares:
            outlets = {each: platform_of(each) for each in self.outlets}
            # A table's defaults, such as SET's grace, suit the slowest place that shows it.
            slowest = max(outlets.values(), key=lambda platform: platform.queues_replies)
            settings = settings or self.services.schema.load(slowest, self.community.settings)
        return Context(
            actor=self.actor,
            moderator=self.moderator,
            channel=channel.shares or channel.id,
            outlet=channel.id,
            outlets=outlets,
            platform=self.platform,
            now=self.now,
            chance=self.services.chance,
            settings=settings or self.settings,
            lookup=GameLookup(self, game),
            own_language=request.language if request else None,
            input=(request.input or request.id) if request else None,
            from_page=bool(request and request.input),
            click=request.click if request else None,
            emotes=request.emotes if request else frozenset(),
            hold_reason=request.hold_reason if request else None,
            live=self.is_live(),
            chat_line_count=channel.lines_heard,
            watched_at=moment(channel.watched_at) if channel.watched_at else None,
            open_overlays=self.services.open_overlays,
            public_url=self.services.public_url,
        )


class GameLookup:
    """Answers a game's questions about stored data, as the engine's `Lookup` describes."""

    def __init__(self, scope: Scope, game: Game) -> None:
        self._scope = scope
        self._game = game
        self._copies: dict[str, Table | None] = {}

    def _sql(self) -> tuple[Transaction, str]:
        return self._scope.batch.flush(), self._scope.community_id

    def _read(self, row: TableRow | None) -> Table | None:
        if row and row.id not in self._copies:
            self._copies[row.id] = self._scope.read(row)
        return self._copies[row.id] if row else None

    def own_table(self) -> Table | None:
        return self._read(self._scope.seat(self._game))

    def open_table(self, slot: Slot) -> Table | None:
        return self._read(self._scope.in_slot(self._game, slot))

    def table(self, table_id: str) -> Table | None:
        row = self._scope.table_row(table_id)
        return self._read(row) if row and row.game == self._game.name else None

    def balance(self, player: str) -> int:
        return self._scope.balance(player)

    def worth(self, player: str) -> int:
        credit = self._scope.services.credit
        return credit.worth(self._scope, player) if credit else self.balance(player)

    def most_to_stake(self, player: str) -> int:
        credit = self._scope.services.credit
        return (
            MAX_CHIPS if credit and credit.has_credit(self._scope, player) else self.balance(player)
        )

    def names(self, players: Iterable[str]) -> Mapping[str, Name]:
        return self._scope.batch.names(self._scope.community_id, list(players))

    def game_data(self, board: str, player: str, model: type[ModelT]) -> ModelT | None:
        scope, community = self._scope, self._scope.community_id
        if player in (scope.actor, ""):
            scope.batch.fetch_for_all((player,), community, scope.channel_id, board)
        row = scope.batch.game_data.get(player, community, board)
        return model.from_json(row.data) if row else None

    def prefetch(self, players: Iterable[str], *boards: str) -> None:
        batch, keys = self._scope.batch, [(each, self._scope.community_id) for each in players]
        batch.fetch_people(keys)
        batch.game_data.fetch((*key, board) for key in keys for board in boards)

    def leaders(self, board: str, model: type[ModelT], limit: int) -> list[Standing[ModelT]]:
        rows = game_data.leaders(*self._sql(), board, limit)
        return [Standing(player, model.from_json(data)) for player, data in rows]

    def whole_board(self, board: str, model: type[ModelT]) -> list[Standing[ModelT]]:
        rows = game_data.whole_board(*self._sql(), board)
        return [Standing(player, model.from_json(data)) for player, data in rows]

    def place(self, board: str, score: float) -> int:
        return game_data.place(*self._sql(), board, score)

    def last_round(self) -> PastRound | None:
        return history.last_of(*self._sql(), self._game.name, self._scope.actor)

    def numbered_round(self, number: int) -> PastRound | None:
        return history.by_number(*self._sql(), self._game.name, number)

    def recent_rounds(self, skip: int, limit: int) -> Sequence[PastRound]:
        return history.recent(*self._sql(), self._game.name, skip, limit)

    def next_number(self) -> int:
        return history.next_number(self._scope.batch.flush(), self._game.name)
