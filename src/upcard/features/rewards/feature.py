"""Declares this feature to the runtime."""

from upcard.engine import Game, Step
from upcard.engine.commands import Command
from upcard.engine.local_time import new_zone
from upcard.features.rewards import advice, daily, limits, payouts, streaks
from upcard.features.rewards.settings import PayoutSettings
from upcard.runtime.feature import Feature
from upcard.runtime.new_settings import new_settings
from upcard.runtime.scope import Scope


def _react(scope: Scope, game: Game | None, step: Step) -> Step | None:
    if step.replies:
        advice.add_advice(scope, step)
    if game is None:
        step.game_data += limits.after_gifts(scope, step)
        if new_zone(scope.settings, new_settings(scope, step)):
            return Step(game_data=[streaks.note_zone_change(scope)])
    elif (rules := game.progress) and (step.record or step.game_data):
        if step.record and rules.pays_week_scores:
            payouts.pay_sets(scope, step, rules.scores_in(step.record))
        if rules.solved_puzzle and (day := rules.solved_puzzle(step)):
            payouts.pay_puzzle(scope, step, day)
    return None


FEATURE = Feature(
    __name__,
    order=51,  # before profiles, whose family of boards would otherwise claim the streak's
    commands=(
        (Command("daily", "chips", in_picker=True, can_wait=True, personal=True), daily.daily),
    ),
    settings=(PayoutSettings,),
    mergeable={streaks.BOARD: streaks.Streak, limits.BOARD: limits.Limits},
    left_behind=limits.left_behind,
    react=_react,
)
