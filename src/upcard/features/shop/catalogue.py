"""Lists a shop's items by number, and finds the one that somebody names."""

from upcard.engine import Refusal
from upcard.features.shop import sql
from upcard.features.shop.sql import Item, Purchase
from upcard.runtime.scope import Scope
from upcard.store.database import Transaction
from upcard.text.cleaning import excerpt
from upcard.text.phrases import Value, say
from upcard.text.typed_words import fold
from upcard.text.voice import Voice

LOOKS = ("back", "frame")
WORN = (*LOOKS, "title")  # each is a field of `Outfit`

# From a day's chips to a month's. A shop stores one only once it has been changed.
_FIRST_ITEMS = (
    Item("waves", "back", "", 100),
    Item("harlequin", "back", "", 300),
    Item("silver", "frame", "", 500),
    Item("night", "back", "", 700),
    Item("sunburst", "back", "", 1000),
    Item("laurel", "frame", "", 1500),
    Item("royal", "back", "", 2000),
    Item("ruby", "frame", "", 3000),
)


def numbered(transaction: Transaction, community: str) -> dict[int, Item]:
    """Returns every item that the shop has had, on sale or not."""
    by_id = {item.id: item for item in (*_FIRST_ITEMS, *sql.items_of(transaction, community))}
    return dict(enumerate(by_id.values(), 1))


def every_item(scope: Scope) -> dict[int, Item]:
    return numbered(scope.batch.flush(), scope.community_id)


def with_id(scope: Scope, id: str) -> Item | None:
    return next((item for item in every_item(scope).values() if item.id == id), None)


def purchases_of_actor(scope: Scope) -> list[Purchase]:
    return sql.find(scope.batch.flush(), player=scope.actor, community=scope.community_id)


def on_show(scope: Scope, own: list[Purchase]) -> dict[int, Item]:
    """Returns what is sold in this place, and what the player can still wear, the host's first."""
    here = scope.channel.home or scope.community_id
    wearable = {each.item for each in own if each.state == "held" and each.kind in WORN}
    shown = [
        (number, item)
        for number, item in every_item(scope).items()
        if (item.on_sale and item.server in (None, here)) or item.id in wearable
    ]
    return dict(sorted(shown, key=lambda each: each[1].kind in LOOKS))


def name_of(thing: Item | Purchase) -> Value:
    if thing.kind not in LOOKS:
        return thing.name
    return say(f"shop.look.{thing.id if isinstance(thing, Item) else thing.item}")


def spelling(scope: Scope, item: Item) -> str:
    return Voice(scope.settings.community.language).say(name_of(item))


def called(scope: Scope, among: dict[int, Item], typed: str) -> tuple[int, Item]:
    """Finds an item by its number, its name, or whole words of its name that fit no other."""
    digits = typed.removeprefix("#")
    if digits.isdecimal() and len(digits) < 9:
        found = [number for number in among if number == int(digits)]
    else:
        wanted = fold(typed.strip("\"'“”"))
        names = {number: fold(spelling(scope, item)) for number, item in among.items()}
        found = [number for number, name in names.items() if name == wanted]
        found = found or [n for n, name in names.items() if f" {wanted} " in f" {name} "]
    if len(found) != 1:
        problem = "shop.problem.several" if found else "shop.problem.unknown"
        raise Refusal("cantBuy", problem=say(problem, name=excerpt(typed)))
    return found[0], among[found[0]]
