"""Adds to the refusal `chipsOff` what there is instead, and a moderator's button for chips."""

from upcard.engine import Reply, Step
from upcard.engine.screen import Button, Buttons, Screen, Text
from upcard.runtime.scope import Scope
from upcard.text.phrases import Value, listing, say


def offer_alternatives(scope: Scope, step: Step) -> None:
    if step.replies and step.replies[0].phrase.key == "chipsOff":
        _complete(scope, step.replies[0])


def _complete(scope: Scope, reply: Reply) -> None:
    playable = [name for name in ("blackjack", "newgame") if _is_on(scope, name)]
    names = playable[:1] + ["ranking"] * _is_on(scope, "ranking")
    advice: list[Value] = [say(f"chipsOff.{name}") for name in names]
    buttons = [Button(say(f"chipsOff.{name}.button"), name) for name in names]
    if scope.moderator:
        advice.append(say("chipsOff.config"))
        buttons.append(Button(say("chipsOff.config.button"), "config", "chips on", "primary"))
    reply.phrase.values["advice"] = listing(advice, " ")
    if buttons:
        reply.screen = Screen([Text(reply.phrase), Buttons(tuple(buttons))])


def _is_on(scope: Scope, command: str) -> bool:
    games = scope.services.games_with.get(command, ())
    exists = command in scope.services.handlers or any(
        scope.settings.of(game.settings).enabled for game in games
    )
    return exists and command not in scope.settings.community.disabled_commands
