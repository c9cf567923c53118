"""`room`: a link that brings a member of a joined chat into the host's room as themselves.

The browser that uses it gets an account in the room, linked to their player as by `link`.
"""

import secrets
from typing import NamedTuple
from urllib.parse import urlsplit

from upcard.engine import Refusal, Reply, Step
from upcard.engine.platforms import LOCAL, platform_of
from upcard.engine.screen import Screen, Text
from upcard.features.rooms import rooms, sql
from upcard.features.rooms.device_links import OWN_LINK_LASTS, digest_of
from upcard.features.rooms.rooms import FIRST, Room
from upcard.features.rooms.settings import RoomSettings
from upcard.runtime import private_replies
from upcard.runtime.feature_step import FeatureStep
from upcard.runtime.runtime import Runtime
from upcard.runtime.scope import Scope
from upcard.store import communities, joining, people
from upcard.store.changes import Player
from upcard.store.database import Transaction
from upcard.store.schema import stamp
from upcard.text.cleaning import name_key
from upcard.text.phrases import say

_THIS_COMPUTER = (None, "localhost", "127.0.0.1", "::1")


class Guest(NamedTuple):
    """Describes whom a link admits."""

    room: Room
    account: str  # the one that asked for it
    player: str
    name: str
    browsers: list[str]  # those that already play as them


def give(scope: Scope, _: str) -> Step:
    """Makes a link, which replaces their last, and shows it to the asker alone."""
    if scope.platform.queues_replies:
        return Step()  # nothing is private there, and other bots use the word
    if not scope.platform.answers_clicks_privately:
        raise Refusal("roomElsewhere")
    if communities.real_id(scope.batch.flush(), FIRST.community) != scope.community_id:
        raise Refusal("roomNotJoined")
    if not scope.settings.of(RoomSettings).room_links:
        raise Refusal("roomOff")
    if urlsplit(base := scope.services.public_url or "").hostname in _THIS_COMPUTER:
        raise Refusal("roomClosed")
    if detour := private_replies.by_a_button(scope, "room", ""):
        return detour
    token, expires = secrets.token_urlsafe(18), stamp(scope.now + OWN_LINK_LASTS)
    words = say("roomLink.help", minutes=OWN_LINK_LASTS.seconds // 60)
    screen = Screen([Text(words), Text(f"{base}/join/{token}")])
    return FeatureStep(
        writes=[
            sql.drop_room_links(scope.account, stamp(scope.now)),
            sql.add_room_link(scope.account, digest_of(token), expires),
        ],
        replies=[Reply(say("roomLink"), screen, secret=True, personal=True)],
    )


def _guest(runtime: Runtime, transaction: Transaction, token: str) -> Guest | None:
    """Judges a link by how things stand now, as much can change after it is made."""
    account = sql.room_link(transaction, digest_of(token), stamp(runtime.services.clock()))
    room = rooms.load(runtime, transaction, "")
    if not (account and room and room.settings.of(RoomSettings).room_links):
        return None
    community = communities.real_id(transaction, FIRST.community)
    places = joining.places_of(transaction, community)
    member = sql.welcome(transaction, community, [account]).get(account)
    is_joined = any(platform_of(place.id) is platform_of(account) for place in places)
    if member is None or member.blocked_until or not is_joined:
        return None
    accounts = joining.accounts_of(transaction, member.player)
    if any(sql.is_banned(transaction, community, each) for each in accounts):
        return None
    inside = sql.welcome(transaction, community, accounts)
    browsers = [rooms.browser_of(each) for each in inside if not people.may_claim_by_name(each)]
    return Guest(room, account, member.player, member.nickname or member.name, sorted(browsers))


async def find(runtime: Runtime, token: str) -> Guest | None:
    return await runtime.read(lambda transaction: _guest(runtime, transaction, token))


async def use_up(runtime: Runtime, token: str, browser: str | None) -> str | None:
    """Spends a link. Returns the id that this browser now has, or None if it admits nobody."""
    chosen = secrets.token_hex(8)

    def spend(scope: Scope) -> Step:
        nonlocal chosen
        # Looking under the room's lock is what makes a link work once.
        if (guest := _guest(runtime, scope.batch.flush(), token)) is None:
            raise Refusal("notAllowed")
        step = FeatureStep(writes=[sql.drop_room_links(guest.account, stamp(scope.now))])
        if guest.browsers:
            chosen = browser if browser in guest.browsers else guest.browsers[0]
        else:
            account, name = guest.room.account(chosen), guest.name
            step.players.append(
                Player(account, LOCAL.name, name, name_key(name), linked_to=guest.player)
            )
        return step

    return None if (await runtime.apply(FIRST, spend)).refused else chosen
