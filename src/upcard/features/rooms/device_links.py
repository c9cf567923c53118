"""Links that make another browser the same player. Each works once, and not for long."""

import hashlib
import secrets
from datetime import timedelta
from typing import NamedTuple

from upcard.features.rooms import sql
from upcard.features.rooms.rooms import Room, slug_of
from upcard.runtime.runtime import Runtime
from upcard.store import communities
from upcard.store.database import Transaction
from upcard.store.schema import stamp

OWN_LINK_LASTS = timedelta(minutes=15)
ISSUED_LINK_LASTS = timedelta(hours=24)  # the host has to get it to its player


class DeviceLink(NamedTuple):
    browser: str
    slug: str  # of the room that it leads to


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


async def issue(runtime: Runtime, room: Room, browser: str, lasts: timedelta) -> str:
    """A token, which replaces any earlier one of this browser."""
    token, now, community = (
        secrets.token_urlsafe(18),
        runtime.services.clock(),
        room.place.community,
    )

    def store(transaction: Transaction) -> None:
        communities.lock_community(transaction, community)
        sql.drop_device_links(transaction, browser, stamp(now))
        sql.add_device_link(transaction, browser, _digest(token), community, stamp(now + lasts))

    await runtime.act(store)
    return token


async def find(runtime: Runtime, token: str) -> DeviceLink | None:
    now = stamp(runtime.services.clock())
    row = await runtime.read(lambda t: sql.device_link(t, _digest(token), now))
    return DeviceLink(row.browser, slug_of(row.community)) if row else None


async def use_up(runtime: Runtime, token: str) -> bool:
    """False if it had expired or been used."""
    now = stamp(runtime.services.clock())

    def spend(transaction: Transaction) -> bool:
        row = sql.device_link(transaction, _digest(token), now)
        return bool(row and sql.drop_device_links(transaction, row.browser, 0))

    return await runtime.act(spend)
