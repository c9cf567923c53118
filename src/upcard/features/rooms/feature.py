"""Declares this feature to the runtime."""

from upcard.engine.commands import Command
from upcard.features.rooms import room_links, settings
from upcard.runtime.feature import Feature, SettingRules

_ROOM = Command("room", "everyone", in_picker=True, personal=True, only_looks=True)

FEATURE = Feature(
    __name__,
    commands=((_ROOM, room_links.give),),
    settings=(settings.RoomSettings,),
    setting_rules=SettingRules(check=settings.check),
)
