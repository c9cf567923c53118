"""Stores the community's album, and who has how many of which sticker."""

from sqlalchemy import BigInteger, Column, Executable, Index, Table, Text, insert, select, update

from upcard.store.database import Transaction
from upcard.store.row_rules import Mentions, OfCommunity, OfWallet, declare
from upcard.store.schema import metadata

album = declare(
    Table(
        "sticker_album",
        metadata,
        Column("community", Text, primary_key=True),
        Column("sticker", Text, primary_key=True),
        Column("added_by", Text, nullable=False),
    ),
    OfCommunity(on_disconnect="copy"),
    Mentions("added_by"),
)
owned = declare(
    Table(
        "stickers",
        metadata,
        Column("player", Text, primary_key=True),
        Column("community", Text, primary_key=True),
        Column("sticker", Text, primary_key=True),
        Column("copies", BigInteger, nullable=False),
        Index("stickers_community", "community"),
    ),
    OfWallet(adding=["copies"]),
)


def stickers_of(transaction: Transaction, community: str, player: str) -> dict[str, int]:
    theirs = select(owned).filter_by(community=community, player=player).order_by(owned.c.sticker)
    return {row.sticker: row.copies for row in transaction.rows(theirs)}


def album_of(transaction: Transaction, community: str) -> list[str]:
    query = select(album.c.sticker).filter_by(community=community).order_by(album.c.sticker)
    return [row.sticker for row in transaction.rows(query)]


def adding_to_album(community: str, sticker: str, player: str) -> Executable:
    return insert(album).values(community=community, sticker=sticker, added_by=player)


def giving(community: str, player: str, sticker: str, had: int) -> Executable:
    key = {"community": community, "player": player, "sticker": sticker}
    if had:
        return update(owned).filter_by(**key).values(copies=had + 1)
    return insert(owned).values(copies=1, **key)
