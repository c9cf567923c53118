"""Stores what each shop offers, and every purchase."""

from collections.abc import Collection
from typing import Any, Literal, NamedTuple

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Executable,
    Index,
    Table,
    Text,
    delete,
    exists,
    func,
    insert,
    select,
    update,
)

from upcard.features.champions.role_requests import request_in
from upcard.store.chip_checks import Counterpart, declare_counterpart
from upcard.store.database import Transaction
from upcard.store.row_rules import OfCommunity, OfWallet, declare
from upcard.store.schema import metadata

Kind = Literal["back", "frame", "title", "role", "reward"]
# A reward waits for a moderator and a role for Discord. What a player has now is held.
State = Literal["waiting", "held", "ended", "refunded"]
LIVE = ("waiting", "held")
BOUGHT, REFUNDED = "shop", "shopRefund"  # the ledger's reasons


class Item(NamedTuple):
    id: str  # for a look, its drawing's name
    kind: Kind
    name: str  # a look has its own in each language
    price: int
    added_at: int = 0
    on_sale: bool = True  # one that is taken off stays, so that no other takes its number
    stock: int | None = None  # how many are left
    most_each: int | None = None
    raised_at: int | None = None  # when its price last went up
    server: str | None = None  # a role's
    days: int | None = None  # a role's, unless it is for good


class Purchase(NamedTuple):
    id: str
    community: str
    number: int  # what moderators call it
    player: str | None
    item: str
    kind: Kind
    name: str
    price: int
    charged: int  # the price, less what was refunded
    bank: str  # whose points paid, or "" for chips
    state: State
    at: int
    server: str | None = None
    days: int | None = None


class _Purchases(OfWallet):
    """No row is deleted with its player, as each is the counterpart of a row in the ledger."""

    def forget(self, transaction: Transaction, account: str) -> None:
        """Ends all that they own. The id stays on what is owed to them or counts to a limit."""
        row, theirs = purchases.c, purchases.c.player == account
        _have_roles_follow(transaction, theirs)
        transaction.run(update(purchases).where(theirs, row.state == "held").values(state="ended"))
        limited = exists().where(
            items.c.community == row.community,
            items.c.id == row.item,
            items.c.most_each.is_not(None),
        )
        needed = (row.state == "waiting") | (limited & (row.state == "ended"))
        transaction.run(update(purchases).where(theirs, ~needed).values(player=None))

    def delete_player(self, transaction: Transaction, accounts: Collection[str]) -> None:
        theirs = update(purchases).where(purchases.c.player.in_(accounts))
        transaction.run(theirs.values(player=None, state="ended"))

    def connect(self, transaction: Transaction, source: str, target: str) -> None:
        arriving = update(purchases).where(purchases.c.community == source)
        after = purchases.c.number + last_number(transaction, target)
        transaction.run(arriving.values(community=target, number=after))

    def link(self, transaction: Transaction, source: str, target: str) -> None:
        super().link(transaction, source, target)
        _have_roles_follow(transaction, purchases.c.player == target)

    def restored(self, transaction: Transaction) -> None:
        _have_roles_follow(transaction, purchases.c.server.is_not(None))


def _have_roles_follow(transaction: Transaction, whose: ColumnElement[bool]) -> None:
    live = (purchases.c.server.is_not(None), purchases.c.state.in_(LIVE))
    for (server,) in transaction.rows(select(purchases.c.server).where(whose, *live).distinct()):
        for statement in request_in(server):
            transaction.run(statement)


items = declare(
    Table(
        "shop_items",
        metadata,
        Column("community", Text, primary_key=True),
        Column("id", Text, primary_key=True),
        Column("kind", Text, nullable=False),
        Column("name", Text, nullable=False),
        Column("price", BigInteger, nullable=False),
        Column("added_at", BigInteger, nullable=False),
        Column("on_sale", Boolean, nullable=False),
        Column("stock", BigInteger),
        Column("most_each", BigInteger),
        Column("raised_at", BigInteger),
        Column("server", Text),
        Column("days", BigInteger),
    ),
    OfCommunity(on_disconnect="copy"),
)
purchases = declare(
    Table(
        "shop_purchases",
        metadata,
        Column("id", Text, primary_key=True),
        Column("community", Text, nullable=False),
        Column("number", BigInteger, nullable=False),
        Column("player", Text),
        Column("item", Text, nullable=False),
        Column("kind", Text, nullable=False),
        Column("name", Text, nullable=False),
        Column("price", BigInteger, nullable=False),
        Column("charged", BigInteger, nullable=False),
        Column("bank", Text, nullable=False),
        Column("state", Text, nullable=False),
        Column("at", BigInteger, nullable=False),
        Column("server", Text),
        Column("days", BigInteger),
        Index("shop_purchases_number", "community", "number"),
        Index("shop_purchases_state", "community", "state"),
        Index("shop_purchases_player", "player"),
        Index("shop_purchases_server", "server", "state"),
    ),
    _Purchases(),
)
declare_counterpart(Counterpart((BOUGHT, REFUNDED), purchases.c.charged))


def items_of(transaction: Transaction, community: str) -> list[Item]:
    query = select(items).filter_by(community=community).order_by(items.c.added_at, items.c.id)
    return [Item(*row[1:]) for row in transaction.rows(query)]


def storing(community: str, item: Item) -> list[Executable]:
    return [
        delete(items).filter_by(community=community, id=item.id),
        insert(items).values(community=community, **item._asdict()),
    ]


def find(transaction: Transaction, **equal: Any) -> list[Purchase]:
    """Returns the purchases that have these values, the oldest first."""
    query = select(purchases).filter_by(**equal).order_by(purchases.c.number, purchases.c.at)
    return [Purchase(*row) for row in transaction.rows(query)]


def latest(transaction: Transaction, community: str, most: int) -> list[Purchase]:
    query = select(purchases).filter_by(community=community).order_by(purchases.c.number.desc())
    return [Purchase(*row) for row in transaction.rows(query.limit(most))]


def last_number(transaction: Transaction, community: str) -> int:
    theirs = purchases.c.community == community
    return transaction.value(select(func.max(purchases.c.number)).where(theirs)) or 0


def adding(purchase: Purchase) -> Executable:
    return insert(purchases).values(purchase._asdict())


def changing(purchase: Purchase, **columns: Any) -> Executable:
    return update(purchases).filter_by(id=purchase.id).values(columns)
