"""Lets a moderator `settle` a transfer that the bank never confirmed."""

from upcard.engine import AuditEntry, Refusal, Reply, Step
from upcard.engine.screen import Block, Button, Buttons, Screen, Text
from upcard.features.banks import commands, sql, transfer_states
from upcard.features.banks.sql import Transfer
from upcard.runtime.scope import Scope
from upcard.text.amounts import read_amount
from upcard.text.answers import read_answer
from upcard.text.phrases import Phrase, Value, Who, lines, say

IN_A_MESSAGE, IN_A_QUEUED_MESSAGE = 5, 2


def settle(scope: Scope, args: str) -> Step:
    limit = IN_A_QUEUED_MESSAGE if scope.platform.queues_replies else IN_A_MESSAGE
    transaction, community = scope.batch.transaction, scope.community_id
    unknown = sql.unsettled(transaction, community, state="unknown", limit=limit)
    if not unknown and scope.settings.bank is None:
        return commands.without_a_bank(scope)
    if not scope.moderator:
        raise Refusal("notAllowed")
    if not args:
        return _listed(scope, unknown)

    number, _, outcome = args.lower().removeprefix("#").partition(" ")
    is_number = number.isascii() and number.isdigit() and len(number) < 16
    transfer = sql.get(transaction, int(number)) if is_number else None
    if transfer is None or (transfer.community, transfer.state) != (community, "unknown"):
        raise Refusal(
            "badSettle", problem=say("bank.settle.gone" if is_number else "bank.settle.usage")
        )
    moved = _moved(scope, transfer, outcome)
    player, step = (
        scope.batch.player_of(transfer.account),
        transfer_states.chips_after(scope, transfer, moved),
    )
    step.writes.append(sql.changing(transfer.id, state="done", moved=moved))
    if transfer_states.is_forgotten(scope, transfer.account):
        step.writes.append(sql.forgetting(transfer.account))
    step.audit.append(AuditEntry("settle", player, number, str(abs(transfer.amount)), str(moved)))
    due = sum(entry.amount for entry in step.ledger)
    step.announce("settled", id=number, target=Who(player), amount=due)
    return step


def _moved(scope: Scope, transfer: Transfer, outcome: str) -> int:
    whole = abs(transfer.amount)
    if (all_moved := read_answer(outcome)) is not None:
        return whole if all_moved else 0
    moved = read_amount(outcome, decimal_comma=scope.settings.decimal_comma)
    if moved is None or not 0 <= moved <= whole:
        raise Refusal("badSettle", problem=say("bank.settle.usage"))
    return moved


def _listed(scope: Scope, unknown: list[Transfer]) -> Step:
    if not unknown:
        return Step(replies=[Reply(say("nothingToSettle"), personal=True)])
    rows = [describe(each, Who(scope.batch.player_of(each.account))) for each in unknown]
    blocks: list[Block] = []
    for transfer, row in zip(unknown, rows, strict=True):
        buttons = (Button(label, "settle", f"{transfer.id} {n}") for n, label in choices(transfer))
        blocks += [Text(row), Buttons(tuple(buttons))]
    return Step(replies=[Reply(say("toSettle", rows=lines(rows)), Screen(blocks), personal=True)])


def describe(transfer: Transfer, player: Value) -> Phrase:
    before, after = transfer.balance_before, transfer.balance_after
    return say(
        "bank.unknown.in" if transfer.amount > 0 else "bank.unknown.out",
        id=str(transfer.id),
        target=player,
        amount=abs(transfer.amount),
        before=say("bank.unknown.unread") if before is None else before,
        after=say("bank.unknown.unread") if after is None else after,
    )


def choices(transfer: Transfer) -> list[tuple[int, Phrase]]:
    """Lists how much may have moved: all, the part that the balances show, or nothing."""
    whole, way = abs(transfer.amount), "in" if transfer.amount > 0 else "out"
    found = [(whole, say(f"bank.choice.{way}.all")), (0, say(f"bank.choice.{way}.none"))]
    if transfer.balance_before is not None and transfer.balance_after is not None:
        shown = (transfer.balance_before - transfer.balance_after) * (1 if way == "in" else -1)
        if 0 < shown < whole:
            found.insert(1, (shown, say("bank.choice.part", amount=shown)))
    return found
