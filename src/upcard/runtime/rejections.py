"""Handles a chat's refusal of the words of a table that joined places share.

A refund would let a player with a blocked name read his cards elsewhere, and drop the bad hands.
"""

from collections.abc import Collection
from typing import Final, Literal

from upcard.engine import Game, Shown, Step, Table
from upcard.runtime.batch import Batch
from upcard.runtime.messages import Update
from upcard.runtime.scope import Scope
from upcard.runtime.system_actions import at_table
from upcard.store import log
from upcard.store.tables import TableRow

NOT_SHOWN_YET: Final = "notShownYet"
EVENTS_SEARCHED = 500  # a place that is further behind than this has shown nothing


class _NotShownYet(Exception):
    pass


def reject(
    channel: str, table_id: str, step: int, players: Collection[str], batch: Batch
) -> Update | Literal["notShownYet"] | None:
    """Counts the step as shown here too, if another place has shown it."""

    def act(scope: Scope, game: Game, table: Table) -> Step:
        decided = game.decide(Shown(table, step, only_elsewhere=True), scope.context(game))
        row = scope.table_row(table_id)
        if row and decided.table and not _is_shown_elsewhere(scope, row, step):
            raise _NotShownYet
        decided.unreached += filter(scope.member, players)
        return decided

    try:
        return at_table(batch, channel, table_id, act)
    except _NotShownYet:
        return NOT_SHOWN_YET


def _is_shown_elsewhere(scope: Scope, row: TableRow, step: int) -> bool:
    """Tells whether an overlay has shown the table, or another outlet was sent this step."""
    outlets = list(filter(None, map(scope.batch.channels.get, scope.outlets)))
    if any((outlet.watched_at or 0) >= row.updated_at for outlet in outlets):
        return True
    for outlet in outlets:
        delivered = max(outlet.delivered, scope.services.delivered.get(outlet.id, 0))
        if outlet.id != scope.channel_id and outlet.last_event - delivered <= EVENTS_SEARCHED:
            waiting = log.between(scope.batch.flush(), outlet.id, delivered, outlet.last_event)
            if not any(entry.table_id == row.id and entry.step <= step for entry in waiting):
                return True
    return False
