"""Shows what can be bought: as a line of chat, a message with buttons, and a page."""

from upcard.engine import Reply, Step
from upcard.engine.screen import (
    Block,
    Button,
    Buttons,
    Exhibit,
    Gallery,
    Page,
    Part,
    Picture,
    Screen,
    Text,
)
from upcard.features.shop import catalogue, checkout, orders, wardrobe
from upcard.features.shop.catalogue import LOOKS, WORN, name_of
from upcard.features.shop.sql import Item, Purchase
from upcard.graphics.ornaments import address_of
from upcard.runtime.scope import Scope
from upcard.text.phrases import Phrase, Value, Who, counted, lines, listing, say

ON_A_PAGE, IN_A_QUEUED_MESSAGE = 10, 4
_BUTTONS_A_ROW = 5


def draw_looks(looks: tuple[tuple[int, str], ...]) -> bytes:
    # Only now, as Pillow and NumPy are slow to load.
    from upcard.features.shop.window_picture import draw

    return draw(looks)


def show(scope: Scope, page: int) -> Step:
    own = catalogue.purchases_of_actor(scope)
    every = list(catalogue.on_show(scope, own).items())
    if not every:
        return Step.answer(
            "shop", items=say("shop.empty"), how="", balance=scope.balance(scope.actor)
        )
    size = IN_A_QUEUED_MESSAGE if scope.platform.queues_replies else ON_A_PAGE
    last = (len(every) - 1) // size + 1
    page = min(max(page, 1), last)
    shown = every[(page - 1) * size : page * size]

    rows = [say("shop.row", number=n, item=name_of(i), price=i.price) for n, i in shown]
    more = say("shop.more", page=str(page + 1)) if page < last else ""
    how = listing([say("shop.how", number=str(shown[0][0])), more], " ")
    balance = scope.balance(scope.actor)
    phrase = say("shop", items=lines(rows), how=how, balance=balance)

    purse = Text(say("shop.balance", balance=balance), "small")
    blocks: list[Block] = [Text(say("shop.title"), "title")]
    if looks := tuple((number, item.id) for number, item in shown if item.kind in LOOKS):
        blocks.append(Picture(draw_looks, looks, say("shop.alt")))
    noted = (listing([row, _note(i)], " · ") for row, (_, i) in zip(rows, shown, strict=True))
    blocks += [Text(lines(noted)), purse]
    buttons = [b for n, item in shown if (b := _button(scope, item, own, n))]
    blocks += (
        Buttons(tuple(buttons[start : start + _BUTTONS_A_ROW]))
        for start in range(0, len(buttons), _BUTTONS_A_ROW)
    )
    turns = [
        Button(say(f"shop.button.{name}"), "shop", str(to))
        for name, to in (("back", page - 1), ("more", page + 1))
        if 1 <= to <= last
    ]
    exhibits = [
        Exhibit(name_of(item), _note(item), address_of(item.id), _button(scope, item, own))
        for _, item in every
    ]
    parts: list[Part] = [purse, Gallery(exhibits)]
    if scope.moderator and (count := len(orders.waiting_rewards(scope))):
        turns.append(Button(say("shop.button.waiting", count=count), "shop", "waiting"))
        parts.insert(0, Buttons((turns[-1],)))
    if turns:
        blocks.append(Buttons(tuple(turns)))
    screen = Screen(blocks, page=Page(say("shop.title"), parts))
    return Step(replies=[Reply(phrase, screen)])


def _note(item: Item) -> Value:
    kind = say(f"shop.kind.{item.kind}")
    days = counted("days", item.days) if item.days else ""
    left = say("shop.left", count=item.stock) if item.stock else say("shop.soldOut")
    return listing([kind, days, "" if item.stock is None else left], " · ")


def _button(scope: Scope, item: Item, own: list[Purchase], number: int = 0) -> Button | None:
    """Returns what the player can do with an item. Without a number, it stands by the item."""

    def label(action: str) -> Phrase:
        words = say(f"shop.button.{action}", price=item.price)
        return say("shop.button.numbered", number=number, action=words) if number else words

    held = next((each for each in own if each.item == item.id and each.state == "held"), None)
    if held and item.kind in WORN:
        action = "off" if wardrobe.is_worn(scope, held) else "wear"
        return Button(label(action), "shop", f"{action} item/{item.id}")
    if held or item.stock == 0:
        return None
    return Button(label("buy"), "buy", checkout.button_args(item, own), "primary")


def show_waiting(scope: Scope, _: str) -> Step:
    """Lists the oldest rewards that wait for a moderator."""
    waiting = orders.waiting_rewards(scope)
    size = IN_A_QUEUED_MESSAGE if scope.platform.queues_replies else ON_A_PAGE - 2
    rows: list[Value] = []
    parts: list[Text | Buttons] = []
    for each in waiting[:size]:
        order = str(each.number)
        rows.append(say("shop.order", order=order, user=Who(each.player), item=each.name))
        done = Button(say("shop.button.done"), "shop", f"done {order}", "success")
        back = Button(say("shop.button.refund"), "shop", f"refund {order}")
        parts += [Text(rows[-1]), Buttons((done, back))]
    if not rows:
        return Step.answer("shopWaiting", orders=say("shop.noneWaiting"), how="")
    how = say("shop.howToSettle", order=str(waiting[0].number))
    phrase, title = say("shopWaiting", orders=lines(rows), how=how), say("shop.waiting.title")
    return Step(
        replies=[Reply(phrase, Screen([Text(title, "title"), *parts], page=Page(title, parts)))]
    )
