"""Declares this feature to the runtime."""

from upcard.engine import Game, Step
from upcard.engine.local_time import new_zone
from upcard.engine.settings import Settings
from upcard.features.champions import hall, role_requests, week, week_titles
from upcard.features.champions.settings import ChampionSettings, role_of
from upcard.runtime.feature import Feature, SettingRules
from upcard.runtime.feature_step import FeatureStep
from upcard.runtime.new_settings import new_settings
from upcard.runtime.scope import Scope
from upcard.store import forgetting_time


def _react(scope: Scope, game: Game | None, step: Step) -> Step | None:
    if game and game.progress and step.record:
        return week.add_scores(scope, game, step, game.progress.scores_in(step.record))
    if not isinstance(step, FeatureStep):
        return None
    if after := new_settings(scope, step):
        return _follow_settings(scope, after)
    return week_titles.after_blocks(scope, step) if step.members else None


def _follow_settings(scope: Scope, after: Settings) -> Step | None:
    step = FeatureStep()
    if zone := new_zone(scope.settings, after):
        step.writes += week.moves_to_zone(scope, zone)
    if role_of(after) != role_of(scope.settings):
        step.writes += role_requests.new_requests(scope)
    return step if step.writes else None


FEATURE = Feature(
    __name__,
    order=52,
    settings=(ChampionSettings,),
    setting_rules=SettingRules(read={"championRole": role_requests.role_named}),
    rankings={"week": week.ranking, "hall": hall.ranking},
    timers={week.TIMER: hall.close_when_due, week_titles.TIMER: week_titles.follow_block},
    mergeable={
        "week/": week.WeekScore,
        forgetting_time.BOARD: forgetting_time.Forgotten,
        week_titles.BOARD: week_titles.Weeks,
    },
    react=_react,
)
