"""Declares this feature to the runtime."""

from datetime import datetime

from upcard.engine import Game, Reply, Step
from upcard.engine.commands import Command, Option
from upcard.engine.local_time import ZoneSettings, new_zone
from upcard.features.schedules import schedule
from upcard.runtime.feature import Feature
from upcard.runtime.feature_step import FeatureStep
from upcard.runtime.new_settings import new_settings
from upcard.runtime.scope import Scope
from upcard.text.phrases import say

# Not `moderators_only`, which answers with a refusal: streamers use the word for themselves.
_SCHEDULE = Command("schedule", "moderators", options=(Option("post"), Option("when")))


def _react(scope: Scope, game: Game | None, step: Step) -> Step | None:
    if game or not (after := new_settings(scope, step)):
        return None
    _tell_the_time(step, scope.now.astimezone(after.of(ZoneSettings).zone))
    zone = new_zone(scope.settings, after)
    return FeatureStep(writes=[*schedule.moves_to_zone(scope, zone)]) if zone else None


def _tell_the_time(step: Step, there: datetime) -> None:
    """Adds the time there to the reply that saves a zone, so that a wrong one is seen at once."""
    for place, reply in enumerate(step.replies, 1):
        if reply.phrase.key == "settingSaved" and reply.phrase.values["name"] == "timezone":
            day = say(f"when.{there.weekday()}")
            step.replies.insert(place, Reply(say("timeThere", time=f"{there:%H:%M}", day=day)))
            return


FEATURE = Feature(
    __name__,
    order=50,
    commands=((_SCHEDULE, schedule.schedule),),
    settings=(ZoneSettings,),
    timers={schedule.TIMER: schedule.fire},
    channel_deleted=schedule.remove_posts,
    react=_react,
)
