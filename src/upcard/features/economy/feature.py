"""Declares this feature to the runtime."""

from upcard.engine import Game, Step
from upcard.engine.commands import Command, Option
from upcard.features.economy import chips_off, commands, payday
from upcard.runtime.feature import Feature
from upcard.runtime.scope import Scope

_PLAYER = (Option("player", "player"),)
_GIFT = (Option("player", "player", required=True), Option("amount", required=True))
_ADDCHIPS = Command(
    "addchips",
    "moderators",
    options=_GIFT,
    moderators_only=True,
    names_talkers=lambda args: "all" in args.lower().split(),
)


def _react(scope: Scope, game: Game | None, step: Step) -> None:
    chips_off.offer_alternatives(scope, step)
    payday.follow_settings(scope, game, step)


FEATURE = Feature(
    __name__,
    order=20,
    commands=(
        (
            Command(
                "chips",
                "chips",
                ("points", "balance", "bal"),
                _PLAYER,
                in_picker=True,
                reads_only=True,
                personal=True,
            ),
            commands.chips,
        ),
        (Command("give", "chips", options=_GIFT, in_picker=True, can_wait=True), commands.give),
        (_ADDCHIPS, commands.addchips),
    ),
    react=_react,
    talk_reward=payday.TALK_REWARD,
)
