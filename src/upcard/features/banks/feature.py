"""Lets players bet the points of another bot. `calls/` talks to that bot."""

from upcard.engine import Game, Step
from upcard.engine.commands import Command, Option
from upcard.features.banks import (
    accounts,
    auto_buy_in,
    commands,
    payouts,
    settle_command,
    transfer_states,
)
from upcard.runtime.feature import Credit, Feature
from upcard.runtime.scope import Scope
from upcard.store import transfers

_BUY_IN = Command("buyin", "bank", options=(Option("amount", required=True),), can_wait=True)
_CASH_OUT = Command("cashout", "bank", options=(Option("amount"),))
# Not `moderators_only`, which would answer the word where there is no bank.
_SETTLE = Command("settle", "bank", options=(Option("transfer"), Option("outcome")))


def _react(scope: Scope, _: Game | None, step: Step) -> Step | None:
    if scope.settings.bank is None:
        return None
    auto_buy_in.advise(scope, step)
    return transfer_states.restart_idle_time(scope, step)


FEATURE = Feature(
    __name__,
    order=80,
    wrap=auto_buy_in.cover,
    credit=Credit(accounts.has_account, accounts.worth),
    held_tables=transfers.tables_waiting,
    commands=(
        (_BUY_IN, commands.buyin),
        (_CASH_OUT, commands.cashout),
        (_SETTLE, settle_command.settle),
    ),
    timers={transfer_states.IDLE_TIMER: payouts.pay_back_idle},
    react=_react,
)
