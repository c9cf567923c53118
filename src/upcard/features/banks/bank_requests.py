"""Has a request wait for the bank. It is run again with the answer in `Request.bank`."""

from upcard.engine import Step
from upcard.features.banks import transfer_states, wording
from upcard.runtime.bank_messages import BankAnswer, BankCall
from upcard.runtime.scope import Scope


def answer_of(scope: Scope) -> BankAnswer | None:
    """The bank's answer to what this request itself asked."""
    answer = scope.request.bank if scope.request else None
    return None if answer is None or answer.call.earlier else answer


def for_balance(scope: Scope, account: str) -> Step:
    link, named = scope.settings.bank, scope.named_at_bank(account)
    assert link and named
    scope.bank_call = BankCall(link, named)
    return Step()


def for_worth(scope: Scope, account: str) -> Step:
    """As `for_balance`, but chips that are on their way there must count too."""
    return _after_payout(scope, account) or for_balance(scope, account)


def for_transfer(scope: Scope, account: str, amount: int, table: str | None = None) -> Step:
    link, named = scope.settings.bank, scope.named_at_bank(account)
    assert link and named and scope.request
    if transfer_states.under_way(scope, account) is None:
        scope.bank_call = BankCall(
            link, named, transfer_states.begin(scope, account, amount, table)
        )
    elif not _after_payout(scope, account):
        raise wording.refusal(link, (scope.request.bank and scope.request.bank.problem) or "busy")
    return Step()


def _after_payout(scope: Scope, account: str) -> Step | None:
    """Has a payout of theirs that is still queued carried out first. A request tries that once."""
    link, named = scope.settings.bank, scope.named_at_bank(account)
    assert link and named and scope.request
    earlier = None if scope.request.bank else transfer_states.under_way(scope, account)
    if earlier is None or earlier.amount > 0:
        return None
    scope.bank_call = BankCall(link, named, earlier.id, earlier=True)
    return Step()
