"""Stores each community's logo. Its look names the one in use."""

from sqlalchemy import Column, Executable, Table, Text, delete, insert, select

from upcard.store.database import Transaction
from upcard.store.row_rules import OfCommunity, declare
from upcard.store.schema import channels, metadata

logos = declare(
    Table(
        "logos",
        metadata,
        Column("community", Text, primary_key=True),
        Column("digest", Text, primary_key=True),
        Column("picture", Text, nullable=False),  # a data: address, as a page is sent it
    ),
    OfCommunity(on_disconnect="copy"),
)


def logo_in(transaction: Transaction, channel: str, digest: str) -> str | None:
    """Returns that logo of the channel's community."""
    community = select(channels.c.community).where(channels.c.id == channel).scalar_subquery()
    query = select(logos.c.picture).where(logos.c.community == community, logos.c.digest == digest)
    picture: str | None = transaction.value(query)
    return picture


def removing(community: str) -> Executable:
    return delete(logos).where(logos.c.community == community)


def adding(community: str, digest: str, picture: str) -> Executable:
    return insert(logos).values(community=community, digest=digest, picture=picture)
