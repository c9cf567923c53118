"""Stores the rooms that players opened, who was put out, passphrases and personal links."""

from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from sqlalchemy import (
    BigInteger,
    Column,
    Executable,
    Index,
    Select,
    Table,
    Text,
    and_,
    bindparam,
    delete,
    exists,
    func,
    insert,
    or_,
    select,
    union_all,
    update,
)

from upcard.engine.platforms import LOCAL
from upcard.store.communities import real_id
from upcard.store.database import Transaction
from upcard.store.row_rules import OfAccount, Parting, Rule, declare
from upcard.store.schema import (
    communities,
    device_links,
    members,
    metadata,
    players,
    room_bans,
    rooms,
)
from upcard.text.cleaning import name_key

PREFIX = "room:"  # before a slug, it makes the id of the room's community and of its channel


class _OfPlace(Rule):
    """Leaves rows under their room's own id, which it keeps whatever it is joined to."""

    def connect(self, transaction: Transaction, source: str, target: str) -> None:
        """Moves no rows."""


class _RoomBans(Rule):
    """Moves bans wherever their room goes. Only the host's room can be joined to other places."""

    @property
    def covered(self) -> set[str]:
        return super().covered | {"player"}

    def disconnect(self, transaction: Transaction, parting: Parting) -> None:
        if LOCAL.name in parting.places:
            self.connect(transaction, parting.community, parting.new_community)

    def delete_player(self, transaction: Transaction, accounts: Collection[str]) -> None:
        transaction.run(delete(self.table).where(self.table.c.player.in_(accounts)))


class _Rooms(Rule):
    """Deletes a room with its community. It keeps its owner's id, as a wallet does."""

    @property
    def covered(self) -> set[str]:
        return {"owner"}

    def delete_community(
        self, transaction: Transaction, places: Collection[str], its_channels: Select[tuple[str]]
    ) -> None:
        transaction.run(delete(self.table).where((PREFIX + self.table.c.slug).in_(places)))


declare(room_bans, _RoomBans())
declare(device_links, _OfPlace())
declare(rooms, _Rooms())
passphrases = declare(
    Table(
        "passphrases",
        metadata,
        Column("account", Text, primary_key=True),
        Column("hash", Text, nullable=False),
    ),
    OfAccount("account"),
)
room_links = declare(
    Table(
        "room_links",
        metadata,
        Column("account", Text, primary_key=True),
        Column("digest", Text, nullable=False),
        Column("expires_at", BigInteger, nullable=False),
        Index("room_links_digest", "digest", unique=True),
    ),
    OfAccount("account"),
)


class RoomRow(NamedTuple):
    slug: str
    owner: str
    invite: str
    created_at: int
    title: str


class MemberRow(NamedTuple):
    account: str
    player: str  # whom it plays as, which is itself unless it is linked
    name: str
    nickname: str | None
    chips: int | None
    win_points: int | None
    blocked_until: int | None


_COMMUNITY = PREFIX + rooms.c.slug
_ROOMS = (
    select(rooms.c.slug, rooms.c.owner, rooms.c.invite, rooms.c.created_at, communities.c.title)
    .join_from(rooms, communities, communities.c.id == _COMMUNITY)
    .order_by(rooms.c.created_at, rooms.c.slug)
)
_SLUG = rooms.c.slug == bindparam("key")
_BY_SLUG = _ROOMS.where(_SLUG)
_OWNED = select(func.count()).where(rooms.c.owner == bindparam("owner"))
_ALL = select(func.count()).select_from(rooms)

_BANNED = exists().where(
    room_bans.c.community == members.c.community, room_bans.c.player == players.c.id
)
_WELCOME = and_(players.c.name.is_not(None), ~_BANNED)
_MEMBERS = (
    select(players.c.id, members.c.player, players.c.name, members.c.nickname)
    .add_columns(members.c.chips, members.c.win_points, members.c.blocked_until)
    .join_from(
        players, members, members.c.player == func.coalesce(players.c.linked_to, players.c.id)
    )
    .where(members.c.community == bindparam("community"), _WELCOME)
)
_THESE_MEMBERS = _MEMBERS.where(players.c.id.in_(bindparam("players", expanding=True)))
_IS_BANNED = select(room_bans.c.player).where(
    room_bans.c.community == bindparam("community"), room_bans.c.player == bindparam("player")
)
_LINK = select(device_links).where(
    device_links.c.digest == bindparam("digest"), device_links.c.expires_at > bindparam("now")
)


def by_slug(transaction: Transaction, slug: str) -> RoomRow | None:
    row = transaction.row(_BY_SLUG, key=slug)
    return RoomRow(*row) if row else None


def every_room(transaction: Transaction) -> list[RoomRow]:
    return [RoomRow(*row) for row in transaction.rows(_ROOMS)]


def joined(transaction: Transaction, player_prefix: str) -> list[RoomRow]:
    """Returns the rooms in which this prefix and the slug make the id of a member."""
    member = (
        select(members.c.player)
        .join_from(members, players, members.c.player == players.c.id)
        .where(members.c.player == player_prefix + rooms.c.slug, _WELCOME)
    )
    return [RoomRow(*row) for row in transaction.rows(_ROOMS.where(member.exists()))]


def count(transaction: Transaction, owner: str | None = None) -> int:
    return int(transaction.value(_OWNED, owner=owner) if owner else transaction.value(_ALL))


def add(slug: str, owner: str, invite: str, now: int) -> Executable:
    return insert(rooms).values(slug=slug, owner=owner, invite=invite, created_at=now)


def set_invite(slug: str, invite: str) -> Executable:
    return update(rooms).where(rooms.c.slug == slug).values(invite=invite)


def remove(slug: str) -> Executable:
    return delete(rooms).where(rooms.c.slug == slug)


def welcome(transaction: Transaction, community: str, ids: Iterable[str]) -> dict[str, MemberRow]:
    """Returns those of these accounts that play here, have a name and were not put out."""
    community = real_id(transaction, community)
    rows = transaction.rows(_THESE_MEMBERS, community=community, players=list(ids))
    return {row[0]: MemberRow(*row) for row in rows}


def find_members(
    transaction: Transaction, community: str, id_prefix: str, search: str, limit: int
) -> list[MemberRow]:
    """Returns the members whose ids start with the prefix and whose names hold the search."""
    community = real_id(transaction, community)
    # Starting from the room's own members saves reading every player.
    inside, linked = members.alias(), players.alias()
    here = select(inside.c.player).where(inside.c.community == community)
    accounts = union_all(here, select(linked.c.id).where(linked.c.linked_to.in_(here)))
    query = _MEMBERS.where(
        players.c.id.in_(accounts),
        players.c.id.startswith(id_prefix),
        players.c.name_key.contains(name_key(search), autoescape=True),
    )
    rows = transaction.rows(query.order_by(players.c.name_key).limit(limit), community=community)
    return [MemberRow(*row) for row in rows]


def is_banned(transaction: Transaction, community: str, player: str) -> bool:
    community = real_id(transaction, community)
    return transaction.row(_IS_BANNED, community=community, player=player) is not None


def ban(community: str, player: str) -> Executable:
    return insert(room_bans).values(community=community, player=player)


def device_link(transaction: Transaction, digest: str, now: int) -> Any:
    return transaction.row(_LINK, digest=digest, now=now)


def drop_device_links(browser: str, now: int) -> Executable:
    """Returns the statement that deletes this browser's link, and all that have expired."""
    gone = or_(device_links.c.browser == browser, device_links.c.expires_at <= now)
    return delete(device_links).where(gone)


def add_device_link(browser: str, digest: str, community: str, expires_at: int) -> Executable:
    return insert(device_links).values(
        browser=browser, digest=digest, community=community, expires_at=expires_at
    )


def hashes_of(transaction: Transaction, accounts: Collection[str]) -> dict[str, str]:
    """Returns the hashed passphrases of those accounts that have one."""
    query = select(passphrases).where(passphrases.c.account.in_(accounts))
    return {row.account: row.hash for row in transaction.rows(query)}


def drop_passphrases(accounts: Collection[str]) -> Executable:
    return delete(passphrases).where(passphrases.c.account.in_(accounts))


def add_passphrase(account: str, hashed: str) -> Executable:
    return insert(passphrases).values(account=account, hash=hashed)


def room_link(transaction: Transaction, digest: str, now: int) -> str | None:
    """Returns the account that asked for a link which has not expired."""
    valid = (room_links.c.digest == digest, room_links.c.expires_at > now)
    account: str | None = transaction.value(select(room_links.c.account).where(*valid))
    return account


def drop_room_links(account: str, now: int) -> Executable:
    """Returns the statement that deletes this account's link, and all that have expired."""
    gone = or_(room_links.c.account == account, room_links.c.expires_at <= now)
    return delete(room_links).where(gone)


def add_room_link(account: str, digest: str, expires_at: int) -> Executable:
    return insert(room_links).values(account=account, digest=digest, expires_at=expires_at)
