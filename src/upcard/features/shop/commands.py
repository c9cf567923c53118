"""Reads `shop` and `buy`, and passes each of their forms on."""

import re

from upcard.engine import Refusal, Step
from upcard.features.economy.commands import require_chips
from upcard.features.shop import catalogue, checkout, editing, orders, wardrobe, window
from upcard.features.shop.settings import is_open
from upcard.runtime.scope import Scope
from upcard.text.phrases import say

_FOR_MODERATORS = {
    "add": editing.add_reward,
    "remove": editing.remove,
    "waiting": window.show_waiting,
    "done": orders.mark_done,
    "refund": orders.refund_by_moderator,
}


def _belongs_to_another_bot(scope: Scope) -> bool:
    is_in_use = is_open(scope.settings) and scope.settings.community.chips
    return scope.platform.has_streams and not is_in_use


def _require_open(scope: Scope) -> None:
    require_chips(scope)
    if not is_open(scope.settings):
        raise Refusal("shopClosed")


def shop(scope: Scope, args: str) -> Step:
    word, _, rest = args.partition(" ")
    word = word.lower()
    if word in _FOR_MODERATORS and scope.moderator:
        if word == "add":
            require_chips(scope)
        elif scope.actor and _belongs_to_another_bot(scope):
            return Step()
        return _FOR_MODERATORS[word](scope, rest.strip())
    if _belongs_to_another_bot(scope):
        return Step()
    if word in _FOR_MODERATORS:
        raise Refusal("notAllowed")
    if word in ("wear", "off"):
        return _wear(scope, word, rest.strip())
    _require_open(scope)
    page = re.fullmatch(r"(?i)(?:page ?)?(\d{1,4})", args)
    return window.show(scope, int(page[1]) if page else 1)


def buy(scope: Scope, args: str) -> Step:
    if _belongs_to_another_bot(scope):
        return Step()
    _require_open(scope)
    emotes = scope.request.emotes if scope.request else ()
    words = args.split()
    while words[1:] and words[-1] in emotes:
        words.pop()
    return checkout.buy(scope, " ".join(words)) if words else window.show(scope, 1)


def _wear(scope: Scope, action: str, typed: str) -> Step:
    own = catalogue.purchases_of_actor(scope)
    held = {p.item: p for p in own if p.state == "held" and p.kind in catalogue.WORN}
    id = typed.removeprefix("item/")
    if typed and id == typed:
        id = catalogue.called(scope, catalogue.on_show(scope, own), typed)[1].id
    if id not in held:
        raise Refusal("cantBuy", problem=say("shop.problem.notOwned"))
    return wardrobe.change_and_tell(scope, held[id], on=action == "wear")
