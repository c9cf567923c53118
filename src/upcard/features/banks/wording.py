"""Tells a player what went wrong at a bank."""

from upcard.engine import Refusal
from upcard.engine.settings import BankLink
from upcard.features.banks.messages import BankAnswer, Problem
from upcard.text.phrases import Phrase, Value, say


def cause(link: BankLink, problem: Problem) -> Phrase:
    return say(f"bank.problem.{problem}", bank=link.title)


def refusal(link: BankLink, problem: Problem) -> Refusal:
    refused = Refusal("bankFailed", problem=cause(link, problem))
    refused.brief = say("bank.brief.failed", bank=link.title)
    return refused


def refusal_of_transfer(answer: BankAnswer) -> Refusal:
    link, problem = answer.call.link, answer.problem or "refused"
    if problem != "unknown":
        return refusal(link, problem)
    refused = Refusal("bankUnsure", **unsure(link, answer.call.transfer or 0, answer.amount))
    refused.brief = say("bank.brief.unsure", bank=link.title)
    return refused


def unsure(link: BankLink | None, transfer: object, amount: int) -> dict[str, Value]:
    bank = link.title if link else say("bank.gone")
    return {"bank": bank, "id": str(transfer), "amount": abs(amount)}
