"""Puts on and takes off the looks and titles that a player owns."""

from upcard.engine import Reply
from upcard.features.shop.catalogue import name_of
from upcard.features.shop.sql import Purchase
from upcard.runtime.feature_step import FeatureStep
from upcard.runtime.scope import Scope
from upcard.text.outfit import Outfit, outfit_in
from upcard.text.phrases import say


def _outfit(scope: Scope, purchase: Purchase) -> Outfit:
    member = scope.member(purchase.player or "")
    return outfit_in(member.outfit if member else None)


def _part(purchase: Purchase) -> str:
    return purchase.name if purchase.kind == "title" else purchase.item


def is_worn(scope: Scope, purchase: Purchase) -> bool:
    return _outfit(scope, purchase)._asdict().get(purchase.kind) == _part(purchase)


def change(scope: Scope, purchase: Purchase, *, on: bool) -> FeatureStep:
    """Returns the step that wears it in place of any other of its kind, or takes it off."""
    if not purchase.player or on == is_worn(scope, purchase):
        return FeatureStep()
    outfit = _outfit(scope, purchase)._replace(**{str(purchase.kind): _part(purchase) * on})
    return FeatureStep(members={purchase.player: {"outfit": outfit.stored()}})


def change_and_tell(scope: Scope, purchase: Purchase, *, on: bool) -> FeatureStep:
    step, key = change(scope, purchase, on=on), "shopWorn" if on else "shopTakenOff"
    step.replies.append(Reply(say(key, item=name_of(purchase)), personal=True))
    return step
