"""`forgetme`."""

from upcard.engine import Refusal, Reply, Step
from upcard.engine.screen import Button, Buttons, Screen, Text
from upcard.features.banks import paying_back
from upcard.runtime.feature_step import FeatureStep
from upcard.runtime.scope import Scope
from upcard.store import erasure, joining
from upcard.store.database import Transaction
from upcard.text.answers import read_answer
from upcard.text.phrases import Who, say

CONFIRM = "confirm"


def forgetme(scope: Scope, args: str) -> Step:
    if scope.is_playing(scope.actor):
        raise Refusal("forgetSeated")
    if not read_answer(args):
        question = say("forgetAsk", user=Who(scope.actor))
        button = Button(say("button.forget"), "forgetme", CONFIRM, "danger")
        screen = Screen([Text(question), Buttons((button,))])
        return Step(replies=[Reply(question, screen, secret=True, personal=True)])

    paying_back.pay_back_everywhere(scope, scope.actor)

    def erase(transaction: Transaction) -> None:
        for account in joining.accounts_of(transaction, scope.actor):
            erasure.forget(transaction, account, scope.now)

    step = FeatureStep(sql=erase)
    step.replies.append(Reply(say("forgotten"), personal=True))
    return step
