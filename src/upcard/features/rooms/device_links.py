"""Issues links that make another browser the same player. Each works once, and briefly."""

import hashlib
import secrets
from datetime import timedelta
from typing import NamedTuple

from upcard.engine import Refusal, Step
from upcard.features.rooms import sql
from upcard.features.rooms.rooms import Room, place_of, slug_of
from upcard.runtime.feature_step import FeatureStep
from upcard.runtime.runtime import Runtime
from upcard.runtime.scope import Scope
from upcard.store.schema import stamp

OWN_LINK_LASTS = timedelta(minutes=15)
ISSUED_LINK_LASTS = timedelta(hours=24)  # the host has to get it to its player


class DeviceLink(NamedTuple):
    browser: str
    slug: str  # of the room that it leads to


def digest_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


async def issue(runtime: Runtime, room: Room, browser: str, lasts: timedelta) -> str:
    """Returns a new link's token, which replaces any earlier one of this browser."""
    token = secrets.token_urlsafe(18)

    def store(scope: Scope) -> Step:
        new = sql.add_device_link(
            browser, digest_of(token), room.place.community, stamp(scope.now + lasts)
        )
        return FeatureStep(writes=[sql.drop_device_links(browser, stamp(scope.now)), new])

    await runtime.apply(room.place, store)
    return token


async def find(runtime: Runtime, token: str) -> DeviceLink | None:
    now = stamp(runtime.services.clock())
    row = await runtime.read(lambda t: sql.device_link(t, digest_of(token), now))
    return DeviceLink(row.browser, slug_of(row.community)) if row else None


async def use_up(runtime: Runtime, token: str) -> bool:
    """Spends a link. Returns False if it had expired or been used."""

    def spend(scope: Scope) -> Step:
        # Looking again under the room's lock is what makes a link work once.
        row = sql.device_link(scope.batch.flush(), digest_of(token), stamp(scope.now))
        if row is None:
            raise Refusal("notAllowed")
        return FeatureStep(writes=[sql.drop_device_links(row.browser, stamp(scope.now))])

    link = await find(runtime, token)
    return link is not None and not (await runtime.apply(place_of(link.slug), spend)).refused
