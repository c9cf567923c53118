"""Tells a player who is refused for lack of chips what they can do now."""

from upcard.engine import Step
from upcard.engine.local_time import time_until
from upcard.engine.screen import Button, Buttons, Screen, Text
from upcard.features.rewards import daily
from upcard.features.rewards.limits import limits_of
from upcard.features.rewards.settings import settings_of
from upcard.runtime.scope import Scope
from upcard.text.phrases import Value, listing, say

_REFUSALS = ("notEnough", "badBet", "dailyWait")


def add_advice(scope: Scope, step: Step) -> None:
    reply = step.replies[0]
    key = reply.phrase.key
    if key not in _REFUSALS or not scope.actor:
        return
    broke = daily.is_broke(scope)
    if not broke and key != "notEnough":
        return
    if daily.has_stake(scope):
        reply.phrase.values["advice"] = say("advice.playOn")
        return
    words, button = _ways_to_chips(scope) if broke else (say("advice.less"), None)
    reply.phrase.values["advice"] = words
    if button:
        reply.screen = Screen([Text(reply.phrase), Buttons((button,))])


def _ways_to_chips(scope: Scope) -> tuple[Value, Button | None]:
    community, chosen = scope.settings.community, settings_of(scope)
    limits, ways = limits_of(scope, scope.actor), list[Value]()
    if community.daily_chips and "daily" not in community.disabled_commands:
        due = daily.daily_due(scope, limits)
        due = min(due, daily.rescue_due(scope, limits) or due)
        if due <= scope.now:
            return say("advice.daily"), Button(say("button.freeChips"), "daily", style="primary")
        ways.append(say("advice.later", wait=time_until(scope.now, due)))
    if community.chat_chips:
        ways.insert(0, say("advice.chat"))

    games = scope.services.games_with.get("puzzle", ())
    has_puzzle = any(scope.settings.of(game.settings).enabled for game in games)
    unpaid = limits.puzzle is None or limits.puzzle < scope.now.date()
    if (
        chosen.puzzle_chips
        and unpaid
        and has_puzzle
        and "puzzle" not in community.disabled_commands
    ):
        ways.insert(0, say("advice.puzzle", amount=chosen.puzzle_chips))
        return listing(ways, " "), Button(say("button.puzzle"), "puzzle", style="primary")
    return listing(ways or [say("advice.ask")], " "), None
