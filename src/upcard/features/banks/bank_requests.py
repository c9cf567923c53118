"""Makes the steps by which a request waits for the bank. It is then run again with the answer."""

from upcard.features.banks import accounts, transfer_states, wording
from upcard.features.banks.messages import BankAnswer, BankCall, NewTransfer
from upcard.runtime.feature_step import FeatureStep
from upcard.runtime.scope import Scope


def answer_of(scope: Scope) -> BankAnswer | None:
    """Returns the bank's answer to what this request itself asked."""
    answer = accounts.last_answer(scope)
    return None if answer is None or answer.call.earlier else answer


def for_balance(scope: Scope, account: str) -> FeatureStep:
    link, named = scope.settings.bank, accounts.named_at_bank(scope, account)
    assert link and named
    return FeatureStep(question=BankCall(link, named))


def for_worth(scope: Scope, account: str) -> FeatureStep:
    """Asks for the balance, after any payout that is on its way there."""
    return _after_payout(scope, account) or for_balance(scope, account)


def for_transfer(scope: Scope, account: str, amount: int, table: str | None = None) -> FeatureStep:
    link, named = scope.settings.bank, accounts.named_at_bank(scope, account)
    assert link and named and scope.request
    if transfer_states.under_way(scope, account) is None:
        step = transfer_states.begin(scope, account, amount, table)
        step.question = BankCall(
            link, named, NewTransfer(scope.channel_id, account, scope.batch.at)
        )
        return step
    if (earlier := _after_payout(scope, account)) is None:
        answer = accounts.last_answer(scope)
        raise wording.refusal(link, (answer and answer.problem) or "busy")
    return earlier


def _after_payout(scope: Scope, account: str) -> FeatureStep | None:
    """Asks for the account's queued payout to be carried out first, once for each request."""
    link, named = scope.settings.bank, accounts.named_at_bank(scope, account)
    assert link and named and scope.request
    earlier = None if accounts.last_answer(scope) else transfer_states.under_way(scope, account)
    if earlier is None or earlier.amount > 0:
        return None
    return FeatureStep(question=BankCall(link, named, earlier.id, earlier=True))
