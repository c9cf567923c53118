"""Adds the shop's items and purchases, and what each member wears."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def _text(name: str) -> sa.Column[str]:
    return sa.Column(name, sa.Text, nullable=False)


def _number(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.BigInteger, nullable=False)


def upgrade() -> None:
    op.add_column("members", sa.Column("outfit", sa.Text))
    op.create_table(
        "shop_items",
        *(sa.Column(name, sa.Text, primary_key=True) for name in ("community", "id")),
        *map(_text, ("kind", "name")),
        *map(_number, ("price", "added_at")),
        sa.Column("on_sale", sa.Boolean, nullable=False),
        *(sa.Column(name, sa.BigInteger) for name in ("stock", "most_each", "raised_at")),
        sa.Column("server", sa.Text),
        sa.Column("days", sa.BigInteger),
    )
    op.create_table(
        "shop_purchases",
        sa.Column("id", sa.Text, primary_key=True),
        _text("community"),
        _number("number"),
        sa.Column("player", sa.Text),
        *map(_text, ("item", "kind", "name")),
        *map(_number, ("price", "charged")),
        *map(_text, ("bank", "state")),
        _number("at"),
        sa.Column("server", sa.Text),
        sa.Column("days", sa.BigInteger),
    )
    op.create_index("shop_purchases_number", "shop_purchases", ["community", "number"])
    op.create_index("shop_purchases_state", "shop_purchases", ["community", "state"])
    op.create_index("shop_purchases_player", "shop_purchases", ["player"])
    op.create_index("shop_purchases_server", "shop_purchases", ["server", "state"])
