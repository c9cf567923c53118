"""Turns a step into the rows that it changes. Nothing is staged or written here."""

from collections.abc import Iterator, Mapping

from msgspec.json import encode

from upcard.engine import (
    AuditEntry,
    Event,
    Game,
    Record,
    Step,
    Table,
)
from upcard.engine.news import News, RoundResult
from upcard.engine.platforms import platform_of
from upcard.runtime.feature_step import FeatureStep
from upcard.runtime.scope import Scope
from upcard.store import audit, log
from upcard.store.changes import (
    Changes,
    Channel,
    GameDataRow,
    Member,
    NewsRow,
    Seat,
    Timer,
)
from upcard.store.history import FinishedRound
from upcard.store.ledger_rows import LedgerRow
from upcard.store.opening_chips import START
from upcard.store.schema import stamp
from upcard.store.tables import TableRow
from upcard.text.amounts import MAX_CHIPS
from upcard.text.phrases import (
    Phrase,
    Who,
    dump_phrases,
    say,
)


def address_to_actor(scope: Scope, step: Step) -> None:
    """Fills in `$user` wherever the step has not named someone else."""
    for said in step.said if scope.actor else ():
        said.phrase.values.setdefault("user", Who(scope.actor))
    for event in step.events if scope.request and scope.request.program else ():
        event.phrase.values.setdefault("user", say("program.inChat"))


def _news_in(game: Game | None, step: Step) -> Iterator[News]:
    if game and step.record:
        for each in step.record.results:
            if each.player:
                yield RoundResult(game.name, each.score, each.win_points, player=each.player)
    yield from step.news


class RowMaker:
    """Collects the changed rows of one action's steps, with what they log and show."""

    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._at = scope.batch.at
        request = scope.request
        self._actor = (scope.actor or request.program or audit.HOST) if request else None
        self.changes = Changes()
        self.logged: list[tuple[log.Entry, list[Event]]] = []
        self.shown: list[tuple[TableRow, Table]] = []

    def add(self, game: Game | None, step: Step) -> None:
        scope, changes = self._scope, self.changes
        if isinstance(step, FeatureStep):
            self._add_feature_parts(step)
        address_to_actor(scope, step)
        key = self._round_key(step)
        if step.ledger:
            self._add_to_wallets(step, key)
        for board, player, data, score in step.game_data:
            where = (player, scope.community_id, board)
            row = GameDataRow(*where, score, data.to_json()) if data else None
            changes.game_data[where] = row
        changes.audit += map(self._audit_row, step.audit)
        for player in step.unreached:
            self._put(self._member(player).replace(unreached=True))
        if game and step.record:
            self._add_round(game, step.record, key)
        if (step.record or step.news) and scope.community.keeps_news:
            where_and_when = (scope.community_id, scope.channel_id, self._at)
            changes.news += (NewsRow(*where_and_when, each) for each in _news_in(game, step))
        if step.record:
            key = key + 1 if key and step.next_round else None
        self._add_tables(game, step, key)

    def _add_feature_parts(self, step: FeatureStep) -> None:
        scope = self._scope
        self.changes.players |= {(player.id,): player for player in step.players}
        for player, columns in step.members.items():
            self._put(self._member(player).replace(**columns))
        for player in step.wallets:
            self._put(self._wallet(player))
        if step.channel:
            here = scope.channel_id
            self.changes.channels[here,] = self._channel(here).replace(**step.channel)
        if step.community:
            changed = scope.community.replace(**step.community)
            self.changes.communities[scope.community_id,] = changed
        for name, timer in step.timers.items():
            key = (scope.community_id, name)
            row = timer and Timer(*key, scope.channel_id, stamp(timer[0]), timer[1])
            self.changes.timers[key] = row
        for game, response in step.game_steps:
            self.add(game, response)

    def _channel(self, id: str) -> Channel:
        channel = self.changes.channels.get((id,)) or self._scope.batch.channels.get(id)
        assert channel
        return channel

    def _member(self, player: str) -> Member:
        community = self._scope.community_id
        member = self.changes.members.get((player, community)) or self._scope.member(player)
        return member or Member(player, community)

    def _put(self, member: Member) -> None:
        self.changes.members[member.player, member.community] = member

    def _wallet(self, player: str) -> Member:
        member = self._member(player)
        if member.chips is not None:
            return member
        chips = self._scope.settings.community.starting_chips
        if chips:
            source = START + (self._scope.channel.home or member.community)
            row = LedgerRow(member.community, player, chips, "start", self._at, chips)
            self.changes.ledger.append(
                row._replace(source=source, account=member.account or player)
            )
        return member.replace(chips=chips)

    def _add_to_wallets(self, step: Step, round_key: int | None) -> None:
        """Applies the entries one by one, so that no payout can hide an overdrawn stake."""
        community = self._scope.community_id
        if len(step.ledger) > 1:
            self._scope.batch.members.fetch((entry.player, community) for entry in step.ledger)
        for player, amount, reason, other in step.ledger:
            member = self._wallet(player)
            held = member.chips or 0
            if held + amount < 0:
                raise ValueError(f"a {reason} of {amount} would overdraw {player}")
            balance = min(held + amount, MAX_CHIPS)
            if balance != held + amount:
                step.announce("capped", user=Who(player), max=MAX_CHIPS)
            self._put(member.replace(chips=balance))
            if moved := balance - held:
                key = round_key + 1 if round_key and player in step.next_round else round_key
                why = (reason, self._at, balance, self._actor, other, key)
                self.changes.ledger.append(LedgerRow(community, player, moved, *why))

    def _audit_row(self, entry: AuditEntry) -> audit.AuditRow:
        scope, actor = self._scope, self._actor or audit.HOST
        row = audit.AuditRow(scope.community_id, self._at, actor, *entry)
        return row._replace(place=scope.channel.home)

    def _round_key(self, step: Step) -> int | None:
        """Returns the random key that ties stakes to their round, which has no id yet."""
        if step.table is None:
            return None
        before = self._scope.batch.tables.known.get((step.table.id,))
        if before and before.round_key and not before.closed:
            return before.round_key
        ids = self._scope.services.chance.ids
        return int.from_bytes(ids.randbytes(8)) // 4 + 1 if step.ledger else None

    def _add_round(self, game: Game, record: Record, key: int | None) -> None:
        community = self._scope.community_id
        self.changes.rounds.append(
            FinishedRound(
                community=community,
                game=game.name,
                number=record.number,
                ended_at=self._at,
                data=record.data.to_json(),
                awaits_study=record.needs_analysis or None,
                round_key=key,
                place=self._scope.channel.home,
                results=record.results,
            )
        )
        if len(record.results) > 1:
            players = (result.player for result in record.results if result.player)
            self._scope.batch.members.fetch((player, community) for player in players)
        for result in record.results:
            if result.player and result.win_points is not None:
                member = self._member(result.player)
                points = (member.win_points or 0) + result.win_points
                net = member.net_halves + result.net_halves
                self._put(member.replace(win_points=points, net_halves=net))
                gains = (result.win_points, result.net_halves)
                self.changes.global_points.append((member.account or member.player, *gains))

    def _add_tables(self, game: Game | None, step: Step, round_key: int | None) -> None:
        for table in step.other_tables if game else ():
            assert game
            if table.audience() != "nobody":
                self._log(table, [])
            self.shown.append((self._save(game, table, [], None), table))
        seen = step.table if step.table and step.table.audience() != "nobody" else None
        shown = None if step.unseen else seen
        if step.events or shown:
            self._log(shown, step.events)
        if game and step.table:
            said = [e.phrase for e in step.events if not (e.aside or e.without_pictures)]
            row = self._save(game, step.table, said, round_key)
            if step.seats:
                self._reseat(game, step.table, step.seats)
            if shown:
                self.shown.append((row, shown))

    def _save(
        self, game: Game, table: Table, said: list[Phrase], round_key: int | None
    ) -> TableRow:
        scope = self._scope
        before = scope.batch.tables.known.get((table.id,))
        slot = table.slot()
        deadline = None if table.closed else table.deadline()
        channel = before.channel if before and slot == "shared" else scope.channel_id
        row = self.changes.tables[table.id,] = TableRow(
            id=table.id,
            channel=channel,
            game=game.name,
            slot=scope.slot_key(game, slot) if slot and not table.closed else None,
            shared=slot == "shared",
            closed=table.closed,
            format=max(game.readers),
            snapshot=table.to_json(),
            stakes=encode(table.stakes()).decode(),
            said=dump_phrases(said) if said or not before else before.said,
            deadline=stamp(deadline) if deadline else None,
            updated_at=self._at,
            message=before.message if before else None,
            sequence=self._channel(channel).last_event,
            round_key=round_key,
        )
        sat, sitting = scope.sat_at.get(table.id, frozenset()), frozenset(table.seated())
        if sat != sitting:
            self._reseat(game, table, {player: player in sitting for player in sat ^ sitting})
        return row

    def _reseat(self, game: Game, table: Table, sits: Mapping[str, bool]) -> None:
        here = self._scope.channel_id
        where = self._scope.batch.tables_of(here) if sits and table.slot() == "shared" else here
        for player, sitting in sits.items():
            key = (player, where, game.name)
            self.changes.seats[key] = Seat(*key, table.id) if sitting else None

    def _log(self, table: Table | None, events: list[Event]) -> None:
        """Adds the events to each outlet's own log, so that each is delivered at its own pace."""
        shared = table is not None and table.slot() == "shared"
        for outlet in self._scope.outlets if shared else [self._scope.channel_id]:
            channel, platform = self._channel(outlet), platform_of(outlet)
            sequence = channel.last_event + 1
            delivered = max(channel.delivered, self._scope.services.delivered.get(outlet, 0))
            self.changes.channels[outlet,] = channel.replace(
                last_event=sequence,
                delivered=delivered if platform.tracks_delivery else sequence,
                active_at=self._at if table else channel.active_at,
            )
            told = [e for e in events if platform.queues_replies or not e.without_pictures]
            entry = log.Entry(
                channel=outlet,
                sequence=sequence,
                table_id=table.id if table else None,
                step=table.step if table else 0,
                phrases=dump_phrases([event.phrase for event in told]),
                handling=encode([(e.topic, e.outdates, e.prompts, e.aside) for e in told]).decode(),
                at=self._at,
            )
            self.changes.events.append(entry)
            self.logged.append((entry, told))
