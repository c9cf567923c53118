"""Remembers whether a player's block is a long one. Only a long one costs a week's title."""

from datetime import datetime, timedelta
from typing import Self

from upcard.engine import GameData
from upcard.engine.model import Mergeable
from upcard.runtime.scope import Scope
from upcard.store.schema import stamp

BOARD = "kept.block"  # `forgetme` lifts no block, so it leaves this too
SHORT = timedelta(days=1)  # or less


class LongBlock(Mergeable):
    since: datetime

    def merged(self, other: Self) -> Self:
        """Returns the one that began first."""
        return self if self.since <= other.since else other


def long_block_of(scope: Scope, player: str) -> LongBlock | None:
    """Returns the record of the long block that the player was given, if there is one."""
    row = scope.batch.game_data.get(player, scope.community_id, BOARD)
    return LongBlock.from_json(row.data) if row else None


def record_for(scope: Scope, player: str, length: timedelta | None) -> GameData:
    """Returns the row to store with a block. A length of None is without end, and 0 lifts it."""
    if length is not None and length <= SHORT:
        return GameData(BOARD, player, None)
    return GameData(BOARD, player, long_block_of(scope, player) or LongBlock(since=scope.now))


def is_blocked_for_long(scope: Scope, player: str) -> bool:
    """Tells whether the player is under a block of more than a day."""
    member = scope.member(player)
    if not (member and member.blocked_until):
        return False
    # A block from an earlier release, or one that `unlink` left behind, has no record.
    return member.blocked_until > stamp(scope.now + SHORT) or bool(long_block_of(scope, player))
