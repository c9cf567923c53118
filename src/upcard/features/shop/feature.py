"""Declares this feature to the runtime."""

from upcard.engine.commands import Command, Option
from upcard.features.shop import checkout, commands, roles
from upcard.features.shop.settings import SWITCH, ShopSettings
from upcard.runtime.feature import Feature
from upcard.runtime.role_wishes import RoleWishes

_SHOP = Command(
    "shop",
    "chips",
    options=(Option("page"),),
    in_picker=True,
    in_menu=True,
    reads_only=True,
    personal=True,
    only_looks=True,
    switch=SWITCH,
)
_BUY = Command("buy", "chips", options=(Option("item", required=True),), spends=True, switch=SWITCH)

FEATURE = Feature(
    __name__,
    order=25,
    commands=((_SHOP, commands.shop), (_BUY, commands.buy)),
    settings=(ShopSettings,),
    news=(checkout.Bought,),
    on_overlay=("bought",),
    timers={roles.TIMER: roles.time_is_up},
    roles=RoleWishes(roles.wishes, roles.answered),
    react=roles.follow_blocks,
)
