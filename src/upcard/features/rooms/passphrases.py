"""Keeps the passphrases with which players are themselves again, on any device and address."""

import unicodedata

from upcard.engine import Refusal, Step
from upcard.features.rooms import slow_hash, sql
from upcard.features.rooms.rooms import Member, Room, browser_of
from upcard.runtime.feature_step import FeatureStep
from upcard.runtime.runtime import Runtime
from upcard.runtime.scope import Scope
from upcard.store import communities, joining, people
from upcard.store.database import Transaction
from upcard.text.cleaning import clean, name_key

SHORTEST, LONGEST = 8, 200


def _plain(typed: str) -> str:
    """Evens out what differs between keyboards: the forms of accents, and spaces."""
    return " ".join(unicodedata.normalize("NFKC", typed).split())


async def has_one(runtime: Runtime, account: str) -> bool:
    return bool(await runtime.read(lambda t: sql.hashes_of(t, [account])))


async def take(runtime: Runtime, room: Room, member: Member, typed: str) -> None:
    """Gives a member this passphrase, in place of any other. Raises Refusal."""
    passphrase = _plain(typed)
    if not SHORTEST <= len(passphrase) <= LONGEST:
        raise Refusal("web.passphrase.length", min=SHORTEST, max=LONGEST)
    if name_key(passphrase) == name_key(member.name):
        raise Refusal("web.passphrase.isName")
    await _replace(runtime, room, member, await slow_hash.hash_of(passphrase))


async def remove(runtime: Runtime, room: Room, member: Member) -> None:
    await _replace(runtime, room, member, None)


async def _replace(runtime: Runtime, room: Room, member: Member, hashed: str | None) -> None:
    def store(scope: Scope) -> Step:
        transaction, account = scope.batch.flush(), member.account
        # They may have been forgotten or put out while it was hashed.
        if not sql.welcome(transaction, scope.community_id, [account]):
            return Step()
        # A player who linked two browsers still has one passphrase here.
        step = FeatureStep(
            writes=[sql.drop_passphrases(_in_room(transaction, room, member.player))]
        )
        if hashed:
            step.writes.append(sql.add_passphrase(account, hashed))
        return step

    await runtime.apply(room.place, store)


def _in_room(transaction: Transaction, room: Room, player: str) -> list[str]:
    accounts = joining.accounts_of(transaction, player)
    return [each for each in accounts if each == room.account(browser_of(each))]


async def kept_under(runtime: Runtime, room: Room, name: str) -> dict[Member, str]:
    """Returns the members of this name who have a passphrase, each with its hash."""

    def read(transaction: Transaction) -> dict[Member, str]:
        community = communities.real_id(transaction, room.place.community)
        called = people.called(transaction, community, clean(name))
        accounts = [each for player in called for each in _in_room(transaction, room, player)]
        hashes = sql.hashes_of(transaction, accounts)
        welcome = sql.welcome(transaction, community, hashes)
        return {member: hashes[account] for account, member in welcome.items()}

    return await runtime.read(read)


async def browser_for(kept: dict[Member, str], typed: str) -> str:
    """Returns the browser's id of the one whose passphrase this is. Raises Refusal."""
    for member, hashed in kept.items():
        if await slow_hash.matches(_plain(typed), hashed):
            if member.blocked_until:
                raise Refusal("web.passphrase.blocked", name=member.name)
            return browser_of(member.account)
    raise Refusal("web.passphrase.wrong")
