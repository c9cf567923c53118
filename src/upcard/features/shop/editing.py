"""Adds, changes and removes a shop's items, for the chat and the dashboard alike."""

from upcard.engine import AuditEntry, Refusal, Step
from upcard.features.shop import catalogue, sql
from upcard.features.shop.settings import SWITCH, is_open
from upcard.features.shop.sql import Item
from upcard.runtime.feature_step import FeatureStep
from upcard.runtime.scope import Scope
from upcard.runtime.settings_change import change_settings
from upcard.store.schema import stamp
from upcard.text.amounts import MAX_CHIPS, read_amount
from upcard.text.phrases import Value, say
from upcard.text.typed_words import fold

MOST_ITEMS = 100
LONGEST_NAME, LONGEST_TITLE = 60, 24


def _refusal(problem: str, **values: Value) -> Refusal:
    return Refusal("badShop", problem=say(f"shop.problem.{problem}", **values))


def namesake(scope: Scope, item: Item) -> Item | None:
    """Returns another item on sale that has this one's name."""
    others = (each for each in catalogue.every_item(scope).values() if each.id != item.id)
    name = fold(catalogue.spelling(scope, item))
    return next(
        (e for e in others if e.on_sale and fold(catalogue.spelling(scope, e)) == name), None
    )


def save(scope: Scope, item: Item, step: FeatureStep | None = None) -> FeatureStep:
    """Returns the step that stores a new or changed item, or refuses one that is unfit."""
    every = catalogue.every_item(scope).values()
    before, name = catalogue.with_id(scope, item.id), catalogue.spelling(scope, item)
    longest = LONGEST_TITLE if item.kind == "title" else LONGEST_NAME
    if not 0 < item.price <= MAX_CHIPS:
        raise _refusal("badPrice")
    if not 0 < len(name) <= longest or name.removeprefix("#").isdecimal():
        raise _refusal("name", max=longest)
    if item.on_sale and namesake(scope, item):
        raise _refusal("taken", name=name)
    if before is None:
        if sum(each.on_sale for each in every) >= MOST_ITEMS:
            raise _refusal("full", max=MOST_ITEMS)
        # Later than every other, even within one instant, as this order gives the numbers.
        item = item._replace(added_at=max(stamp(scope.now), *(e.added_at + 1 for e in every)))
    elif item.price > before.price:
        item = item._replace(raised_at=stamp(scope.now))
    step = step or FeatureStep()
    step.writes += sql.storing(scope.community_id, item)
    action = "shopItem" if item.on_sale else "shopItemOff"
    step.audit.append(AuditEntry(action, subject=name, new_value=str(item.price)))
    return step


def add_reward(scope: Scope, args: str) -> Step:
    """Handles `shop add PRICE NAME`. For a reward that is there already, it sets the price."""
    comma = scope.settings.decimal_comma
    first, _, name = args.partition(" ")
    if (price := read_amount(first, decimal_comma=comma)) is None:
        name, _, last = args.rpartition(" ")
        price = read_amount(last, decimal_comma=comma)
    if price is None or not name:
        raise _refusal("add")
    item = Item(scope.services.chance.table_id(), "reward", name, price)
    if (same := namesake(scope, item)) and same.kind == "reward":
        item = same._replace(price=price)
    opening = None if is_open(scope.settings) else change_settings(scope, {SWITCH: "on"})
    step = save(scope, item, opening)
    step.replies, step.events = [], []
    step.announce("shopChanged", change=say("shop.added", item=item.name, price=price))
    return step


def remove(scope: Scope, args: str) -> Step:
    on_sale = {n: item for n, item in catalogue.every_item(scope).items() if item.on_sale}
    if not args:
        raise _refusal("remove")
    _, item = catalogue.called(scope, on_sale, args)
    step = save(scope, item._replace(on_sale=False))
    step.announce("shopChanged", change=say("shop.removed", item=catalogue.name_of(item)))
    return step
