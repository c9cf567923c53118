"""Has a request wait for the bank. It is run again with the answer in `Request.answer`."""

from upcard.features.banks import accounts, transfer_states, wording
from upcard.features.banks.messages import BankAnswer, BankCall
from upcard.runtime.feature_step import FeatureStep
from upcard.runtime.scope import Scope


def answer_of(scope: Scope) -> BankAnswer | None:
    """The bank's answer to what this request itself asked."""
    answer = accounts.last_answer(scope)
    return None if answer is None or answer.call.earlier else answer


def for_balance(scope: Scope, account: str) -> FeatureStep:
    link, named = scope.settings.bank, accounts.named_at_bank(scope, account)
    assert link and named
    return FeatureStep(question=BankCall(link, named))


def for_worth(scope: Scope, account: str) -> FeatureStep:
    """As `for_balance`, but chips that are on their way there must count too."""
    return _after_payout(scope, account) or for_balance(scope, account)


def for_transfer(scope: Scope, account: str, amount: int, table: str | None = None) -> FeatureStep:
    link, named = scope.settings.bank, accounts.named_at_bank(scope, account)
    assert link and named and scope.request
    if transfer_states.under_way(scope, account) is None:
        transfer = transfer_states.begin(scope, account, amount, table)
        return FeatureStep(question=BankCall(link, named, transfer))
    if (earlier := _after_payout(scope, account)) is None:
        answer = accounts.last_answer(scope)
        raise wording.refusal(link, (answer and answer.problem) or "busy")
    return earlier


def _after_payout(scope: Scope, account: str) -> FeatureStep | None:
    """Has a payout of theirs that is still queued carried out first. A request tries that once."""
    link, named = scope.settings.bank, accounts.named_at_bank(scope, account)
    assert link and named and scope.request
    earlier = None if accounts.last_answer(scope) else transfer_states.under_way(scope, account)
    if earlier is None or earlier.amount > 0:
        return None
    return FeatureStep(question=BankCall(link, named, earlier.id, earlier=True))
