"""Declares this feature to the runtime."""

from upcard.engine.commands import Command, Option
from upcard.engine.settings import CommunitySettings
from upcard.features.basics import commands, help
from upcard.runtime.feature import Feature

_TOPIC = (Option("topic"),)
_CONFIG = Command(
    "config",
    "moderators",
    options=(Option("name", "setting"), Option("value")),
    keeps_text=True,
    moderators_only=True,
)
_MESSAGE = Command(
    "message",
    "moderators",
    options=(Option("key", "message", required=True), Option("text")),
    keeps_text=True,
    moderators_only=True,
)

FEATURE = Feature(
    __name__,
    order=10,
    commands=(
        (Command("help", "everyone", options=_TOPIC, in_picker=True, only_looks=True), help.help),
        (Command("commands", "everyone", only_looks=True), help.commands),
        (Command("rules", "everyone", options=_TOPIC, in_picker=True, only_looks=True), help.rules),
        (_CONFIG, commands.config),
        (_MESSAGE, commands.message),
        (Command("overlay", "moderators", moderators_only=True), commands.overlay),
    ),
    settings=(CommunitySettings,),
)
