"""Buys in what a bet or a move lacks, so that no game needs to know of a bank."""

from collections.abc import Callable

from upcard.engine import Refusal, Reply, Step
from upcard.engine.commands import Call
from upcard.features.banks import accounts, bank_requests, commands, wording
from upcard.features.banks.messages import BalanceWanted, BankAnswer, BankCall
from upcard.runtime.feature import Decided
from upcard.runtime.feature_step import FeatureStep
from upcard.runtime.scope import Scope
from upcard.store.tables import TableRow
from upcard.text.phrases import Value, say

_OF_CHIPS = ("notEnough", "badBet")


def cover(scope: Scope, call: Call, decide: Callable[[], Decided]) -> Decided:
    """Runs the command; if chips are short, asks for a buy-in."""
    if scope.settings.bank is None:
        return decide()
    games = scope.services.games_with.get(call.command.name, ())
    if not (games or call.command.spends):
        game, step = decide()
        return game, commands.with_bank_part(scope, step)

    seat = next(filter(None, map(scope.seat, games)), None)
    shared = (scope.in_slot(game, "shared") for game in games if not seat)
    joining = next((row.id for row in shared if row), None)
    answered = accounts.last_answer(scope)
    if answered and answered.call.joining not in (None, joining) and not seat:
        late = Refusal("bankLate")
        late.brief = say("bank.brief.late")
        raise late
    try:
        return decide()
    except BalanceWanted:
        step = bank_requests.for_worth(scope, accounts.bank_account(scope, scope.actor) or "")
    except Refusal as refusal:
        if refusal.phrase.key != "notEnough":
            raise
        step = _buy_in(scope, refusal, seat)
    assert isinstance(step.question, BankCall)
    step.question = step.question._replace(joining=joining)
    return None, step


def _buy_in(scope: Scope, refusal: Refusal, seat: TableRow | None) -> FeatureStep:
    account, member = accounts.bank_account(scope, scope.actor), scope.member(scope.actor)
    answer, values = bank_requests.answer_of(scope), refusal.phrase.values
    if account is None or member is None or member.blocked_until:
        raise refusal
    if answer and answer.problem not in (None, "tooFew"):
        raise wording.refusal_of_transfer(answer)
    if answer and answer.call.transfer:
        values["balance"] = scope.balance(scope.actor) + (answer.spendable if answer.problem else 0)
        raise refusal
    # A crowd, which is too large to list who sits there, waits for nobody.
    table = scope.read(seat)
    held = table.id if table and scope.actor in table.seated() and table.stakes() else None
    assert isinstance(values["amount"], int)
    return bank_requests.for_transfer(
        scope, account, values["amount"] - scope.balance(scope.actor), held
    )


def advise(scope: Scope, step: Step) -> None:
    """Replaces advice on getting chips, which would name ways that a bank has closed."""
    link, answer = scope.settings.bank, bank_requests.answer_of(scope)
    for phrase in (reply.phrase for reply in step.replies if reply.phrase.key in _OF_CHIPS):
        if answer:
            phrase.values["advice"] = _after(answer)
        elif link and not accounts.bank_account(scope, scope.actor) and not link.makes_chips:
            phrase.values["advice"] = say("bank.advice.noAccount", bank=link.title)
        elif link and not link.makes_chips:
            phrase.values["advice"] = say("bank.advice.buyin") if phrase.key == "notEnough" else ""
    if answer and answer.moved and answer.amount > 0 and _is_a_lone_refusal(step):
        step.replies.append(Reply(say("bankKept", amount=answer.moved), personal=True))


def _is_a_lone_refusal(step: Step) -> bool:
    """Tells whether the step only refuses, and not in a crowd's shared line of refusals."""
    changes = step.table or step.events or step.ledger
    return not changes and any(r.personal and not r.brief for r in step.replies)


def _after(answer: BankAnswer) -> Value:
    link = answer.call.link
    if answer.problem not in (None, "tooFew"):
        return wording.cause(link, answer.problem)
    return say("bank.advice.lastPoint", bank=link.title) if answer.points > answer.spendable else ""
