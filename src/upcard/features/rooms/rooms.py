"""Opens and closes the browser's rooms, and lets people in. Each room is a community.

A browser has one id, and an account of its own in each room, with a name and chips of its own.
"""

import re
import secrets
from dataclasses import dataclass

from sqlalchemy import Executable

from upcard.engine import AuditEntry, Refusal, Step
from upcard.engine.settings import Settings
from upcard.features.moderation import blocks
from upcard.features.rooms import sql
from upcard.features.rooms.sql import MemberRow as Member
from upcard.features.rooms.sql import RoomRow
from upcard.pages import watching
from upcard.runtime.feature_step import BulkWrite, FeatureStep
from upcard.runtime.messages import Person, Place
from upcard.runtime.runtime import Runtime
from upcard.runtime.scope import Scope
from upcard.store import communities, meta, web_secrets
from upcard.store.database import Transaction
from upcard.store.people import FOR_GOOD
from upcard.store.schema import stamp
from upcard.text.cleaning import MAX_NAME, clean, name_key
from upcard.text.typed_words import fold
from upcard.text.voice import Voice

__all__ = ["Member"]

FIRST = watching.HOSTS_ROOM
DEFAULT_LIMIT = 50
MOST_ROOMS = 1000
ROOMS_PER_OWNER = 3
_LIMIT = "web.roomLimit"


@dataclass(frozen=True)
class Room:
    slug: str  # empty for the first room
    title: str
    owner: str  # a browser's id; the first room has none
    invite: str
    settings: Settings
    voice: Voice

    @property
    def place(self) -> Place:
        return place_of(self.slug)

    def account(self, browser: str) -> str:
        return f"{sql.PREFIX}~{browser}.{self.slug}" if self.slug else f"local:~{browser}"


def place_of(slug: str) -> Place:
    return Place(sql.PREFIX + slug, sql.PREFIX + slug) if slug else FIRST


def slug_of(community: str) -> str:
    return community.partition(":")[2]


def is_room(place: Place) -> bool:
    return place.channel == FIRST.channel or place.channel.startswith(sql.PREFIX)


def browser_of(account: str) -> str:
    return account.partition("~")[2].partition(".")[0]


def load(runtime: Runtime, transaction: Transaction, slug: str) -> Room | None:
    row = sql.by_slug(transaction, slug) if slug else None
    channel = watching.channel(runtime, transaction, place_of(slug).channel)
    if channel is None or (slug and row is None):
        return None
    if row:
        return Room(slug, row.title, row.owner, row.invite, channel.settings, channel.voice)
    invite = meta.get(transaction, web_secrets.INVITE) or ""
    return Room("", "", "", invite, channel.settings, channel.voice)


@dataclass(frozen=True)
class Standing:
    """Says whether one browser is a member of a room, or has been put out of it."""

    room: Room
    member: Member | None  # None until they have picked a name
    banned: bool


async def standing(runtime: Runtime, slug: str, browser: str | None) -> Standing | None:
    """Returns the room and this browser's place in it, or None if there is no such room."""

    def read(transaction: Transaction) -> Standing | None:
        room = load(runtime, transaction, slug)
        if room is None or browser is None:
            return Standing(room, None, False) if room else None
        community, account = room.place.community, room.account(browser)
        member = sql.welcome(transaction, community, [account]).get(account)
        return Standing(room, member, not member and sql.is_banned(transaction, community, account))

    return await runtime.read(read)


async def take_name(runtime: Runtime, room: Room, browser: str, typed: str) -> None:
    """Lets a newcomer in, or renames a member. Raises Refusal."""
    person = Person(room.account(browser), _checked(typed))
    if (await runtime.admit(room.place, person, unique_name=True)).refused:
        raise Refusal("web.name.taken", name=person.name)


def _checked(typed: str) -> str:
    name = clean(typed)
    if not name_key(name) or len(name) > MAX_NAME:
        raise Refusal("web.name.length", max=MAX_NAME)
    return name


def _limit(transaction: Transaction) -> int:
    return int(meta.get(transaction, _LIMIT) or DEFAULT_LIMIT)


async def limit(runtime: Runtime) -> int:
    """Returns how many rooms players may have open in all."""
    return await runtime.read(_limit)


async def set_limit(runtime: Runtime, most: int) -> None:
    await runtime.set_meta(_LIMIT, str(most))


@dataclass(frozen=True)
class _NewCommunity(BulkWrite):
    """Makes the community of a new room."""

    id: str
    title: str

    def write(self, scope: Scope, transaction: Transaction) -> None:
        communities.lock_community(transaction, self.id)
        communities.update_community(transaction, self.id, title=self.title)


async def open_room(runtime: Runtime, owner: str, name: str, title: str, language: str) -> Room:
    """Opens a room, with its owner in it as `name`. Raises Refusal."""
    title = _checked(title)
    letters = fold(title).encode("ascii", "ignore").decode()
    slug = "-".join(
        [*re.findall(r"[a-z0-9]+", letters[:24].replace("'", "")), secrets.token_hex(3)]
    )

    def add(scope: Scope) -> Step:
        transaction = scope.batch.flush()
        most = _limit(transaction)
        if sql.count(transaction) >= most:
            raise Refusal("web.rooms.full" if most else "web.rooms.off", max=most)
        if sql.count(transaction, owner) >= ROOMS_PER_OWNER:
            raise Refusal("web.rooms.enough", max=ROOMS_PER_OWNER)
        room = sql.add(slug, owner, _new_invite(), stamp(scope.now))
        return FeatureStep(writes=[_NewCommunity(place_of(slug).community, title), room])

    # Every room is opened under the first room's lock, so that two cannot both be the last.
    if (update := await runtime.apply(FIRST, add)).refused:
        reason = update.replies[0].phrase
        raise Refusal(reason.key, **reason.values)
    await runtime.configure(place_of(slug), {"language": language})
    room = await runtime.read(lambda t: load(runtime, t, slug))
    assert room
    await take_name(runtime, room, owner, name)
    return room


async def close_room(runtime: Runtime, slug: str) -> None:
    """Closes a room for good. Hands in play end by their clocks, and its history stays."""
    await runtime.apply(FIRST, lambda _: FeatureStep(writes=[sql.remove(slug)]))


def _new_invite() -> str:
    return secrets.token_urlsafe(16)


def _renew_invite(room: Room) -> list[Executable]:
    if room.slug:
        return [sql.set_invite(room.slug, _new_invite())]
    return meta.put_statements(web_secrets.INVITE, secrets.token_urlsafe(32))


async def replace_invite(runtime: Runtime, room: Room) -> None:
    await runtime.apply(room.place, lambda _: FeatureStep(writes=[*_renew_invite(room)]))


async def put_out(runtime: Runtime, room: Room, account: str, by: Person) -> Member | None:
    """Blocks a guest and bars their browser, until `unblock`. Raises Refusal.

    It replaces the invitation too, or they could come back in another browser.
    """
    place = room.place
    member = await runtime.read(lambda t: sql.welcome(t, place.community, [account]).get(account))

    if member and (await runtime.apply(place, lambda s: _put_out(s, room, account), by)).refused:
        raise Refusal("web.players.stays")
    return member


def _put_out(scope: Scope, room: Room, account: str) -> Step:
    player = scope.batch.player_of(account)
    if player == scope.actor:  # another of their own browsers
        raise Refusal("web.players.stays")
    if sql.is_banned(scope.batch.flush(), scope.community_id, account):
        return Step()

    step = FeatureStep(writes=[*_renew_invite(room), sql.ban(scope.community_id, account)])
    step.members[player] = {"blocked_until": FOR_GOOD, "block_told": None}
    step.timers[f"{blocks.TIMER}/{player}"] = None
    step.audit.append(AuditEntry("putOut", player))
    blocks.give_up_seats(scope, player, step)
    return step


async def members(runtime: Runtime, room: Room, search: str, most: int) -> list[Member]:
    """Returns the room's members who play in a browser, sorted by name."""
    prefix = room.account("").partition(".")[0]
    return await runtime.read(
        lambda t: sql.find_members(t, room.place.community, prefix, search, most)
    )


async def every_room(runtime: Runtime) -> list[RoomRow]:
    """Returns the rooms that players opened, the oldest first."""
    return await runtime.read(sql.every_room)


async def joined_by(runtime: Runtime, browser: str) -> dict[str, str]:
    """Returns the titles of the rooms that this browser plays in, by slug."""

    def read(transaction: Transaction) -> dict[str, str]:
        first = sql.welcome(transaction, FIRST.community, [f"local:~{browser}"])
        own = sql.joined(transaction, f"{sql.PREFIX}~{browser}.")
        return ({"": ""} if first else {}) | {row.slug: row.title for row in own}

    return await runtime.read(read)


async def occupancy(
    runtime: Runtime, slug: str, accounts: list[str]
) -> tuple[watching.Channel, dict[str, Member]]:
    """Returns a room's channel, and those of `accounts` that may still be in it."""
    place = place_of(slug)

    def read(transaction: Transaction) -> tuple[watching.Channel, dict[str, Member]]:
        channel = watching.channel(runtime, transaction, place.channel)
        assert channel
        is_open = not slug or sql.by_slug(transaction, slug)
        return channel, sql.welcome(transaction, place.community, accounts) if is_open else {}

    return await runtime.read(read)
