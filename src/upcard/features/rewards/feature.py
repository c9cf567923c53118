"""Reasons to come back: the daily chips, badges and profiles, the week, and scheduled posts."""

from datetime import datetime

from upcard.engine import Game, Reply, Step
from upcard.engine.commands import Command, Option
from upcard.engine.progress import Tallies
from upcard.features.champions import hall, role_requests, week, week_titles
from upcard.features.moderation import block_length
from upcard.features.profiles import badges
from upcard.features.profiles import commands as profile
from upcard.features.rewards import advice, daily, limits, payouts, streaks
from upcard.features.rewards.settings import ReturningSettings
from upcard.features.schedules import schedule
from upcard.runtime.feature import Feature, SettingRules
from upcard.runtime.feature_step import FeatureStep
from upcard.runtime.scope import Scope
from upcard.store.database import Transaction
from upcard.text.phrases import say


def _react(scope: Scope, game: Game | None, step: Step) -> Step | None:
    if step.replies:
        advice.add_advice(scope, step)
    if game is None:
        step.game_data += limits.after_gifts(scope, step)
    if isinstance(step, FeatureStep) and "settings" in step.community:
        return _follow_settings(scope, step)
    if isinstance(step, FeatureStep) and step.members:
        return week_titles.after_blocks(scope, step)
    if not (game and game.progress and (step.record or step.game_data)):
        return None
    closing = None
    if step.record:
        scores = week.scores_in(game.progress, step.record)
        closing = week.add_scores(scope, game, step, scores)
        if game.progress.pays_week_scores:
            payouts.pay_sets(scope, step, scores)
    if game.progress.solved_puzzle and (day := game.progress.solved_puzzle(step)):
        payouts.pay_puzzle(scope, step, day)
    badges.count(scope, game, step)
    return closing


def _follow_settings(scope: Scope, step: FeatureStep) -> Step | None:
    before, stored = scope.settings.of(ReturningSettings), step.community["settings"]
    after = scope.services.schema.load(scope.platform, stored).of(ReturningSettings)
    _tell_the_time(step, scope.now.astimezone(after.zone))

    def follow(transaction: Transaction) -> None:
        if after.timezone != before.timezone:
            week.follow_zone(transaction, scope.community_id, after.zone)
            schedule.follow_zone(transaction, scope.community_id, after.zone, scope.now)
        if after.champion_role != before.champion_role:
            role_requests.ask_to_pass(transaction, scope.community_id)

    moved = [streaks.note_zone_change(scope)] if after.timezone != before.timezone else []
    return FeatureStep(sql=follow, game_data=moved) if after != before else None


def _tell_the_time(step: Step, there: datetime) -> None:
    """Adds the time there to the reply that saves a zone, so that a wrong one is seen at once."""
    for place, reply in enumerate(step.replies, 1):
        if reply.phrase.key == "settingSaved" and reply.phrase.values["name"] == "timezone":
            day = say(f"when.{there.weekday()}")
            step.replies.insert(place, Reply(say("timeThere", time=f"{there:%H:%M}", day=day)))
            return


_PROFILE = Command(
    "profile",
    "everyone",
    ("stats",),
    (Option("player", "player"),),
    reads_analysis=True,
    reads_only=True,
)
# Not `moderators_only`, which answers with a refusal: streamers use the word for themselves.
_SCHEDULE = Command("schedule", "moderators", options=(Option("post"), Option("when")))

FEATURE = Feature(
    __name__,
    order=50,
    setting_rules=SettingRules(read={"championRole": role_requests.role_named}),
    rankings={"week": week.ranking, "hall": hall.ranking},
    channel_deleted=schedule.dropped,
    graded_boards=badges.boards_of,
    commands=(
        (Command("daily", "chips", can_wait=True), daily.daily),
        (_PROFILE, profile.profile),
        (_SCHEDULE, schedule.schedule),
    ),
    settings=(ReturningSettings,),
    timers={
        week.TIMER: hall.close_when_due,
        schedule.TIMER: schedule.fire,
        week_titles.TIMER: week_titles.follow_block,
    },
    mergeable={
        streaks.BOARD: streaks.Streak,  # before the family of boards that it is in
        badges.board_of(""): Tallies,
        "week/": week.WeekScore,
        week_titles.BOARD: week_titles.Weeks,
        limits.BOARD: limits.Limits,
        block_length.BOARD: block_length.LongBlock,
    },
    react=_react,
)
