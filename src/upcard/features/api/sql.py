"""Declares the API's tables.

A key and its events belong to a place, not to a community. So `connect` and `disconnect` move
nothing: a key reaches whichever community its place is part of, and its events' ids run on.
"""

from collections.abc import Collection

from sqlalchemy import BigInteger, Column, Index, Select, Table, Text, delete, func, select, update

from upcard.store.database import Transaction
from upcard.store.row_rules import OfAccount, Parting, Rule, declare
from upcard.store.schema import communities, metadata

COMMUNITY_OF_PLACE = func.coalesce(communities.c.joined_to, communities.c.id)


def mark_followed(transaction: Transaction, community: str, *places: str) -> None:
    """Has a community keep news only while it has a key. `places` are about to become its own."""
    its_own = select(communities.c.id).where(COMMUNITY_OF_PLACE.in_([community, *places]))
    has_key = transaction.row(select(keys.c.place).where(keys.c.place.in_(its_own)).limit(1))
    marked = update(communities).where(communities.c.id == community)
    transaction.run(marked.values(keeps_news=True if has_key else None))


class _OfPlace(Rule):
    @property
    def covered(self) -> set[str]:
        return {"place"}

    def delete_community(
        self, transaction: Transaction, places: Collection[str], its_channels: Select[tuple[str]]
    ) -> None:
        transaction.run(delete(self.table).where(self.table.c.place.in_(places)))


class _Keys(_OfPlace):
    outlasts_restore = True

    def connect(self, transaction: Transaction, source: str, target: str) -> None:
        mark_followed(transaction, target, source)

    def disconnect(self, transaction: Transaction, parting: Parting) -> None:
        if transaction.row(select(keys.c.place).where(keys.c.place.in_(parting.places)).limit(1)):
            leaving = update(communities).where(communities.c.id == parting.new_community)
            transaction.run(leaving.values(keeps_news=True))

    def restored(self, transaction: Transaction) -> None:
        # The backup may be from before a place was known, and then its keys open nothing.
        transaction.run(delete(keys).where(keys.c.place.not_in(select(communities.c.id))))
        with_keys = select(COMMUNITY_OF_PLACE).where(communities.c.id.in_(select(keys.c.place)))
        for (community,) in transaction.rows(with_keys.distinct()):
            mark_followed(transaction, community)


class _Streams(_OfPlace):
    outlasts_restore = True  # so that no id is ever given to two events


keys = declare(
    Table(
        "api_keys",
        metadata,
        Column("digest", Text, primary_key=True),
        Column("place", Text, nullable=False),
        Column("name", Text, nullable=False),
        Column("at", BigInteger, nullable=False),
        Index("api_keys_place", "place"),
    ),
    _Keys(),
)
streams = declare(
    Table(
        "api_streams",
        metadata,
        Column("place", Text, primary_key=True),
        Column("last_id", BigInteger, nullable=False),
    ),
    _Streams(),
)
events = declare(
    Table(
        "api_events",
        metadata,
        Column("place", Text, primary_key=True),
        Column("id", BigInteger, primary_key=True, autoincrement=False),
        Column("at", BigInteger, nullable=False),
        Column("played_in", Text, nullable=False),  # the channel
        Column("player", Text),  # NULL once forgotten
        Column("data", Text, nullable=False),  # JSON: the news, without its player
        Index("api_events_age", "at"),
        Index("api_events_player", "player"),
    ),
    _OfPlace(),
    OfAccount(on_forget="anonymise"),
)
# The requests that have changed something. Each id is a digest of the key's and the caller's.
commands = Table(
    "api_commands",
    metadata,
    Column("id", Text, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Index("api_commands_age", "at"),
)
