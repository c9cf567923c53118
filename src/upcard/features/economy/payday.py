"""Pays `chatChips` to everyone who has chatted, `chatChipsMin` minutes after the first of them."""

from dataclasses import dataclass
from datetime import timedelta

from upcard.engine import Game, Step
from upcard.engine.settings import Settings
from upcard.runtime.feature_step import BulkWrite, FeatureStep
from upcard.runtime.new_settings import new_settings
from upcard.runtime.scope import Scope
from upcard.runtime.talk_reward import TalkReward
from upcard.store import wallets
from upcard.store.changes import Changes
from upcard.store.database import Transaction
from upcard.store.schema import stamp


def _is_on(settings: Settings) -> bool:
    return settings.community.chips and settings.community.chat_chips > 0


def _next_payday(scope: Scope, settings: Settings) -> int:
    """Returns the payday that is set, or one period from now if that comes sooner."""
    latest = stamp(scope.now + timedelta(minutes=settings.community.chat_chips_min))
    return min(scope.community.payday or latest, latest)


def _note_chatters(scope: Scope, changes: Changes) -> None:
    for key, member in changes.members.items():
        if member and not (member.bot or member.blocked_until or member.chatted):
            changes.members[key] = member.replace(chatted=True)
    payday = _next_payday(scope, scope.settings)
    if changes.members and payday != scope.community.payday:
        changes.communities[scope.community_id,] = scope.community.replace(payday=payday)


@dataclass
class _PayChatters(BulkWrite):
    amount: int

    def write(self, scope: Scope, transaction: Transaction) -> None:
        wallets.pay_chatters(transaction, scope.community_id, self.amount, scope.now)


def _pay(scope: Scope) -> Step:
    amount = scope.settings.community.chat_chips if _is_on(scope.settings) else 0
    return FeatureStep(community={"payday": None}, writes=[_PayChatters(amount)])


def follow_settings(scope: Scope, _: Game | None, step: Step) -> None:
    """Brings the payday forward when the period is shortened."""
    settings = new_settings(scope, step)
    if settings and isinstance(step, FeatureStep) and scope.community.payday:
        step.community["payday"] = _next_payday(scope, settings)


TALK_REWARD = TalkReward(_is_on, _note_chatters, _pay)
