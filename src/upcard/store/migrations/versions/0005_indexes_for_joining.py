"""Lets `connect`, `disconnect` and `forgetme` find their rows without reading everybody's."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    for table in ("ledger", "transfers", "results", "notes"):
        _partial(f"{table}_community", table, "community != ''", "community")
    _partial("members_home", "members", "home IS NOT NULL", "community", "home")
    _partial("events_of_no_table", "events", "table_id IS NULL", "channel", "table_id")
    _partial("rounds_place", "rounds", "place IS NOT NULL", "place", "community")
    op.create_index("transfers_account", "transfers", ["account"])


def _partial(name: str, table: str, condition: str, *columns: str) -> None:
    where = sa.text(condition)
    op.create_index(name, table, list(columns), sqlite_where=where, postgresql_where=where)
