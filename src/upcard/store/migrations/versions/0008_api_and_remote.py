"""Adds the API's keys and events, and the remotes' links."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def _key(name: str) -> sa.Column[str]:
    return sa.Column(name, sa.Text, primary_key=True)


def _text(name: str) -> sa.Column[str]:
    return sa.Column(name, sa.Text, nullable=False)


def _number(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.BigInteger, nullable=False)


def upgrade() -> None:
    op.add_column("communities", sa.Column("keeps_news", sa.Boolean))
    op.create_table("api_keys", _key("digest"), _text("place"), _text("name"), _number("at"))
    op.create_index("api_keys_place", "api_keys", ["place"])
    op.create_table("api_streams", _key("place"), _number("last_id"))
    op.create_table(
        "api_events",
        _key("place"),
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        _number("at"),
        _text("played_in"),
        sa.Column("player", sa.Text),
        _text("data"),
    )
    op.create_index("api_events_age", "api_events", ["at"])
    op.create_index("api_events_player", "api_events", ["player"])
    op.create_table("api_commands", _key("id"), _number("at"))
    op.create_index("api_commands_age", "api_commands", ["at"])
    op.create_table("remotes", _key("channel"), _text("token"), _text("digest"))
    op.create_index("remotes_digest", "remotes", ["digest"], unique=True)
