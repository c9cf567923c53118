"""Records whose starting chips or import a ledger row is, and in which place things happened."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("players", sa.Column("name_shown", sa.Boolean))
    op.add_column("transfers", sa.Column("problem", sa.Text))
    for table in ("audit", "rounds"):
        op.add_column(table, sa.Column("place", sa.Text))
