"""Tells Discord's surface who should hold `championRole`, and stores who was given it."""

import json
from collections.abc import Collection
from contextlib import closing
from typing import NamedTuple

from upcard.engine.platforms import bare_id, platform_of
from upcard.features.champions import sql, week_titles
from upcard.features.champions.role_requests import REQUESTS
from upcard.features.champions.settings import role_of
from upcard.runtime.batch import Batch
from upcard.runtime.runtime import Runtime
from upcard.runtime.system_actions import in_community
from upcard.store import communities, joining, meta
from upcard.store.database import Transaction
from upcard.store.upgrade import open_database

_GRANTS = "championRole.grants/"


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


class RoleState(NamedTuple):
    role: str  # as the setting has it
    champions: list[str]  # Discord's ids
    grants: set[Grant]


def requests_in(transaction: Transaction) -> list[RoleRequest]:
    return [RoleRequest(*each) for each in sql.facts_under(transaction, REQUESTS).items()]


async def waiting(runtime: Runtime) -> list[RoleRequest]:
    return await runtime.read(requests_in)


async def state_of(runtime: Runtime, server: str) -> RoleState:
    def read(batch: Batch) -> RoleState:
        scope, transaction = in_community(batch, server), batch.transaction
        grants = {
            Grant(*each) for each in json.loads(meta.get(transaction, _GRANTS + server) or "[]")
        }
        if scope is None:
            return RoleState("", [], grants)
        accounts = (
            a for p in week_titles.reigning(scope) for a in joining.accounts_of(transaction, p)
        )
        users = [bare_id(each) for each in accounts if platform_of(each).has_roles]
        return RoleState(role_of(scope.settings), users, grants)

    return await runtime.look(read)


async def store_grants(runtime: Runtime, server: str, grants: Collection[Grant]) -> None:
    await runtime.set_meta(_GRANTS + server, json.dumps(sorted(grants)))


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
