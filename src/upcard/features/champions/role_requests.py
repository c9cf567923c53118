"""Who may set `championRole`, and the stored request that Discord's surface pass it on."""

import secrets

from upcard.engine import Refusal
from upcard.engine.platforms import DISCORD, platform_of
from upcard.runtime.scope import Scope
from upcard.store import joining, meta
from upcard.store.database import Transaction
from upcard.text.cleaning import excerpt
from upcard.text.phrases import say

# Followed by a server. Its value is a token, then a space and the cause once it was refused.
REQUESTS = "championRole/"


def ask_to_pass(transaction: Transaction, community: str) -> None:
    for place, _ in joining.places_of(transaction, community):
        if platform_of(place) is DISCORD:
            meta.put(transaction, REQUESTS + place, secrets.token_hex(8))


def role_named(scope: Scope, typed: str) -> str:
    """The role's id. The host holds the bot's token, and so can grant whatever the bot can."""
    if not (scope.actor and scope.request):
        return typed
    name = typed.removeprefix("<@&").removesuffix(">").removeprefix("@").lower()
    if role := scope.request.grantable_roles.get(name):
        return role
    raise Refusal("badSetting", problem=say("problem.championRole", name=excerpt(typed)))
