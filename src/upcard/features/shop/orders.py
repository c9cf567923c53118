"""Settles a purchase: marks a reward done, or returns the chips that paid."""

from upcard.engine import AuditEntry, LedgerEntry, Refusal, Step
from upcard.features.champions.role_requests import request_in
from upcard.features.shop import catalogue, sql, wardrobe
from upcard.features.shop.catalogue import name_of
from upcard.features.shop.sql import Purchase
from upcard.runtime.feature_step import FeatureStep
from upcard.runtime.scope import Scope
from upcard.text.amounts import MAX_CHIPS
from upcard.text.phrases import Value, Who, listing, say


def bank_of(scope: Scope) -> str:
    """Names the bank whose points the wallets hold, or returns "" if they hold chips."""
    link = scope.settings.bank
    return f"{link.service}/{link.place}/{link.currency}" if link else ""


def waiting_rewards(scope: Scope) -> list[Purchase]:
    where = {"community": scope.community_id, "state": "waiting", "kind": "reward"}
    return sql.find(scope.batch.flush(), **where)


def _numbered(scope: Scope, action: str, typed: str) -> Purchase:
    digits = typed.removeprefix("#")
    if not (digits.isdecimal() and len(digits) < 12):
        raise Refusal("badShop", problem=say("shop.problem.order", action=action))
    found = sql.find(scope.batch.flush(), community=scope.community_id, number=int(digits))
    if live := [each for each in found if each.state in sql.LIVE]:
        return live[0]
    problem = "shop.problem.settled" if found else "shop.problem.noOrder"
    raise Refusal("badShop", problem=say(problem, order=digits))


def _audit(scope: Scope, action: str, purchase: Purchase) -> AuditEntry:
    item = catalogue.with_id(scope, purchase.item)
    return AuditEntry(
        action, purchase.player, catalogue.spelling(scope, item) if item else purchase.name
    )


def mark_done(scope: Scope, typed: str) -> Step:
    purchase = _numbered(scope, "done", typed)
    if purchase.kind != "reward":
        raise Refusal("badShop", problem=say("shop.problem.settled", order=str(purchase.number)))
    step = FeatureStep(writes=[sql.changing(purchase, state="ended")])
    step.audit.append(_audit(scope, "shopDone", purchase))
    step.announce("shopDone", target=Who(purchase.player), item=name_of(purchase))
    return step


def refund_by_moderator(scope: Scope, typed: str) -> Step:
    purchase = _numbered(scope, "refund", typed)
    step = refund(scope, purchase)
    step.audit.append(_audit(scope, "shopRefund", purchase))
    return step


def refund(scope: Scope, purchase: Purchase, why: Value = "") -> FeatureStep:
    """Takes the thing back and returns its price, which stays aside if it is not a bank's."""
    player = purchase.player
    assert player
    amount = min(purchase.charged, MAX_CHIPS - scope.balance(player))
    step = wardrobe.change(scope, purchase, on=False)
    step.writes.append(sql.changing(purchase, state="refunded", charged=purchase.charged - amount))
    step.ledger.append(LedgerEntry(player, amount, sql.REFUNDED))
    aside: Value = ""
    if bank_of(scope) not in ("", purchase.bank):
        member, aside = scope.member(player), say("shop.keptAside")
        kept = (member.aside or 0) if member else 0
        step.members.setdefault(player, {})["aside"] = kept + amount
        step.ledger.append(LedgerEntry(player, -amount, "aside"))
    if (item := catalogue.with_id(scope, purchase.item)) and item.stock is not None:
        step.writes += sql.storing(scope.community_id, item._replace(stock=item.stock + 1))
    if purchase.server:
        step.writes += request_in(purchase.server)
    step.announce(
        "shopRefunded",
        target=Who(player),
        item=name_of(purchase),
        amount=amount,
        why=listing([why, aside], " "),
    )
    return step
