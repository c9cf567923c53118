"""Remembers when each payout was last made, even after `forgetme`, so that none is repeated."""

from datetime import date, datetime, tzinfo
from typing import Self

from msgspec.structs import replace

from upcard.engine import GameData, Step
from upcard.engine.local_time import DAY, day_of, moment_on
from upcard.engine.model import Frozen, Mergeable
from upcard.runtime.scope import Scope
from upcard.store import game_data
from upcard.store.changes import GameDataRow, Member

BOARD = "kept.limits"


class Day(Frozen):
    """One of the community's days. No change of zone ends it early or repeats its date."""

    date: date
    midnight: datetime

    @classmethod
    def at(cls, now: datetime, zone: tzinfo) -> Self:
        today = day_of(now, zone)
        return cls(date=today, midnight=moment_on(today + DAY, zone))

    def end(self, zone: tzinfo) -> datetime:
        return max(self.midnight, moment_on(self.date + DAY, zone))


class Limits(Mergeable):
    daily: Day | None = None
    rescued_at: datetime | None = None
    gave_at: datetime | None = None
    puzzle: date | None = None
    sets_day: Day | None = None
    sets: int = 0  # paid on that day

    def merged(self, other: Self) -> Self:
        both = (self, other)
        sets_day = _later(self.sets_day, other.sets_day)
        return type(self)(
            daily=_later(self.daily, other.daily),
            sets_day=sets_day,
            sets=sum(each.sets for each in both if each.sets_day == sets_day),
            **{
                name: max(filter(None, (getattr(each, name) for each in both)), default=None)
                for name in ("rescued_at", "gave_at", "puzzle")
            },
        )


def _later(*days: Day | None) -> Day | None:
    return max(filter(None, days), key=lambda day: day.midnight, default=None)


def limits_of(scope: Scope, player: str) -> Limits:
    row = scope.batch.game_data.get(player, scope.community_id, BOARD)
    return Limits.from_json(row.data) if row else Limits()


def limits_row(player: str, limits: Limits) -> GameData:
    return GameData(BOARD, player, limits)


def after_gifts(scope: Scope, step: Step) -> list[GameData]:
    """Returns the rows that note who gives chips away in this step, which delays a rescue."""
    givers = (each.player for each in step.ledger if each.reason == "gift" and each.amount < 0)
    return [
        limits_row(player, replace(limits_of(scope, player), gave_at=scope.now))
        for player in givers
    ]


def left_behind(scope: Scope, member: Member, player: str, community: str) -> GameDataRow:
    """Returns the limits of the empty wallet that `unlink` or `disconnect` makes.

    It counts as having given all its chips away, so it is not rescued at once.
    """
    stored = game_data.get(scope.batch.transaction, member.community, BOARD, member.player)
    limits = Limits.from_json(stored or "{}")
    limits.gave_at = scope.now
    return GameDataRow(player, community, BOARD, None, limits.to_json())
