"""The rooms of the web pages: the first, and those that players open. Each is a community.

A browser has one id, and an account of its own in each room, with a name and chips of its own.
"""

import re
import secrets
from dataclasses import dataclass

from upcard.engine import AuditEntry, Refusal, Step
from upcard.engine.settings import Settings
from upcard.features.moderation import blocks
from upcard.features.rooms import sql as rooms
from upcard.features.rooms.sql import MemberRow as Member
from upcard.features.rooms.sql import RoomRow
from upcard.pages import watching
from upcard.runtime import actions, membership
from upcard.runtime.batch import Batch, Task
from upcard.runtime.feature_step import FeatureStep
from upcard.runtime.messages import Person, Place, Request, Update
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
        return f"{rooms.PREFIX}~{browser}.{self.slug}" if self.slug else f"local:~{browser}"


def place_of(slug: str) -> Place:
    return Place(rooms.PREFIX + slug, rooms.PREFIX + slug) if slug else FIRST


def slug_of(community: str) -> str:
    return community.partition(":")[2]


def is_room(place: Place) -> bool:
    return place.channel == FIRST.channel or place.channel.startswith(rooms.PREFIX)


def browser_of(account: str) -> str:
    return account.partition("~")[2].partition(".")[0]


def load(runtime: Runtime, transaction: Transaction, slug: str) -> Room | None:
    row = rooms.by_slug(transaction, slug) if slug else None
    channel = watching.channel(runtime, transaction, place_of(slug).channel)
    if channel is None or (slug and row is None):
        return None
    if row:
        return Room(slug, row.title, row.owner, row.invite, channel.settings, channel.voice)
    invite = meta.get(transaction, web_secrets.INVITE) or ""
    return Room("", "", "", invite, channel.settings, channel.voice)


@dataclass(frozen=True)
class Standing:
    """How one browser stands with a room."""

    room: Room
    member: Member | None  # None until they have picked a name
    banned: bool


async def standing(runtime: Runtime, slug: str, browser: str | None) -> Standing | None:
    """None if there is no such room."""

    def read(transaction: Transaction) -> Standing | None:
        room = load(runtime, transaction, slug)
        if room is None or browser is None:
            return Standing(room, None, False) if room else None
        community, account = room.place.community, room.account(browser)
        member = rooms.welcome(transaction, community, [account]).get(account)
        return Standing(
            room, member, not member and rooms.is_banned(transaction, community, account)
        )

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
    """How many rooms players may have open in all."""
    return await runtime.read(_limit)


async def set_limit(runtime: Runtime, most: int) -> None:
    await runtime.act(lambda t: meta.put(t, _LIMIT, str(most)))


async def open_room(runtime: Runtime, owner: str, name: str, title: str, language: str) -> Room:
    """A new room, with its owner in it as `name`. Raises Refusal."""
    title = _checked(title)
    letters = fold(title).encode("ascii", "ignore").decode()
    slug = "-".join(
        [*re.findall(r"[a-z0-9]+", letters[:24].replace("'", "")), secrets.token_hex(3)]
    )

    def add(transaction: Transaction) -> None:
        # Everyone who opens a room takes this lock, so that two cannot both have the last.
        communities.lock_community(transaction, FIRST.community)
        most = _limit(transaction)
        if rooms.count(transaction) >= most:
            raise Refusal("web.rooms.full" if most else "web.rooms.off", max=most)
        if rooms.count(transaction, owner) >= ROOMS_PER_OWNER:
            raise Refusal("web.rooms.enough", max=ROOMS_PER_OWNER)
        community = place_of(slug).community
        communities.lock_community(transaction, community)
        communities.update_community(transaction, community, title=title)
        rooms.add(transaction, slug, owner, _new_invite(), stamp(runtime.services.clock()))

    await runtime.act(add)
    await runtime.configure(place_of(slug), {"language": language})
    room = await runtime.read(lambda t: load(runtime, t, slug))
    assert room
    await take_name(runtime, room, owner, name)
    return room


async def close_room(runtime: Runtime, slug: str) -> None:
    """Nobody enters it again. Hands in play end by their clocks, and its history stays."""
    await runtime.act(lambda t: rooms.remove(t, slug))


def _new_invite() -> str:
    return secrets.token_urlsafe(16)


def _renew_invite(transaction: Transaction, room: Room) -> None:
    communities.lock_community(transaction, room.place.community)
    if room.slug:
        rooms.set_invite(transaction, room.slug, _new_invite())
    else:
        meta.secret(transaction, web_secrets.INVITE, renew=True)


async def replace_invite(runtime: Runtime, room: Room) -> None:
    await runtime.act(lambda t: _renew_invite(t, room))


async def put_out(runtime: Runtime, room: Room, account: str, by: Person) -> Member | None:
    """Blocks a guest and bars their browser, until `unblock`. Raises Refusal.

    It replaces the invitation too, or they could come back in another browser.
    """
    place = room.place
    member = await runtime.read(lambda t: rooms.welcome(t, place.community, [account]).get(account))

    def act(batch: Batch) -> Update:
        scope = membership.enter(batch, place, Request("", place, by))
        return actions.decide(scope, lambda: (None, _putting_out(scope, room, account)))

    if member and (await runtime.run(Task(act, place.channel, place.community))).refused:
        raise Refusal("web.players.stays")
    return member


def _putting_out(scope: Scope, room: Room, account: str) -> Step:
    player = scope.batch.player_of(account)
    if player == scope.actor:  # another of their own browsers
        raise Refusal("web.players.stays")
    if rooms.is_banned(scope.batch.flush(), scope.community_id, account):
        return Step()

    def shut_the_door(transaction: Transaction) -> None:
        _renew_invite(transaction, room)
        rooms.ban(transaction, scope.community_id, account)

    step = FeatureStep(sql=shut_the_door)
    step.members[player] = {"blocked_until": FOR_GOOD, "block_told": None}
    step.timers[f"{blocks.TIMER}/{player}"] = None
    step.audit.append(AuditEntry("putOut", player))
    blocks.give_up_seats(scope, player, step)
    return step


async def members(runtime: Runtime, room: Room, search: str, most: int) -> list[Member]:
    """Those who play in a browser, by name."""
    prefix = room.account("").partition(".")[0]
    return await runtime.read(
        lambda t: rooms.find_members(t, room.place.community, prefix, search, most)
    )


async def every_room(runtime: Runtime) -> list[RoomRow]:
    """Those that players opened, the oldest first."""
    return await runtime.read(rooms.every_room)


async def joined_by(runtime: Runtime, browser: str) -> dict[str, str]:
    """The titles of the rooms that this browser plays in, by slug."""

    def read(transaction: Transaction) -> dict[str, str]:
        first = rooms.welcome(transaction, FIRST.community, [f"local:~{browser}"])
        own = rooms.joined(transaction, f"{rooms.PREFIX}~{browser}.")
        return ({"": ""} if first else {}) | {row.slug: row.title for row in own}

    return await runtime.read(read)


async def occupancy(
    runtime: Runtime, slug: str, accounts: list[str]
) -> tuple[watching.Channel, dict[str, Member]]:
    """A room's channel, and those of `accounts` that may still be in it."""
    place = place_of(slug)

    def read(transaction: Transaction) -> tuple[watching.Channel, dict[str, Member]]:
        channel = watching.channel(runtime, transaction, place.channel)
        assert channel
        is_open = not slug or rooms.by_slug(transaction, slug)
        return channel, rooms.welcome(transaction, place.community, accounts) if is_open else {}

    return await runtime.read(read)
