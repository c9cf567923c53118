"""Has a bought role given and taken back, by the code that passes on the champions' role."""

from collections.abc import Sequence
from datetime import timedelta

from upcard.engine import Game, Step
from upcard.features.champions.role_requests import request_in
from upcard.features.shop import orders, sql
from upcard.features.shop.sql import Item, Purchase
from upcard.runtime.feature import Decided
from upcard.runtime.feature_step import FeatureStep
from upcard.runtime.role_wishes import RoleWish
from upcard.runtime.scope import Scope
from upcard.store.changes import Timer
from upcard.store.database import Transaction
from upcard.store.schema import moment
from upcard.text.phrases import say

TIMER = "shopRole"
PATIENCE = timedelta(hours=1)  # after which a role that Discord has not given is refunded


def actor_has(scope: Scope, item: Item) -> bool:
    return scope.request is not None and item.name.lower() in scope.request.person.roles


def ask_for(scope: Scope, step: FeatureStep, purchase: Purchase) -> None:
    step.writes += request_in(purchase.server or "")
    step.timers[f"{TIMER}/{purchase.id}"] = (scope.now + PATIENCE, "")


def wishes(transaction: Transaction, server: str) -> list[RoleWish]:
    return [
        RoleWish(each.name, each.player, each.community, each.id if state == "waiting" else "")
        for state in sql.LIVE
        for each in sql.find(transaction, server=server, state=state)
        if each.player
    ]


def answered(scope: Scope, id: str, given: bool) -> Step:
    """Starts the role's days, or refunds it."""
    found = sql.find(scope.batch.flush(), id=id, community=scope.community_id, state="waiting")
    if not found:
        return Step()
    purchase, timer = found[0], f"{TIMER}/{id}"
    if not given:
        return orders.refund(scope, purchase, say("shop.roleNotGiven"))
    ends = (scope.now + timedelta(days=purchase.days), "") if purchase.days else None
    return FeatureStep(writes=[sql.changing(purchase, state="held")], timers={timer: ends})


def time_is_up(scope: Scope, timer: Timer) -> Sequence[Decided]:
    """Ends a role whose days are over, or refunds one that never arrived."""
    id, step = timer.name.partition("/")[2], FeatureStep()
    for purchase in sql.find(scope.batch.flush(), id=id):
        if purchase.state == "waiting":
            step = _give_up(scope, purchase)
        elif purchase.state == "held" and purchase.days and _has_run_out(purchase, timer):
            step.writes += [
                sql.changing(purchase, state="ended"),
                *request_in(purchase.server or ""),
            ]
    return [(None, step)]


def _has_run_out(purchase: Purchase, timer: Timer) -> bool:
    # After a `disconnect`, the timer that waited for Discord can be left in the other community.
    return moment(timer.due_at) > moment(purchase.at) + PATIENCE


def _give_up(scope: Scope, purchase: Purchase) -> FeatureStep:
    """Refunds a role that is still awaited. One whose wallet has left is left to its moderators."""
    if purchase.community != scope.community_id:
        return FeatureStep()
    return orders.refund(scope, purchase, say("shop.roleNotGiven"))


def follow_blocks(scope: Scope, _: Game | None, step: Step) -> Step | None:
    """Has a blocked player's roles taken away, and given back when the block ends."""
    if not isinstance(step, FeatureStep):
        return None
    servers = {
        each.server
        for player, columns in step.members.items()
        if "blocked_until" in columns
        for each in sql.find(scope.batch.flush(), player=player, state="held")
        if each.server
    }
    return FeatureStep(writes=[w for s in servers for w in request_in(s)]) if servers else None
