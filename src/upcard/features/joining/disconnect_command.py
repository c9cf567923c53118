"""`disconnect`: says what would become of whose chips, pays a bank back, and takes a place out."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from upcard.engine import Refusal, Reply, Step
from upcard.engine.model import Model
from upcard.engine.screen import Button
from upcard.features.joining import codes, communities, connect_command
from upcard.features.joining.split import Split, TakeOut, holders_and_chips
from upcard.runtime.credit import Obstacle
from upcard.runtime.feature import Decided
from upcard.runtime.feature_step import FeatureStep
from upcard.runtime.scope import Scope
from upcard.store import audit, joining
from upcard.store.changes import Timer
from upcard.text.answers import read_answer
from upcard.text.phrases import Phrase, Value, counted, listing, say

TIMER = "disconnect"
ASK_AGAIN, GIVE_UP = timedelta(seconds=2), timedelta(minutes=10)  # while a bank is being paid


class Confirmed(Model):
    """A `disconnect` that waits for the bank."""

    at: datetime
    by: str


def disconnect(scope: Scope, args: str) -> Step:
    connect_command.require_owner(scope)
    split = _split(scope)
    if (confirmed := read_answer(args)) is False:
        cancelled = Reply(say("disconnectCancelled"), personal=True)
        return FeatureStep(timers={_timer_of(split): None}, replies=[cancelled])
    if split.side.in_play:
        raise Refusal("cantConnect", problem=say("problem.inPlay", place=split.side.title))
    if not confirmed:
        question = say("disconnectAsk", preview=_preview(scope, split))
        button = Button(say("button.disconnect"), "disconnect", "confirm", "danger")
        return Step(replies=[codes.with_buttons(question, button)])

    asked = Confirmed(at=scope.now, by=scope.actor or audit.HOST)
    obstacle, payouts = _pay_back(scope, split, asked)
    if obstacle is None:
        return _take_out(scope, split, asked)
    if not obstacle.passing:
        raise Refusal("cantConnect", problem=obstacle.why)
    step = _asking_again(scope, split, asked, payouts)
    step.announce("disconnectWaiting", place=split.side.title)
    return step


def finish_when_paid(scope: Scope, timer: Timer) -> Sequence[Decided]:
    """Takes the place out once the bank has its points back, or says why it stays."""
    if not scope.is_joined():
        return []
    asked, split = Confirmed.from_json(timer.data), _split(scope)
    obstacle, payouts = _pay_back(scope, split, asked)
    if obstacle is None and split.side.in_play:
        obstacle = Obstacle(say("problem.inPlay", place=split.side.title), passing=True)
    if obstacle is None:
        return [(None, _take_out(scope, split, asked))]
    if obstacle.passing and scope.now < asked.at + GIVE_UP:
        return [(None, _asking_again(scope, split, asked, payouts))]
    step = payouts
    step.announce("disconnectFailed", place=split.side.title, problem=obstacle.why)
    return [(None, step)]


def preview(scope: Scope) -> Value:
    """Returns what taking this channel's place out would do with whose chips."""
    return _preview(scope, Split(scope, communities.side_of(scope, scope.channel_id)))


def _split(scope: Scope) -> Split:
    places = joining.places_of(scope.batch.flush(), scope.community_id)
    if len(places) == 1:
        raise Refusal("cantConnect", problem=say("problem.notConnected"))
    scope.batch.lock({place.id for place in places})
    return Split(scope, communities.side_of(scope, scope.channel_id))


def _preview(scope: Scope, split: Split) -> Value:
    def wallets(key: str, holders: int, chips: int) -> list[Phrase]:
        players = counted("players", holders)
        return [say(key, players=players, chips=chips, **titles)] if holders else []

    titles = {"place": split.side.title, "others": listing(split.side.joined)}
    parts = [
        say("disconnect.preview", place=split.side.title),
        *wallets("disconnect.leaving", *split.leaving_chips()),
        *wallets("disconnect.both", *holders_and_chips(split.staying_from_both)),
        say("disconnect.staying", others=titles["others"]),
    ]
    if (bank := split.side.bank) and (credit := scope.services.credit):
        paid, stuck = credit.wallets_of(scope, split.losing_the_bank())
        parts += [
            say(
                key,
                players=counted("players", len(held)),
                chips=sum(held.values()),
                bank=bank.title,
            )
            for key, held in (("disconnect.paidBack", paid), ("disconnect.noAccount", stuck))
            if held
        ]
    return listing(parts, " ")


def _timer_of(split: Split) -> str:
    return f"{TIMER}/{split.side.place}"


def _pay_back(scope: Scope, split: Split, asked: Confirmed) -> tuple[Obstacle | None, FeatureStep]:
    """Returns what keeps the place from leaving, and the payouts of those who lose the bank."""
    if credit := scope.services.credit:
        return credit.pay_back_first(scope, split.losing_the_bank(), asked.at)
    return None, FeatureStep()


def _asking_again(scope: Scope, split: Split, asked: Confirmed, step: FeatureStep) -> FeatureStep:
    """Adds the timer that looks again in a moment to the step."""
    step.timers[_timer_of(split)] = (scope.now + ASK_AGAIN, asked.to_json())
    return step


def _take_out(scope: Scope, split: Split, asked: Confirmed) -> Step:
    side = split.side
    staying = communities.channels_left_behind(scope, side)
    step = FeatureStep(writes=[TakeOut(split, asked.by)], timers={_timer_of(split): None})
    step.resettled = [scope.channel_id, staying[0]]
    step.announce("disconnected", place=side.title)
    for channel in staying:
        step.tell_elsewhere(channel, say("disconnected", place=side.title))
    return step
