"""The commands that belong to no game. Each returns a step, as a game's do."""

from upcard.engine.commands import WORD_PREFIX, Command, Option
from upcard.engine.settings import CommunitySettings
from upcard.features.banks.feature import BANKING
from upcard.features.basics import configuring, help
from upcard.features.economy import commands
from upcard.features.joining.feature import JOINING
from upcard.features.moderation.feature import MODERATION
from upcard.features.privacy import commands as privacy
from upcard.features.rankings import commands as ranking
from upcard.features.rewards.feature import RETURNING
from upcard.runtime.feature import Feature, Handler

_PLAYER = (Option("player", "player"),)
_PLACES = (Option("places"),)
_GIFT = (Option("player", "player", required=True), Option("amount", required=True))

_BASICS: tuple[tuple[Command, Handler], ...] = (
    (Command("chips", "chips", ("points", "balance", "bal"), _PLAYER), commands.chips),
    (Command("top", "chips", options=_PLACES), ranking.top),
    (Command("give", "chips", options=_GIFT, can_wait=True), commands.give),
    (Command("help", "everyone", options=(Option("topic"),), slash_group=WORD_PREFIX), help.help),
    (
        Command("ranking", "everyone", options=(Option("which"),), slash_group=WORD_PREFIX),
        ranking.ranking,
    ),
    (Command("leaderboard", "everyone", ("lb",), _PLACES), ranking.leaderboard),
    (Command("rules", "everyone", options=(Option("topic"),)), help.rules),
    (Command("forgetme", "everyone", options=(Option("confirm"),)), privacy.forgetme),
    (
        Command(
            "config",
            "moderators",
            options=(Option("name", "setting"), Option("value")),
            keeps_text=True,
            moderators_only=True,
        ),
        configuring.config,
    ),
    (
        Command(
            "message",
            "moderators",
            options=(Option("key", "message", required=True), Option("text")),
            keeps_text=True,
            moderators_only=True,
        ),
        configuring.message,
    ),
    (Command("addchips", "moderators", options=_GIFT, moderators_only=True), commands.addchips),
    (Command("overlay", "moderators", moderators_only=True), configuring.overlay),
)

FEATURES = (Feature(_BASICS, (CommunitySettings,)), RETURNING, MODERATION, JOINING, BANKING)

COMMANDS = tuple(command for each in FEATURES for command, _ in each.commands)
HANDLERS = {command.name: handler for each in FEATURES for command, handler in each.commands}
SETTINGS = tuple(section for each in FEATURES for section in each.settings)
TIMERS = {kind: handler for each in FEATURES for kind, handler in each.timers.items()}
REACTIONS = tuple(each.react for each in FEATURES if each.react)
MERGEABLE = {board: model for each in FEATURES for board, model in each.mergeable.items()}
