"""Adds the indexes that keep rankings, payouts and the dashboard quick in a large community."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

_BY_CHIPS = ["chips", "player", "talker", "bot", "blocked_until"]
_BOT_OR_BLOCKED = "bot IS NOT NULL OR blocked_until IS NOT NULL"


def upgrade() -> None:
    op.drop_index("members_chips", "members")
    for name, columns, condition in (
        ("members_in_top", _BY_CHIPS, "talker IS NULL AND bot IS NULL AND blocked_until IS NULL"),
        ("members_outside_top", _BY_CHIPS, f"talker IS NOT NULL OR {_BOT_OR_BLOCKED}"),
        ("members_bot_or_blocked", ["bot", "blocked_until"], _BOT_OR_BLOCKED),
        ("members_active", ["active_at"], "active_at IS NOT NULL"),
    ):
        _add(name, columns, sa.text(condition))
    _add("members_chatted", [], sa.column("chatted", sa.Boolean) == sa.true())


def _add(name: str, columns: list[str], where: sa.TextClause | sa.ColumnElement[bool]) -> None:
    op.create_index(
        name, "members", ["community", *columns], sqlite_where=where, postgresql_where=where
    )
