"""Answers `buyin` and `cashout`, and adds the bank's part to `chips` and `history`."""

from upcard.engine import Refusal, Reply, Step
from upcard.engine.settings import BankLink
from upcard.features.banks import accounts, bank_requests, sql, transfer_states, wording
from upcard.features.banks.messages import BalanceWanted, BankAnswer
from upcard.features.economy.commands import require_chips
from upcard.runtime.scope import Scope
from upcard.store import joining
from upcard.text.amounts import MAX_CHIPS
from upcard.text.phrases import Phrase, Value, Who, listing, say
from upcard.text.typed_amounts import Amount


def without_a_bank(scope: Scope) -> Step:
    """Refuses a bank's command; on Twitch silently, as other bots there answer these words."""
    if scope.platform.queues_replies:
        return Step()
    raise Refusal("bankOff")


def buyin(scope: Scope, args: str) -> Step:
    if (link := scope.settings.bank) is None:
        return without_a_bank(scope)
    require_chips(scope)
    answer, balance = bank_requests.answer_of(scope), scope.balance(scope.actor)
    if answer and answer.problem == "tooFew":
        raise _too_few(answer)
    if answer and answer.problem:
        raise wording.refusal_of_transfer(answer)
    if answer and answer.call.transfer:
        return Step.answer("boughtIn", amount=answer.moved, balance=balance, bank=link.title)

    account, typed = _own_account(scope, link), _typed(scope, "buyin", args)
    try:
        amount = typed.chips or typed.of(accounts.worth(scope, scope.actor) - balance)
    except BalanceWanted:
        return bank_requests.for_worth(scope, account)
    if answer and not amount:
        raise _too_few(answer)
    if balance + amount > MAX_CHIPS:
        raise Refusal("badAmount", problem=say("problem.full", max=MAX_CHIPS))
    return bank_requests.for_transfer(scope, account, amount)


def _too_few(answer: BankAnswer) -> Refusal:
    bank = answer.call.link.title
    advice = say("bank.advice.lastPoint", bank=bank) if answer.points > answer.spendable else ""
    return Refusal("bankTooFew", bank=bank, points=answer.points, advice=advice)


def cashout(scope: Scope, args: str) -> Step:
    if (link := scope.settings.bank) is None:
        return without_a_bank(scope)
    balance, bank = scope.balance(scope.actor), link.title
    if answer := bank_requests.answer_of(scope):
        if answer.problem in transfer_states.PASSING:
            return Step.answer("cashOutQueued", amount=-answer.amount, bank=bank)
        if answer.problem:
            raise wording.refusal_of_transfer(answer)
        return Step.answer("cashedOut", amount=answer.moved, balance=balance, bank=bank)

    account = _own_account(scope, link)
    amount = _typed(scope, "cashout", args).of(balance) if args else balance
    if not 0 < amount <= balance:
        raise Refusal("bankWalletShort", balance=balance)
    return bank_requests.for_transfer(scope, account, -amount)


def _own_account(scope: Scope, link: BankLink) -> str:
    if (account := accounts.bank_account(scope, scope.actor)) is None:
        raise wording.refusal(link, "noAccount")
    return account


def _typed(scope: Scope, command: str, args: str) -> Amount:
    typed = scope.settings.amounts(scope.request.emotes if scope.request else ()).read(args)
    if typed is None or not (0 < (typed.share or 0) <= 1 or 0 < (typed.chips or 0) <= MAX_CHIPS):
        raise Refusal("badAmount", problem=say("bank.usage", command=command))
    return typed


def with_bank_part(scope: Scope, step: Step) -> Step:
    """Adds what the bank holds to a balance, and what is unsettled to a history."""
    phrase = step.replies[0].phrase if step.replies else None
    whose = phrase.values.get("user") if phrase and phrase.key in ("chips", "history") else None
    if phrase is None or not isinstance(whose, Who) or not whose.player:
        return step
    account, answer = accounts.bank_account(scope, whose.player), bank_requests.answer_of(scope)
    if phrase.key == "history":
        if pending := _unsettled(scope, whose.player):
            told = say("bankPending", user=whose, parts=listing(pending))
            step.replies.append(Reply(told, personal=True))
        return step
    if account and answer is None:
        return bank_requests.for_balance(scope, account)

    parts: list[Value] = [_held_there(answer)] if answer else []
    parts += _unsettled(scope, whose.player)
    if (member := scope.member(whose.player)) and member.aside:
        parts.append(say("bank.part.aside", amount=member.aside))
    if parts:
        step.replies[0].phrase = say("chipsAndBank", **phrase.values, parts=listing(parts))
    return step


def _held_there(answer: BankAnswer) -> Phrase:
    part = "unread" if answer.problem not in (None, "noAccount") else "there"
    return say(f"bank.part.{part}", amount=answer.points, bank=answer.call.link.title)


def _unsettled(scope: Scope, player: str) -> list[Phrase]:
    transaction = scope.batch.transaction
    accounts = joining.accounts_of(transaction, player)
    found = sql.unsettled(transaction, scope.community_id, accounts=accounts)
    parts = {
        "leaving": sum(max(-each.amount, 0) for each in found if each.state in sql.UNDER_WAY),
        "unknown": sum(abs(each.amount) for each in found if each.state == "unknown"),
        "held": sum(abs(each.amount) for each in found if each.state in sql.HELD),
    }
    return [say(f"bank.part.{name}", amount=amount) for name, amount in parts.items() if amount]
