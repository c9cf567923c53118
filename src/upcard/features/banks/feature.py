"""Lets players bet the points of another bot. `calls/` talks to that bot."""

from upcard.engine import Game, Step
from upcard.engine.commands import Command, Option
from upcard.features.banks import (
    accounts,
    auto_buy_in,
    commands,
    payouts,
    settle_command,
    sql,
    transfer_states,
)
from upcard.features.banks.calls.worker import BankWorker
from upcard.runtime.background import BackgroundService, Surroundings
from upcard.runtime.credit import Credit
from upcard.runtime.feature import Feature
from upcard.runtime.runtime import Runtime
from upcard.runtime.scope import Scope

_BUY_IN = Command(
    "buyin", "bank", options=(Option("amount", required=True),), can_wait=True, personal=True
)
_CASH_OUT = Command("cashout", "bank", options=(Option("amount"),), personal=True)
# Not `moderators_only`, which would answer the word where there is no bank.
_SETTLE = Command(
    "settle", "bank", options=(Option("transfer"), Option("outcome")), only_looks=True
)


def _react(scope: Scope, _: Game | None, step: Step) -> Step | None:
    if scope.settings.bank is None:
        return None
    auto_buy_in.advise(scope, step)
    return transfer_states.restart_idle_time(scope, step)


def _worker(runtime: Runtime, surroundings: Surroundings) -> BackgroundService:
    return BankWorker(runtime, surroundings.config, login_of=surroundings.login_of)


FEATURE = Feature(
    __name__,
    order=80,
    wrap=auto_buy_in.cover,
    credit=Credit(
        has_credit=accounts.has_account,
        worth=accounts.worth,
        wallets_of=payouts.wallets_of,
        pay_back_first=payouts.pay_back_first,
        pay_back_everywhere=payouts.pay_back_everywhere,
        is_unsettled=sql.is_unsettled,
        idle_timer=(transfer_states.IDLE_TIMER, transfer_states.IDLE),
    ),
    background=_worker,
    held_tables=sql.tables_waiting,
    commands=(
        (_BUY_IN, commands.buyin),
        (_CASH_OUT, commands.cashout),
        (_SETTLE, settle_command.settle),
    ),
    timers={transfer_states.IDLE_TIMER: payouts.pay_back_idle},
    react=_react,
)
