"""A transfer's life: stored, claimed for its one call, and ended together with its chips.

An account has one transfer under way at most, so its balances before and after tell of that alone.
"""

from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from upcard.engine import AuditEntry, Game, LedgerEntry, Step
from upcard.features.banks import accounts, wording
from upcard.features.banks.messages import BankCall, Problem
from upcard.runtime.apply_step import apply_step, update_of
from upcard.runtime.batch import Batch
from upcard.runtime.feature import Decided
from upcard.runtime.feature_step import FeatureStep
from upcard.runtime.messages import Update
from upcard.runtime.scope import Scope
from upcard.store import tables, transfers
from upcard.store.changes import Timer
from upcard.store.schema import moment, stamp
from upcard.store.transfers import Transfer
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
    found = transfers.unsettled(scope.batch.transaction, scope.community_id, accounts=[account])
    return next((each for each in found if each.state in transfers.UNDER_WAY), None)


def begin(
    scope: Scope, account: str, amount: int, table: str | None = None, *, awaited: bool = True
) -> int:
    """Stores a transfer, and takes a payout's chips out of the wallet.

    A request carries out the transfer that it awaits. Any other is due for the next job.
    """
    if amount < 0:
        paid = LedgerEntry(scope.batch.player_of(account), amount, "cashout")
        apply_step(scope, (None, Step(ledger=[paid])))
    return transfers.add(
        scope.batch.transaction,
        community=scope.community_id,
        channel=scope.channel_id,
        account=account,
        amount=amount,
        at=stamp(scope.now),
        due_at=stamp(scope.now + LEASE if awaited else scope.now),
        table_id=table,
    )


def call_for(transfer: Transfer, batch: Batch) -> BankCall | None:
    """Returns the call that carries the transfer out, or None if the bank has gone."""
    scope = Scope(batch, transfer.channel)
    link, account = scope.settings.bank, accounts.named_at_bank(scope, transfer.account)
    return BankCall(link, account, transfer.id) if link and account else None


def claim(id: int, amount: int, balance_before: int, batch: Batch) -> bool:
    """Gives one caller the right to one call. What exceeds `amount` goes back to the wallet."""
    transfer = transfers.get(batch.transaction, id)
    if transfer is None or transfer.state != "waiting":
        return False
    if kept := amount - transfer.amount:
        scope, player = Scope(batch, transfer.channel), batch.player_of(transfer.account)
        apply_step(scope, (None, Step(ledger=[LedgerEntry(player, kept, "cashoutBack")])))
    claimed = {"amount": amount, "balance_before": balance_before}
    due_at = stamp(batch.now + LEASE)
    transfers.change(batch.transaction, id, state="calling", due_at=due_at, **claimed)
    return True


def release(id: int, batch: Batch) -> None:
    """The call surely did not arrive, so it may be made again."""
    transfer = transfers.get(batch.transaction, id)
    if transfer and transfer.state == "calling":
        transfers.change(batch.transaction, id, state="waiting")


def postpone(failed: Transfer, batch: Batch) -> None:
    """All of the community's payouts, with this one last, in case the fault is its account's."""
    transfers.postpone_payouts(batch.transaction, failed, batch.now + RETRY_AFTER)


def drop(id: int, batch: Batch, problem: Problem | None = None) -> bool:
    """Ends it with nothing moved, unless somebody has claimed it."""
    transfer = transfers.get(batch.transaction, id)
    if transfer is None or transfer.state != "waiting":
        return False
    _end(Scope(batch, transfer.channel), transfer, Ending(0, problem=problem), announced=False)
    return True


def finish(id: int, ending: Ending, batch: Batch, *, announced: bool) -> Update | None:
    """By whoever made the call. If that took so long that it was given up, this still counts."""
    transfer = transfers.get(batch.transaction, id)
    if transfer is None or transfer.state not in ("calling", "unknown"):
        return None
    if transfer.state == "unknown" and ending.moved is None:
        return None
    return _end(Scope(batch, transfer.channel), transfer, ending, announced=announced)


def give_up(id: int, batch: Batch) -> Update | None:
    """For a call whose process never came back to say how it went."""
    transfer = transfers.get(batch.transaction, id)
    if transfer is None or transfer.state != "calling" or (transfer.due_at or 0) > stamp(batch.now):
        return None
    return _end(Scope(batch, transfer.channel), transfer, Ending(None), announced=True)


def _end(scope: Scope, transfer: Transfer, ending: Ending, *, announced: bool) -> Update:
    player, transaction = scope.batch.player_of(transfer.account), scope.batch.transaction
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
    apply_step(scope, (None, step), *_fresh_turn(scope, transfer, moved=bool(ending.moved)))
    state = "unknown" if ending.moved is None else "done"
    transfers.change(transaction, transfer.id, state=state, due_at=None, **ending._asdict())
    if ending.moved and is_forgotten(scope, transfer.account):
        transfers.forget(transaction, transfer.account)
    return update_of(scope)


def is_forgotten(scope: Scope, account: str) -> bool:
    row = scope.batch.players.get(account)
    return row is not None and row.name is None


def _balances(transfer: Transfer, ending: Ending) -> list[str]:
    known = (transfer.balance_before, ending.balance_after)
    return ["?" if balance is None else str(balance) for balance in known]


def chips_after(scope: Scope, transfer: Transfer, moved: int) -> FeatureStep:
    """What is due to the wallet once it is known how much moved at the bank."""
    player, step = scope.batch.player_of(transfer.account), FeatureStep()
    if transfer.amount > 0 and moved:
        step.ledger.append(LedgerEntry(player, moved, "buyin"))
        step.timers[f"{IDLE_TIMER}/{player}"] = (scope.now + IDLE, "")
    elif transfer.amount < 0 and (back := -transfer.amount - moved):
        step.ledger.append(LedgerEntry(player, back, "cashoutBack"))
    return step


def _fresh_turn(scope: Scope, transfer: Transfer, *, moved: bool) -> list[tuple[Game, Step]]:
    """Not after a prompt refusal, or asking again and again would stall the table."""
    row = scope.table_row(transfer.table_id) if transfer.table_id else None
    waited = scope.now - moment(transfer.at) >= _NOTICEABLE
    table = scope.read(row) if row and not row.closed and (moved or waited) else None
    if row is None or table is None:
        return []
    table.resume(scope.now)
    return [(scope.services.games[row.game], Step(table, unseen=True))]


def restart_idle_time(scope: Scope, step: Step) -> FeatureStep | None:
    names = {f"{IDLE_TIMER}/{entry.player}" for entry in step.ledger}
    # Chips that came by another way, such as `link`, are noticed at their owner's next command.
    own = f"{IDLE_TIMER}/{scope.actor}"
    if scope.actor and own not in names and scope.balance(scope.actor):
        names |= set() if scope.batch.timers.get(scope.community_id, own) else {own}
    return FeatureStep(timers=dict.fromkeys(names, (scope.now + IDLE, ""))) if names else None


def pay_back_idle(scope: Scope, timer: Timer) -> Sequence[Decided]:
    player = scope.batch.player_of(timer.name.partition("/")[2])
    if pay_back(scope, player):
        return []
    return [(None, FeatureStep(timers={timer.name: (scope.now + RETRY_AFTER, "")}))]


def payee(scope: Scope, player: str) -> str | None:
    """Returns the account to which the player's wallet is paid back. A bot has none."""
    member = scope.member(player)
    return None if member and member.bot else accounts.bank_account(scope, player)


def pay_back(scope: Scope, player: str) -> bool:
    """Sends the whole wallet to the bank, if the player has an account. False if that must wait."""
    account, member = payee(scope, player), scope.member(player)
    if not (account and member and member.chips):
        return True
    if under_way(scope, account) or tables.seated_at(
        scope.batch.flush(), scope.community_id, player
    ):
        return False
    begin(scope, account, -member.chips, awaited=False)
    return True
