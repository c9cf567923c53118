"""Makes, finds and revokes keys. Only a key's digest is stored."""

import hashlib
import secrets
from typing import NamedTuple

from sqlalchemy import delete, insert, select, update

from upcard.features.api import sql
from upcard.store import audit, bulk, communities, schema
from upcard.store.database import Transaction
from upcard.text.cleaning import clean_name

PREFIX = "upcard_"


class Key(NamedTuple):
    digest: str
    place: str
    name: str
    at: int
    community: str  # the one that its place is part of just now


_KEYS = select(sql.keys, sql.COMMUNITY_OF_PLACE).join_from(
    sql.keys, schema.communities, sql.keys.c.place == schema.communities.c.id
)


def digest_of(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


def find(transaction: Transaction, digest: str) -> Key | None:
    row = transaction.row(_KEYS.where(sql.keys.c.digest == digest))
    return Key(*row) if row else None


def of_community(transaction: Transaction, community: str) -> list[Key]:
    theirs = _KEYS.where(sql.COMMUNITY_OF_PLACE.in_([community]))
    return [Key(*row) for row in transaction.rows(theirs.order_by(sql.keys.c.at))]


def any_exist(transaction: Transaction) -> bool:
    return transaction.row(select(sql.keys.c.place).limit(1)) is not None


def make(transaction: Transaction, place: str, name: str, at: int) -> str:
    """Stores a new key and returns it, which is the only time that it can be seen."""
    community = _lock(transaction, place)
    secret = PREFIX + secrets.token_urlsafe(32)
    digest = digest_of(secret)
    name = clean_name(name) or digest[:6]
    transaction.run(insert(sql.keys).values(digest=digest, place=place, name=name, at=at))
    bulk.insert(transaction, sql.streams, ("place", "last_id"), [(place, 0)], keeping=True)
    sql.mark_followed(transaction, community)
    _note(transaction, "apiKeyMade", Key(digest, place, name, at, community), at)
    return secret


def revoke(transaction: Transaction, community: str, digest: str, at: int) -> None:
    """Revokes one of this community's keys. A place's events go with its last key."""
    community = _lock(transaction, community)
    key = find(transaction, digest)
    if key is None or key.community != community:
        return
    transaction.run(delete(sql.keys).where(sql.keys.c.digest == digest))
    if all(each.place != key.place for each in of_community(transaction, community)):
        transaction.run(delete(sql.events).where(sql.events.c.place == key.place))
        # The skipped id tells a program with a later key that events went unrecorded here.
        stream = update(sql.streams).where(sql.streams.c.place == key.place)
        transaction.run(stream.values(last_id=sql.streams.c.last_id + 1))
    sql.mark_followed(transaction, community)
    _note(transaction, "apiKeyRevoked", key, at)


def _lock(transaction: Transaction, place: str) -> str:
    """Locks and returns the place's community, even if it is joined to another meanwhile."""
    while True:
        community = communities.real_id(transaction, place)
        communities.lock_community(transaction, community)
        if communities.real_id(transaction, place) == community:
            return community


def _note(transaction: Transaction, action: str, key: Key, at: int) -> None:
    place = key.place if key.place != key.community else None
    line = audit.AuditRow(key.community, at, audit.HOST, action, subject=key.name, place=place)
    audit.add(transaction, line)
