"""Moves the time of each member's last daily chips into their limits and their streak."""

import json
from datetime import UTC, datetime, timedelta
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

_LIMITS, _STREAK = "kept.limits", "progress/daily"
_DAY = timedelta(days=1)
_COLLECTORS = sa.text(
    "SELECT m.player, m.community, m.daily_at, l.data, s.data FROM members m"
    " LEFT JOIN notes l ON l.player = m.player AND l.community = m.community AND l.board = :limits"
    " LEFT JOIN notes s ON s.player = m.player AND s.community = m.community AND s.board = :streak"
    " WHERE m.daily_at IS NOT NULL"
)
_PUT = sa.text(
    "INSERT INTO notes (player, community, board, data) VALUES (:player, :community, :board, :data)"
    " ON CONFLICT (player, community, board) DO UPDATE SET data = excluded.data"
)


def upgrade() -> None:
    found = op.get_bind().execute(_COLLECTORS, {"limits": _LIMITS, "streak": _STREAK}).all()
    rows = []
    for player, community, daily_at, limits, streak in found:
        paid_at = datetime(1970, 1, 1, tzinfo=UTC) + timedelta(microseconds=daily_at)
        try:
            changed = _converted(paid_at, json.loads(limits or "{}"), json.loads(streak or "{}"))
        except (ValueError, TypeError, KeyError, AttributeError):
            continue  # one damaged row must not keep the whole database from opening
        rows += [
            {"player": player, "community": community, "board": board, "data": json.dumps(data)}
            for board, data in changed.items()
        ]
    if rows:
        op.get_bind().execute(_PUT, rows)
    op.execute("ALTER TABLE members DROP COLUMN daily_at")
    # The dashboard no longer offers to switch the payouts on.
    op.execute("DELETE FROM facts WHERE name LIKE 'payoutsDeclined/%'")


def _converted(paid_at: datetime, limits: Any, streak: Any) -> dict[str, Any]:
    """Returns the data of each board that lacks this payment."""
    changed, day = {}, limits.get("daily")
    if not day or datetime.fromisoformat(day["midnight"]) <= paid_at:
        # The release that paid it had no time zones.
        midnight = paid_at.replace(hour=0, minute=0, second=0, microsecond=0) + _DAY
        day = {"date": paid_at.date().isoformat(), "midnight": midnight.isoformat()}
        changed[_LIMITS] = limits | {"daily": day}
    if streak and not streak.get("last"):
        lapses_at = (datetime.fromisoformat(day["midnight"]) + _DAY).isoformat()
        last = {"date": day["date"], "paid_at": paid_at.isoformat(), "lapses_at": lapses_at}
        changed[_STREAK] = streak | {"last": last}
    return changed
