"""`forgetme`: asks once, and then erases a player's name and record."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from upcard.engine import Refusal, Reply, Step
from upcard.engine.screen import Button, Buttons, Screen, Text
from upcard.features.privacy import erasure, traces
from upcard.runtime.feature import Decided
from upcard.runtime.feature_step import BulkWrite, FeatureStep
from upcard.runtime.scope import Scope
from upcard.store import joining
from upcard.store.changes import Timer
from upcard.store.database import Transaction
from upcard.text.answers import read_answer
from upcard.text.phrases import Who, say

CONFIRM = "confirm"
TIMER = "forgetme"
PAUSE = timedelta(milliseconds=50)  # between slices, for other players to act


def forgetme(scope: Scope, args: str) -> Step:
    if scope.is_playing(scope.actor):
        raise Refusal("forgetSeated")
    if not read_answer(args):
        question = say("forgetAsk", user=Who(scope.actor))
        button = Button(say("button.forget"), "forgetme", CONFIRM, "danger")
        screen = Screen([Text(question), Buttons((button,))])
        return Step(replies=[Reply(question, screen, secret=True, personal=True)])

    credit = scope.services.credit
    payouts = credit.pay_back_everywhere(scope, scope.actor) if credit else []
    erase = _clear_slice(scope, scope.actor, scope.batch.at + 1)
    erase.writes.append(_Erasure(joining.accounts_of(scope.batch.flush(), scope.actor)))
    # Last, as the payouts name the player too.
    steps = [*payouts, (scope.channel_id, None, erase)]
    return FeatureStep(elsewhere=steps, replies=[Reply(say("forgotten"), personal=True)])


@dataclass
class _Erasure(BulkWrite):
    """Forgets these accounts of one player."""

    accounts: Sequence[str]

    def write(self, scope: Scope, transaction: Transaction) -> None:
        for account in self.accounts:
            erasure.forget(transaction, account, scope.now)


def clear_next_slice(scope: Scope, timer: Timer) -> Sequence[Decided]:
    """Goes on taking a forgotten player out of older events and tables."""
    return [(None, _clear_slice(scope, timer.name.partition("/")[2], int(timer.data)))]


def _clear_slice(scope: Scope, player: str, before: int) -> FeatureStep:
    transaction, step = scope.batch.flush(), FeatureStep()
    start = traces.start_of_slice(transaction, before)
    for account in joining.accounts_of(transaction, player):
        step.writes += traces.clearing_slice(account, start, before)
    step.timers[f"{TIMER}/{player}"] = (scope.now + PAUSE, str(start)) if start else None
    return step
