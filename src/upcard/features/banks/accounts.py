"""Finds a player's account at the community's bank, and what they could bet with it."""

from upcard.engine.platforms import LOCAL, bare_id, platform_of
from upcard.features.banks.messages import BalanceWanted, BankAccount, BankAnswer
from upcard.runtime.scope import Scope
from upcard.store import joining


def last_answer(scope: Scope) -> BankAnswer | None:
    """Returns the bank's answer with which this request is being run again, if it is."""
    answer = scope.request and scope.request.answer
    return answer if isinstance(answer, BankAnswer) else None


def bank_account(scope: Scope, player: str) -> str | None:
    """Returns their account on the platform that the community's bank was connected for."""
    if (link := scope.settings.bank) is None:
        return None
    platform = platform_of(link.place)

    def suits(account: str) -> bool:
        # Other ids are of imported names, or of browsers, where anyone can take any name.
        named = bare_id(account)[:1].isalnum() and named_at_bank(scope, account)
        return platform_of(account) is platform and bool(named)

    in_use = scope.account if player == scope.actor else player
    if in_use and suits(in_use):
        return in_use
    return next(filter(suits, joining.accounts_of(scope.batch.transaction, player)), None)


def named_at_bank(scope: Scope, account: str) -> BankAccount | None:
    """Returns what a bank knows the account by. Of someone forgotten only the id is left."""
    if (row := scope.batch.players.get(account)) is None:
        return None
    if platform_of(account) is LOCAL:  # a terminal's player has their name for an id
        return BankAccount("", row.name or bare_id(account), name_is_current=True)
    speaking = account == scope.account and row.name is not None
    return BankAccount(bare_id(account), row.name or "", name_is_current=speaking)


def worth(scope: Scope, player: str) -> int:
    """Returns the wallet plus what a buy-in could add. May raise `BalanceWanted`."""
    if scope.request is None or player != scope.actor or not bank_account(scope, player):
        return scope.balance(player)
    if (answer := last_answer(scope)) is None or answer.call.earlier:
        raise BalanceWanted
    return scope.balance(player) + answer.spendable


def has_account(scope: Scope, player: str) -> bool:
    return bank_account(scope, player) is not None
