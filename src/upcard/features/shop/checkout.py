"""Answers `buy`: checks the item, its price, its stock and its limit, and charges once."""

import re
from datetime import timedelta
from typing import Annotated

from msgspec import Meta

from upcard.engine import LedgerEntry, Refusal, Step
from upcard.engine.news import News
from upcard.features.shop import catalogue, orders, roles, sql, wardrobe
from upcard.features.shop.catalogue import WORN, name_of
from upcard.features.shop.sql import Item, Kind, Purchase
from upcard.runtime.feature_step import FeatureStep
from upcard.runtime.scope import Scope
from upcard.store.schema import stamp
from upcard.text.phrases import Value, Who, say

# For this long after a price goes up, a typed `buy` must name it: the chat may show the old one.
NEW_PRICE_TIME = timedelta(hours=1)
_PRESSED = re.compile(r"item/(\w+)/(\d{1,18})/(\d{1,9})")
_WITH_PRICE = re.compile(r"(#?\d{1,8}) (\d{1,18})")


class Bought(News, tag="purchase"):
    """A player bought something in the shop."""

    item: Annotated[str, Meta(description="What the shop calls it.")]
    kind: Kind
    price: int
    order: Annotated[int, Meta(description="The number that `shop done` and `shop refund` take.")]


def button_args(item: Item, own: list[Purchase]) -> str:
    """Returns what a button sends: it buys only at this price, and only once."""
    return f"item/{item.id}/{item.price}/{sum(each.item == item.id for each in own)}"


def buy(scope: Scope, args: str) -> Step:
    own = catalogue.purchases_of_actor(scope)
    number, item, price, presses = _wanted(scope, catalogue.on_show(scope, own), args)
    earlier = [each for each in own if each.item == item.id]
    live = [each for each in earlier if each.state in sql.LIVE]
    if live and item.kind in WORN:
        return wardrobe.change_and_tell(scope, live[0], on=True)
    if item.kind == "role" and (live or roles.actor_has(scope, item)):
        raise _refusal("owned", item)
    if presses is not None and presses < len(earlier):
        raise _refusal("pressed", item)
    if item.stock == 0:
        raise _refusal("soldOut", item)
    if item.most_each and sum(each.state != "refunded" for each in earlier) >= item.most_each:
        raise _refusal("limit", item, most=item.most_each)
    is_new = item.raised_at is not None and item.raised_at > stamp(scope.now - NEW_PRICE_TIME)
    if is_new if price is None else price != item.price:
        raise _refusal("price", item, price=item.price, args=f"{number} {item.price}")
    if (balance := scope.balance(scope.actor)) < item.price:
        raise Refusal("notEnough", balance=balance, amount=item.price, advice="")
    return _sell(scope, item)


def _wanted(
    scope: Scope, shown: dict[int, Item], args: str
) -> tuple[int, Item, int | None, int | None]:
    """Returns the number and the item, then any price and count of purchases that were shown."""
    if pressed := _PRESSED.fullmatch(args):
        for number, item in shown.items():
            if item.id == pressed[1]:
                return number, item, int(pressed[2]), int(pressed[3])
        raise Refusal("cantBuy", problem=say("shop.problem.gone"))
    if priced := _WITH_PRICE.fullmatch(args):
        return *catalogue.called(scope, shown, priced[1]), int(priced[2]), None
    return *catalogue.called(scope, shown, args), None, None


def _refusal(problem: str, item: Item, **values: Value) -> Refusal:
    return Refusal("cantBuy", problem=say(f"shop.problem.{problem}", item=name_of(item), **values))


def _sell(scope: Scope, item: Item) -> Step:
    purchase = Purchase(
        id=scope.services.chance.table_id(),
        community=scope.community_id,
        number=sql.last_number(scope.batch.flush(), scope.community_id) + 1,
        player=scope.actor,
        item=item.id,
        kind=item.kind,
        name=item.name,
        price=item.price,
        charged=item.price,
        bank=orders.bank_of(scope),
        state="held" if item.kind in WORN else "waiting",
        at=stamp(scope.now),
        server=item.server,
        days=item.days,
    )
    step = wardrobe.change(scope, purchase, on=True) if item.kind in WORN else FeatureStep()
    step.ledger.append(LedgerEntry(scope.actor, -item.price, sql.BOUGHT))
    step.writes.append(sql.adding(purchase))
    if item.stock is not None:
        step.writes += sql.storing(scope.community_id, item._replace(stock=item.stock - 1))
    if item.kind == "role":
        roles.ask_for(scope, step, purchase)
    name = catalogue.spelling(scope, item)
    step.news.append(Bought(name, item.kind, item.price, purchase.number, player=scope.actor))
    step.announce(
        "bought",
        item=name_of(item),
        price=item.price,
        balance=scope.balance(scope.actor) - item.price,
        next=say(f"shop.next.{item.kind}", order=str(purchase.number)),
        user=Who(scope.actor),
    )
    # A joined stream must hear of what its host has promised, wherever that was bought.
    for outlet in scope.outlets if item.kind == "reward" else ():
        if outlet != scope.channel_id:
            step.tell_elsewhere(outlet, step.events[-1].phrase)
    return step
