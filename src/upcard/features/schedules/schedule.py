"""Answers `schedule`, and makes the posts. Each is a timer that sets itself again as it fires."""

from collections.abc import Sequence
from datetime import timedelta, tzinfo

from msgspec.structs import replace
from sqlalchemy import Executable

from upcard.engine import AuditEntry, Refusal, Reply, Step
from upcard.engine.local_time import ZoneSettings, day_of, time_until, zone_of
from upcard.features.champions import hall
from upcard.features.schedules.when import EVERY_DAY, NoDay, When, read_when
from upcard.runtime.feature import Decided
from upcard.runtime.feature_step import FeatureStep
from upcard.runtime.messages import Place
from upcard.runtime.scope import Scope
from upcard.runtime.services import Services
from upcard.store.changes import Timer
from upcard.store.timers import SCHEDULED_POST, move_timer, timers_of
from upcard.text.cleaning import excerpt
from upcard.text.phrases import lines, listing, say
from upcard.text.typed_words import command_words, fold, words_for

TIMER = SCHEDULED_POST
WEEK = "week"
LATEST = timedelta(hours=1)
RETRY = timedelta(minutes=1)  # while another table is in the way


def posts(services: Services) -> list[str]:
    """Returns the name of everything that can be scheduled."""
    return [*(name for game in services.games.values() for name in game.posts), WEEK]


def post_of(timer: Timer) -> str:
    return timer.name.rpartition("/")[2]


def _timers_in(scope: Scope, channel: str) -> list[Timer]:
    found = timers_of(scope.batch.flush(), scope.community_id, TIMER)
    return [timer for timer in found if timer.channel == channel]


def schedule(scope: Scope, args: str) -> Step:
    if not scope.moderator:
        if scope.request and scope.request.command:  # a slash command must have an answer
            raise Refusal("notAllowed")
        return Step()
    if not args:
        return _listing(scope)
    post, _, text = args.lower().partition(" ")
    known = posts(scope.services)
    if (english := command_words(scope.settings.community.language).get(fold(post))) in known:
        post = english
    if post not in known:
        problem = say("problem.post", name=excerpt(post), posts=listing(known))
        raise Refusal("badSchedule", problem=problem)
    step, name, title = FeatureStep(), f"{TIMER}/{scope.channel_id}/{post}", say(f"post.{post}")
    if fold(text).rstrip(".!") in words_for("when.off"):
        step.timers[name], what = None, say("schedule.off", post=title)
    elif when := _when_of(post, text):
        if scope.request and (held := scope.request.hold_reason):  # its posts could not get out
            raise Refusal(held.key, **held.values)
        due = when.first_after(scope.now, zone_of(scope.settings))
        step.timers[name] = (due, when.to_json())
        wait = time_until(scope.now, due)
        what = say(
            "schedule.on",
            post=title,
            when=when.words(),
            zone=scope.settings.of(ZoneSettings).timezone,
            wait=wait,
        )
    else:
        raise Refusal("badSchedule", problem=say("problem.when", post=post))
    step.audit.append(AuditEntry("schedule", subject=post, new_value=text))
    step.replies.append(Reply(say("scheduled", what=what)))
    return step


def _when_of(post: str, text: str) -> When | None:
    try:
        return read_when(text, (0,) if post == WEEK else EVERY_DAY)
    except NoDay:
        raise Refusal("badSchedule", problem=say("problem.whichDay", post=post)) from None


def _listing(scope: Scope) -> Step:
    rows = [
        say(
            "schedule.row",
            post=say(f"post.{post_of(t)}"),
            when=When.from_json(t.data).words(),
        )
        for t in _timers_in(scope, scope.channel_id)
    ]
    zone = scope.settings.of(ZoneSettings).timezone
    phrase = say("schedules", rows=lines(rows or [say("schedule.none")]), zone=zone)
    return Step(replies=[Reply(phrase, personal=True)])


def fire(scope: Scope, timer: Timer) -> Sequence[Decided]:
    """Makes a post unless it is over an hour late, and sets its timer for the next time."""
    when, zone = When.from_json(timer.data), zone_of(scope.settings)
    # After a long stop the timer's own time is past, but a later one may still be in time.
    due, decided = when.first_from(scope.now - LATEST, zone), []
    if due <= scope.now:
        try:
            decided = _post(scope, post_of(timer))
        except Refusal:
            return [(None, FeatureStep(timers={timer.name: (scope.now + RETRY, timer.data)}))]
        when = replace(when, last=day_of(due, zone))
    again = (when.first_after(scope.now, zone), when.to_json())
    return [*decided, (None, FeatureStep(timers={timer.name: again}))]


def _post(scope: Scope, post: str) -> list[Decided]:
    if not scope.is_live():
        return []
    if post == WEEK:
        return [(None, hall.post_week(scope))]
    return [
        (game, game.posts[post](scope.context(game)))
        for game in scope.services.games.values()
        if post in game.posts and scope.settings.of(game.settings).enabled
    ]


def moves_to_zone(scope: Scope, zone: tzinfo) -> list[Executable]:
    """Returns the statements that make every post due at its time in the new zone."""
    return [
        move_timer(timer, When.from_json(timer.data).first_after(scope.now, zone))
        for timer in timers_of(scope.batch.flush(), scope.community_id, TIMER)
    ]


def remove_posts(scope: Scope, place: Place) -> Step:
    """Returns the step that takes off the posts of a channel that has been deleted."""
    return FeatureStep(timers={timer.name: None for timer in _timers_in(scope, place.channel)})
