"""Takes a transfer through its states: stored, claimed for its one call, and ended.

An account has one transfer under way at most, so its balances before and after tell of that alone.
"""

from datetime import timedelta
from typing import NamedTuple

from upcard.engine import AuditEntry, Game, LedgerEntry, Step
from upcard.features.banks import accounts, sql, wording
from upcard.features.banks.messages import BankCall, Problem
from upcard.features.banks.sql import Transfer
from upcard.runtime.apply_step import apply_step, update_of
from upcard.runtime.batch import Batch
from upcard.runtime.feature_step import FeatureStep
from upcard.runtime.messages import Update
from upcard.runtime.scope import Scope
from upcard.store.schema import moment, stamp
from upcard.text.phrases import Who

IDLE_TIMER = "payBack"
IDLE = timedelta(minutes=10)
# How long a transfer is left to the process that stored or claimed it, which may have died.
LEASE = timedelta(seconds=40)
RETRY_AFTER = timedelta(seconds=30)
PASSING = ("down", "busy", "token", "login")  # the problems that a payout waits out
_NOTICEABLE = timedelta(seconds=1)


class Ending(NamedTuple):
    moved: int | None  # None if nobody can tell
    balance_after: int | None = None
    problem: Problem | None = None  # why the bank refused it


def under_way(scope: Scope, account: str) -> Transfer | None:
    found = sql.unsettled(scope.batch.transaction, scope.community_id, accounts=[account])
    return next((each for each in found if each.state in sql.UNDER_WAY), None)


def begin(
    scope: Scope, account: str, amount: int, table: str | None = None, *, awaited: bool = True
) -> FeatureStep:
    """Returns the step that stores a transfer, and takes a payout's chips out of the wallet.

    A request carries out the transfer that it awaits. Any other is due for the worker at once.
    """
    new = sql.adding(
        community=scope.community_id,
        channel=scope.channel_id,
        account=account,
        amount=amount,
        at=stamp(scope.now),
        due_at=stamp(scope.now + LEASE if awaited else scope.now),
        table_id=table,
    )
    paid = [LedgerEntry(scope.batch.player_of(account), amount, "cashout")] if amount < 0 else []
    return FeatureStep(ledger=paid, writes=[new])


def call_for(transfer: Transfer, batch: Batch) -> BankCall | None:
    """Returns the call that carries the transfer out, or None if the bank has gone."""
    scope = Scope(batch, transfer.channel)
    link, account = scope.settings.bank, accounts.named_at_bank(scope, transfer.account)
    return BankCall(link, account, transfer.id) if link and account else None


def claim(id: int, amount: int, balance_before: int, batch: Batch) -> bool:
    """Gives one caller the right to one call. What exceeds `amount` goes back to the wallet."""
    transfer = sql.get(batch.transaction, id)
    if transfer is None or transfer.state != "waiting":
        return False
    claimed = {"amount": amount, "balance_before": balance_before}
    due_at = stamp(batch.now + LEASE)
    step = FeatureStep(writes=[sql.changing(id, state="calling", due_at=due_at, **claimed)])
    if back := amount - transfer.amount:
        step.ledger.append(LedgerEntry(batch.player_of(transfer.account), back, "cashoutBack"))
    _apply(batch, transfer, step)
    return True


def _apply(batch: Batch, transfer: Transfer, step: Step) -> None:
    apply_step(Scope(batch, transfer.channel), (None, step))


def release(id: int, batch: Batch) -> None:
    """Lets the transfer be claimed again, as its call surely did not arrive."""
    transfer = sql.get(batch.transaction, id)
    if transfer and transfer.state == "calling":
        _apply(batch, transfer, FeatureStep(writes=[sql.changing(id, state="waiting")]))


def postpone(failed: Transfer, batch: Batch) -> None:
    """Puts off the community's payouts, with this one last in case its account is at fault."""
    later = sql.postponing_payouts(failed, batch.now + RETRY_AFTER)
    _apply(batch, failed, FeatureStep(writes=[*later]))


def drop(id: int, batch: Batch, problem: Problem | None = None) -> bool:
    """Ends a transfer with nothing moved, unless somebody has claimed it."""
    transfer = sql.get(batch.transaction, id)
    if transfer is None or transfer.state != "waiting":
        return False
    _end(Scope(batch, transfer.channel), transfer, Ending(0, problem=problem), announced=False)
    return True


def finish(id: int, ending: Ending, batch: Batch, *, announced: bool) -> Update | None:
    """Stores a bank call's result, even one so late that the call was given up."""
    transfer = sql.get(batch.transaction, id)
    if transfer is None or transfer.state not in ("calling", "unknown"):
        return None
    if transfer.state == "unknown" and ending.moved is None:
        return None
    return _end(Scope(batch, transfer.channel), transfer, ending, announced=announced)


def give_up(id: int, batch: Batch) -> Update | None:
    """Marks a transfer as unconfirmed when its caller never came back with a result."""
    transfer = sql.get(batch.transaction, id)
    if transfer is None or transfer.state != "calling" or (transfer.due_at or 0) > stamp(batch.now):
        return None
    return _end(Scope(batch, transfer.channel), transfer, Ending(None), announced=True)


def _end(scope: Scope, transfer: Transfer, ending: Ending, *, announced: bool) -> Update:
    player = scope.batch.player_of(transfer.account)
    if ending.moved is None:
        step = FeatureStep()
        step.audit.append(
            AuditEntry("bankUnsure", player, str(transfer.id), *_balances(transfer, ending))
        )
        if announced:
            values = wording.unsure(scope.settings.bank, transfer.id, transfer.amount)
            step.announce("bankUnsure", user=Who(player), **values)
    else:
        step = chips_after(scope, transfer, ending.moved)
    state = "unknown" if ending.moved is None else "done"
    step.writes.append(sql.changing(transfer.id, state=state, due_at=None, **ending._asdict()))
    if ending.moved and is_forgotten(scope, transfer.account):
        step.writes.append(sql.forgetting(transfer.account))
    apply_step(scope, (None, step), *_fresh_turn(scope, transfer, moved=bool(ending.moved)))
    return update_of(scope)


def is_forgotten(scope: Scope, account: str) -> bool:
    row = scope.batch.players.get(account)
    return row is not None and row.name is None


def _balances(transfer: Transfer, ending: Ending) -> list[str]:
    known = (transfer.balance_before, ending.balance_after)
    return ["?" if balance is None else str(balance) for balance in known]


def chips_after(scope: Scope, transfer: Transfer, moved: int) -> FeatureStep:
    """Returns the step that gives the wallet its due, once it is known how much moved."""
    player, step = scope.batch.player_of(transfer.account), FeatureStep()
    if transfer.amount > 0 and moved:
        step.ledger.append(LedgerEntry(player, moved, "buyin"))
        step.timers[f"{IDLE_TIMER}/{player}"] = (scope.now + IDLE, "")
    elif transfer.amount < 0 and (back := -transfer.amount - moved):
        step.ledger.append(LedgerEntry(player, back, "cashoutBack"))
    return step


def _fresh_turn(scope: Scope, transfer: Transfer, *, moved: bool) -> list[tuple[Game, Step]]:
    """Restarts the turn that waited for this transfer, unless the bank refused it at once.

    Otherwise a player could stall the table by asking again and again.
    """
    row = scope.table_row(transfer.table_id) if transfer.table_id else None
    waited = scope.now - moment(transfer.at) >= _NOTICEABLE
    table = scope.read(row) if row and not row.closed and (moved or waited) else None
    if row is None or table is None:
        return []
    table.resume(scope.now)
    return [(scope.services.games[row.game], Step(table, unseen=True))]


def restart_idle_time(scope: Scope, step: Step) -> FeatureStep | None:
    """Restarts the idle timer of each wallet that the step changes."""
    # A payout is no sign of play. If it set the timer, a refused one would be tried for ever.
    names = {f"{IDLE_TIMER}/{entry.player}" for entry in step.ledger if entry.reason != "cashout"}
    # Chips that came by another way, such as `link`, are noticed at their owner's next command.
    own = f"{IDLE_TIMER}/{scope.actor}"
    if scope.actor and own not in names and scope.balance(scope.actor):
        names |= set() if scope.batch.timers.get(scope.community_id, own) else {own}
    return FeatureStep(timers=dict.fromkeys(names, (scope.now + IDLE, ""))) if names else None
