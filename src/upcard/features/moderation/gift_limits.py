"""Keeps spare accounts from feeding one player."""

from datetime import timedelta

from upcard.engine import Refusal
from upcard.features.moderation import ledger_sql
from upcard.features.moderation.settings import ModerationSettings
from upcard.runtime.scope import Scope
from upcard.store import history, joining
from upcard.text.phrases import Who, say


def check_gift(scope: Scope, target: str, amount: int) -> None:
    chosen, community = scope.settings.of(ModerationSettings), scope.community_id
    if needed := chosen.give_after_rounds:
        transaction = scope.batch.flush()
        accounts = joining.accounts_of(transaction, scope.actor)
        played = sum(history.count_played(transaction, community, id, needed) for id in accounts)
        if played < needed:
            raise Refusal("cantGive", rule=say("gift.rounds", needed=needed, played=played))
    if limit := chosen.give_limit:
        since = scope.now - timedelta(hours=24)
        left = max(limit - ledger_sql.received(scope.batch.flush(), community, target, since), 0)
        if amount > left:
            rule = say("gift.limit", target=Who(target), limit=limit, left=left)
            raise Refusal("cantGive", rule=rule)
