"""Gathers what the dashboard shows of communities."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import NamedTuple

from msgspec.structs import replace

from upcard.engine.platforms import platform_of
from upcard.engine.settings import Settings
from upcard.engine.standings import ROWS, places
from upcard.runtime.batch import Batch, voice_of
from upcard.runtime.runtime import Runtime
from upcard.store import communities, history, joining, people, points, reports
from upcard.store.database import Transaction
from upcard.store.people import FOR_GOOD
from upcard.store.reports import ChannelRow, MemberRow
from upcard.store.schema import moment
from upcard.text.phrases import Number, Phrase, Value, Who, halves, mentioned
from upcard.text.voice import Name, Voice

__all__ = ["ChannelRow"]


class PlaceName(NamedTuple):
    id: str
    title: str | None


class CommunityName(NamedTuple):
    id: str
    places: list[PlaceName]  # more than one where they have been joined


@dataclass(frozen=True)
class CommunityReport:
    id: str
    places: list[PlaceName]
    channels: list[ChannelRow]  # the most recently active first; none before the bot joins
    settings: Settings
    voice: Voice
    chosen: frozenset[str] = frozenset()  # the settings that someone has set
    of_places: Mapping[str, Settings] = field(default_factory=dict)  # with what is each one's own

    @property
    def title(self) -> str:
        return " + ".join(place.title or place.id for place in self.places)


class MemberReport(NamedTuple):
    player: str
    account: str  # the one in use, which is another only for a linked player
    name: str | None  # None once forgotten
    nickname: str | None
    chips: int | None  # None until they have a wallet
    is_waiting: bool  # imported by name, and not seen yet
    is_bot: bool
    is_blocked: bool
    block_ends: datetime | None
    aside: int  # chips from before a bank

    @property
    def shown(self) -> str | None:
        return self.nickname or self.name

    @classmethod
    def of(cls, row: MemberRow) -> "MemberReport":
        until = row.blocked_until
        ends = moment(until) if until and until < FOR_GOOD else None
        waiting = people.is_waiting(row.player)
        return cls(*row[:5], waiting, bool(row.bot), bool(until), ends, row.aside or 0)


class RankingRow(NamedTuple):
    place: int
    who: Who
    win_points: int
    net: Number


class RecentGame(NamedTuple):
    game: str
    ended_at: datetime
    summary: Phrase


@dataclass(frozen=True)
class Activity:
    voice: Voice  # knows the names below
    members: int
    ranking: list[RankingRow]
    recent: list[RecentGame]
    days: list[datetime]
    played: dict[str, list[int]]  # for each game, its rounds on each day


def _places(transaction: Transaction, community_id: str) -> list[PlaceName]:
    return [PlaceName(*row) for row in joining.places_of(transaction, community_id)]


async def liveliest(runtime: Runtime, search: str, limit: int) -> list[CommunityName]:
    def read(transaction: Transaction) -> list[CommunityName]:
        found = reports.liveliest(transaction, search, limit)
        return [CommunityName(id, _places(transaction, id)) for id in found]

    return await runtime.read(read)


async def community(runtime: Runtime, place: str) -> CommunityReport | None:
    """Returns the community that this place is, or has been joined to."""

    def read(transaction: Transaction) -> CommunityReport | None:
        row = communities.community(transaction, communities.real_id(transaction, place))
        if row is None:
            return None
        settings = runtime.services.schema.load(platform_of(row.id), row.settings, row.id)
        channels = reports.channels_of(transaction, row.id)
        voice = voice_of(settings, row.messages, {})
        chosen = runtime.services.schema.chosen(row.settings)
        places = _places(transaction, row.id)
        load = runtime.services.schema.load
        own = {each.id: load(platform_of(each.id), row.settings, each.id) for each in places}
        return CommunityReport(row.id, places, channels, settings, voice, chosen, own)

    return await runtime.read(read)


async def balances(
    runtime: Runtime, community_id: str, search: str, skip: int, limit: int
) -> list[MemberReport]:
    rows = await runtime.read(lambda t: reports.balances(t, community_id, search, skip, limit))
    return list(map(MemberReport.of, rows))


async def blocked(runtime: Runtime, community_id: str) -> list[MemberReport]:
    return list(
        map(MemberReport.of, await runtime.read(lambda t: reports.blocked(t, community_id)))
    )


def member_in(batch: Batch, community_id: str, account: str) -> MemberReport | None:
    row = reports.member(batch.transaction, community_id, batch.player_of(account))
    return MemberReport.of(row) if row else None


async def member(runtime: Runtime, community_id: str, account: str) -> MemberReport | None:
    """Finds a member by any of their accounts."""
    return await runtime.look(lambda batch: member_in(batch, community_id, account))


def naming(batch: Batch, of: CommunityReport, values: Iterable[Value]) -> Voice:
    """Returns a voice that can name everyone in these values, with their platform if joined."""
    names = batch.names(of.id, {player for value in values for player in mentioned(value)})
    if len(of.places) > 1:
        for id, name in names.items():
            mark = batch.platform_in_use(of.id, id).mark
            names[id] = Name(f"{name.account} ({mark})", f"{name.shown} ({mark})")
    return replace(of.voice, names=names)


async def activity(runtime: Runtime, of: CommunityReport, day_count: int) -> Activity:
    games = runtime.services.games
    today = runtime.services.clock().replace(hour=0, minute=0, second=0, microsecond=0)
    days = [today - timedelta(days=ago) for ago in reversed(range(day_count))]

    def read(batch: Batch) -> Activity:
        transaction = batch.transaction
        top = points.COMMUNITY.top(transaction, of.id, ROWS)
        latest = [p for game in games for p in history.recent(transaction, of.id, game, 0, ROWS)]
        latest.sort(key=lambda past: (past.ended_at, past.id), reverse=True)
        recent = [
            RecentGame(past.game, past.ended_at, games[past.game].summarise(past))
            for past in latest[:ROWS]
        ]
        ranked = zip(places(row[1] for row in top), top, strict=True)
        return Activity(
            naming(batch, of, [*(Who(row[0]) for row in top), *(r.summary for r in recent)]),
            reports.member_count(transaction, of.id),
            [RankingRow(place, Who(who), won, halves(net)) for place, (who, won, net) in ranked],
            recent,
            days,
            {game: reports.rounds_by_day(transaction, of.id, game, days) for game in games},
        )

    return await runtime.look(read)
