"""Tells Discord's surface who should hold each of our roles, and stores who was given it."""

import json
from collections.abc import Callable, Collection, Iterator
from contextlib import closing
from typing import NamedTuple

from upcard.engine import Step
from upcard.engine.platforms import bare_id, platform_of
from upcard.features.champions import sql, week_titles
from upcard.features.champions.role_requests import REQUESTS
from upcard.features.champions.settings import role_of
from upcard.runtime.batch import Batch
from upcard.runtime.messages import Place
from upcard.runtime.role_wishes import RoleWish
from upcard.runtime.runtime import Runtime
from upcard.runtime.scope import Scope
from upcard.runtime.system_actions import in_community
from upcard.store import communities, joining, meta
from upcard.store.database import Transaction
from upcard.store.upgrade import open_database

_GRANTS = "championRole.grants/"
_OTHER_GRANTS = "role.grants/"


class Grant(NamedTuple):
    role: str
    user: str


class RoleRequest(NamedTuple):
    server: str  # as a community's id
    stored: str

    @property
    def refusal(self) -> str:
        """Returns why the last try failed, or "" if none did."""
        return self.stored.partition(" ")[2]


class Wish(NamedTuple):
    """A role that another feature asks for: see `runtime/role_wishes.py`."""

    asked: RoleWish
    users: list[str]
    answered: Callable[[Scope, str, bool], Step]


class RoleState(NamedTuple):
    role: str  # as the setting has it
    champions: list[str]  # Discord's ids
    grants: set[Grant]
    wishes: list[Wish]
    other_grants: set[Grant]  # made for wishes


def requests_in(transaction: Transaction) -> list[RoleRequest]:
    return [RoleRequest(*each) for each in sql.facts_under(transaction, REQUESTS).items()]


async def waiting(runtime: Runtime) -> list[RoleRequest]:
    return await runtime.read(requests_in)


async def state_of(runtime: Runtime, server: str) -> RoleState:
    def read(batch: Batch) -> RoleState:
        scope, transaction = in_community(batch, server), batch.transaction
        grants, others = (
            {Grant(*each) for each in json.loads(meta.get(transaction, name + server) or "[]")}
            for name in (_GRANTS, _OTHER_GRANTS)
        )
        if scope is None:
            return RoleState("", [], grants, [], others)
        users = [user for p in week_titles.reigning(scope) for user in _users(transaction, p)]
        return RoleState(role_of(scope.settings), users, grants, [*_wishes(batch, server)], others)

    return await runtime.look(read)


def _users(transaction: Transaction, player: str) -> list[str]:
    accounts = joining.accounts_of(transaction, player)
    return [bare_id(each) for each in accounts if platform_of(each).has_roles]


def _wishes(batch: Batch, server: str) -> Iterator[Wish]:
    """Yields the features' wishes. A blocked player holds no role of ours."""
    for roles in filter(None, (feature.roles for feature in batch.services.features)):
        for wish in roles.in_server(batch.transaction, server):
            member = batch.members.get(wish.player, wish.community)
            is_blocked = member and member.blocked_until
            users = [] if is_blocked else _users(batch.transaction, wish.player)
            yield Wish(wish, users, roles.answered)


async def store_grants(
    runtime: Runtime, server: str, grants: Collection[Grant], *, for_wishes: bool = False
) -> None:
    name = _OTHER_GRANTS if for_wishes else _GRANTS
    await runtime.set_meta(name + server, json.dumps(sorted(grants)))


async def answer_wish(runtime: Runtime, server: str, wish: Wish, *, given: bool) -> None:
    """Tells the feature how it went, in that server's latest channel if it can."""

    def place(batch: Batch) -> Place:
        channels = communities.channels_of(batch.transaction, wish.asked.community)
        batch.channels.fetch((each.id,) for each in channels)
        places = [batch.place_of(c) for each in channels if (c := batch.channels.get(each.id))]
        return next((each for each in places if each.community == server), places[0])

    where = await runtime.look(place)
    await runtime.apply(where, lambda scope: wish.answered(scope, wish.asked.awaited_as, given))


async def answer(runtime: Runtime, request: RoleRequest, refusal: str) -> None:
    """Removes a request. One that was refused stays, for the doctor and for the next try."""
    kept = f"{request.stored.partition(' ')[0]} {refusal}" if refusal else None
    if kept != request.stored:
        name = REQUESTS + request.server
        await runtime.act(lambda t: sql.replace_fact(t, name, request.stored, kept))


def refused_roles(url: str) -> list[tuple[str, str]]:
    """Returns each server where `championRole` could not be passed on, with the cause."""
    with closing(open_database(url)) as database, database.reading() as transaction:
        return [
            (getattr(communities.community(transaction, server), "title", None) or server, cause)
            for server, cause in ((each.server, each.refusal) for each in requests_in(transaction))
            if cause
        ]
