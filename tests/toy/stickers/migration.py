"""Makes the toy's tables. The test moves this file to the others, where it comes last."""

import sqlalchemy as sa
from alembic import op

from upcard.store.upgrade import REVISIONS

down_revision, revision = REVISIONS[-2:]


def upgrade() -> None:
    op.create_table(
        "sticker_album",
        *(sa.Column(name, sa.Text, primary_key=True) for name in ("community", "sticker")),
        sa.Column("added_by", sa.Text, nullable=False),
    )
    op.create_table(
        "stickers",
        *(
            sa.Column(name, sa.Text, primary_key=True)
            for name in ("player", "community", "sticker")
        ),
        sa.Column("copies", sa.BigInteger, nullable=False),
    )
    op.create_index("stickers_community", "stickers", ["community"])
