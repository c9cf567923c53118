"""Keeps spare accounts from feeding one player."""

from datetime import timedelta

from upcard.engine import Refusal
from upcard.features.moderation import ledger_sql
from upcard.features.moderation.ledger_sql import Gift
from upcard.features.moderation.settings import ModerationSettings
from upcard.runtime.scope import Scope
from upcard.store import forgetting_time, history, joining
from upcard.store.audit import FORGOTTEN
from upcard.store.schema import moment
from upcard.text.phrases import Who, say

NEW_FOR = timedelta(days=7)  # an account, from when it first had chips here


def check_gift(scope: Scope, target: str, amount: int) -> None:
    chosen, community = scope.settings.of(ModerationSettings), scope.community_id
    if needed := chosen.give_after_rounds:
        transaction = scope.batch.flush()
        accounts = joining.accounts_of(transaction, scope.actor)
        played = sum(history.count_played(transaction, community, id, needed) for id in accounts)
        if played < needed:
            raise Refusal("cantGive", rule=say("gift.rounds", needed=needed, played=played))
    if not (chosen.give_limit or chosen.new_giver_limit):
        return
    since = scope.now - timedelta(hours=24)
    gifts = ledger_sql.gifts_to(scope.batch.flush(), community, target, since)
    forgotten = scope.batch.game_data.get(target, community, forgetting_time.BOARD)
    if forgetting_time.is_since(forgotten, since):
        gifts += ledger_sql.gifts_to_forgotten(scope.batch.flush(), community, since)
    _check_limit("gift.limit", chosen.give_limit, gifts, target, amount)
    if limit := chosen.new_giver_limit:
        this = Gift(scope.actor, amount, scope.batch.at)
        from_new = _from_new_givers(scope, [*gifts, this])
        if from_new and from_new[-1] is this:
            _check_limit("gift.newLimit", limit, from_new[:-1], target, amount)


def _check_limit(key: str, limit: int, gifts: list[Gift], target: str, amount: int) -> None:
    left = max(limit - sum(gift.chips for gift in gifts), 0)
    if limit and amount > left:
        raise Refusal("cantGive", rule=say(key, target=Who(target), limit=limit, left=left))


def _from_new_givers(scope: Scope, gifts: list[Gift]) -> list[Gift]:
    """Counts a forgotten giver as new, or `forgetme` would make room for the next spare account."""
    givers = {gift.giver for gift in gifts}
    opened = ledger_sql.opened_at(scope.batch.flush(), scope.community_id, givers)
    return [g for g in gifts if g.giver == FORGOTTEN or was_new(opened.get(g.giver), g.at)]


def was_new(opened_at: int | None, at: int) -> bool:
    """Tells whether someone who first had chips at one time was still new at another."""
    return opened_at is not None and moment(at) - moment(opened_at) < NEW_FOR
