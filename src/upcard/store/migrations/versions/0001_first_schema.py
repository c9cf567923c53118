"""The first schema."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _where(condition: str) -> dict[str, Any]:
    return {"sqlite_where": sa.text(condition), "postgresql_where": sa.text(condition)}


def upgrade() -> None:
    op.create_table(
        "channels",
        sa.Column("id", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("community", sa.Text(), nullable=False),
        sa.Column("title", sa.Text(), nullable=True),
        sa.Column("overlay_token", sa.Text(), nullable=False),
        sa.Column("overlay_digest", sa.Text(), nullable=False),
        sa.Column("last_event", sa.BigInteger(), nullable=False),
        sa.Column("delivered", sa.BigInteger(), nullable=False),
        sa.Column("lines_heard", sa.BigInteger(), nullable=False),
        sa.Column("active_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
        sqlite_with_rowid=False,
    )
    op.create_index("channels_community", "channels", ["community"])
    op.create_index("channels_overlay", "channels", ["overlay_digest"], unique=True)
    op.create_index("channels_undelivered", "channels", ["id"], **_where("last_event > delivered"))
    op.create_table(
        "communities",
        sa.Column("id", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("title", sa.Text(), nullable=True),
        sa.Column("settings", sa.Text(), nullable=False),
        sa.Column("messages", sa.Text(), nullable=False),
        sa.Column("live", sa.Boolean(), nullable=False),
        sa.Column("payday", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("communities_payday", "communities", ["payday"], **_where("payday IS NOT NULL"))
    op.create_table(
        "events",
        sa.Column("channel", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("sequence", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("table_id", sa.Text(), nullable=True),
        sa.Column("step", sa.BigInteger(), nullable=False),
        sa.Column("phrases", sa.Text(), nullable=False),
        sa.Column("handling", sa.Text(), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("channel", "sequence"),
    )
    op.create_index("events_age", "events", ["at"])
    op.create_table(
        "facts",
        sa.Column("name", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("value", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("name"),
    )
    op.create_table(
        "ledger",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("community", sa.Text(), nullable=False),
        sa.Column("player", sa.Text(), nullable=True),
        sa.Column("amount", sa.BigInteger(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("ledger_wallet", "ledger", ["player", "community"])
    op.create_table(
        "members",
        sa.Column("player", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("community", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("nickname", sa.Text(), nullable=True),
        sa.Column("nickname_key", sa.Text(), nullable=True),
        sa.Column("chips", sa.BigInteger(), nullable=True),
        sa.Column("opening_chips", sa.BigInteger(), nullable=False),
        sa.Column("win_points", sa.BigInteger(), nullable=True),
        sa.Column("net_halves", sa.BigInteger(), nullable=False),
        sa.Column("daily_at", sa.BigInteger(), nullable=True),
        sa.Column("chatted", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("player", "community"),
        sqlite_with_rowid=False,
    )
    op.create_index("members_chips", "members", ["community", "chips"])
    op.create_index(
        "members_nickname",
        "members",
        ["community", "nickname_key"],
        **_where("nickname_key IS NOT NULL"),
    )
    op.create_index("members_ranking", "members", ["community", "win_points", "net_halves"])
    op.create_table(
        "notes",
        sa.Column("player", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("community", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("board", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("score", sa.Double(), nullable=True),
        sa.Column("data", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("player", "community", "board"),
        sqlite_with_rowid=False,
    )
    op.create_index(
        "notes_ranking", "notes", ["community", "board", "score"], **_where("score IS NOT NULL")
    )
    op.create_table(
        "players",
        sa.Column("id", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("platform", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=True),
        sa.Column("name_key", sa.Text(), nullable=True),
        sa.Column("hidden", sa.Boolean(), nullable=False),
        sa.Column("win_points", sa.BigInteger(), nullable=True),
        sa.Column("net_halves", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
        sqlite_with_rowid=False,
    )
    op.create_index("players_name", "players", ["name_key"])
    op.create_index(
        "players_ranking", "players", ["platform", "hidden", "win_points", "net_halves"]
    )
    op.create_table(
        "requests",
        sa.Column("channel", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("id", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("channel", "id"),
        sqlite_with_rowid=False,
    )
    op.create_index("requests_age", "requests", ["at"])
    op.create_table(
        "results",
        sa.Column("round_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("position", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("community", sa.Text(), nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("player", sa.Text(), nullable=True),
        sa.Column("score", sa.BigInteger(), nullable=False),
        sa.Column("win_points", sa.Integer(), nullable=True),
        sa.Column("net_halves", sa.Integer(), nullable=False),
        sa.Column("trace", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("round_id", "position"),
        sqlite_with_rowid=False,
    )
    op.create_index("results_player", "results", ["player", "community", "game", "round_id"])
    op.create_table(
        "rounds",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("community", sa.Text(), nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("number", sa.BigInteger(), nullable=True),
        sa.Column("ended_at", sa.BigInteger(), nullable=False),
        sa.Column("data", sa.Text(), nullable=False),
        sa.Column("awaits_study", sa.Boolean(), nullable=True),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(
        "rounds_number", "rounds", ["game", "number"], unique=True, **_where("number IS NOT NULL")
    )
    op.create_index("rounds_recent", "rounds", ["community", "game", "ended_at", "id"])
    op.create_index(
        "rounds_unstudied", "rounds", ["community", "id"], **_where("awaits_study IS NOT NULL")
    )
    op.create_table(
        "seats",
        sa.Column("player", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("channel", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("game", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("table_id", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("player", "channel", "game"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "tables",
        sa.Column("id", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("channel", sa.Text(), nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("slot", sa.Text(), nullable=True),
        sa.Column("shared", sa.Boolean(), nullable=False),
        sa.Column("closed", sa.Boolean(), nullable=False),
        sa.Column("format", sa.Integer(), nullable=False),
        sa.Column("snapshot", sa.Text(), nullable=False),
        sa.Column("stakes", sa.Text(), nullable=False),
        sa.Column("said", sa.Text(), nullable=False),
        sa.Column("deadline", sa.BigInteger(), nullable=True),
        sa.Column("updated_at", sa.BigInteger(), nullable=False),
        sa.Column("message", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("tables_channel", "tables", ["channel", "updated_at"])
    op.create_index("tables_deadline", "tables", ["deadline"], **_where("deadline IS NOT NULL"))
    op.create_index("tables_over", "tables", ["updated_at"], **_where("deadline IS NULL"))
    op.create_index("tables_slot", "tables", ["slot"], unique=True, **_where("slot IS NOT NULL"))
