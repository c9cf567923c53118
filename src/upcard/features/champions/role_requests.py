"""Checks who may set `championRole`, and asks Discord's surface to pass the role on."""

import secrets

from sqlalchemy import Executable

from upcard.engine import Refusal
from upcard.engine.platforms import platform_of
from upcard.runtime.scope import Scope
from upcard.store import joining, meta
from upcard.text.cleaning import excerpt
from upcard.text.phrases import say

# Followed by a server. Its value is a token, then a space and the cause once it was refused.
REQUESTS = "championRole/"


def request_in(server: str) -> list[Executable]:
    """Returns the statements that ask a server to bring every role that we give up to date."""
    return list(meta.put_statements(REQUESTS + server, secrets.token_hex(8)))


def new_requests(scope: Scope) -> list[Executable]:
    """Returns the statements that ask each of the community's servers to pass the role on."""
    return [
        statement
        for place, _ in joining.places_of(scope.batch.flush(), scope.community_id)
        if platform_of(place).has_roles
        for statement in request_in(place)
    ]


def role_named(scope: Scope, typed: str) -> str:
    """Returns the role's id, if the actor could grant that role.

    The host holds the bot's token, and so can grant whatever the bot can.
    """
    if not (scope.actor and scope.request):
        return typed
    name = typed.removeprefix("<@&").removesuffix(">").removeprefix("@").lower()
    if role := scope.request.grantable_roles.get(name):
        return role
    raise Refusal("badSetting", problem=say("problem.championRole", name=excerpt(typed)))
