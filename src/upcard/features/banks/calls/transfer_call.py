"""Carries one stored transfer out: read the balance, claim, make the one call, confirm, store."""

import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from upcard.errors import Unavailable
from upcard.features.banks import transfer_states
from upcard.features.banks.calls.faults import BankFault, NoAnswer, NotArrived, Refused
from upcard.features.banks.calls.timing import Timing
from upcard.features.banks.messages import BankAnswer, BankCall, Problem
from upcard.features.banks.sql import Transfer
from upcard.features.banks.transfer_states import Ending
from upcard.runtime.batch import Batch, Task
from upcard.runtime.messages import Update
from upcard.runtime.retries import keep_trying
from upcard.runtime.runtime import Runtime

if TYPE_CHECKING:
    from upcard.features.banks.calls.services import Bank, Holding

T = TypeVar("T")

ATTEMPTS = 3


async def with_retries(attempt: Callable[[], Awaitable[T]], until: float, timing: Timing) -> T:
    """Repeats a call that is safe to repeat. Waiting out a rate limit uses up no attempt."""
    failures = 0

    def limit_of(fault: BaseException) -> float | None:
        return fault.wait if isinstance(fault, NotArrived) else None

    def may_pass(fault: BaseException) -> bool:
        nonlocal failures
        failures += limit_of(fault) is None
        return isinstance(fault, (NotArrived, NoAnswer)) and failures < ATTEMPTS

    def pause(_: int, fault: BaseException) -> float:
        return max(timing.retry, limit_of(fault) or 0)

    return await keep_trying(attempt, may_pass, pause, seconds=until - time.monotonic())


class TransferCall:
    """Carries out one transfer, and holds its answer.

    With `announced`, nobody awaits that, so the channel is told of an unknown outcome.
    """

    def __init__(
        self,
        runtime: Runtime,
        timing: Timing,
        transfer: Transfer,
        call: BankCall,
        *,
        announced: bool,
    ) -> None:
        self._runtime, self._timing, self._announced = runtime, timing, announced
        self._transfer = transfer
        self.answer = BankAnswer(call, amount=transfer.amount)
        self.update: Update | None = None

    async def run(self, bank: "Bank", until: float) -> None:
        try:
            await with_retries(partial(self._attempt, bank), until, self._timing)
        except BankFault as fault:
            await self.fail(fault.problem)

    async def fail(self, problem: Problem) -> None:
        """Ends a transfer that never reached the bank. A payout that may yet work is put off."""
        self.answer = self.answer._replace(problem=problem)
        if self._transfer.amount < 0 and problem in transfer_states.PASSING:
            await self._store(partial(transfer_states.postpone, self._transfer))
        elif not await self._store(
            partial(transfer_states.drop, self._transfer.id, problem=problem)
        ):
            self.answer = self.answer._replace(problem="busy")

    async def _attempt(self, bank: "Bank") -> None:
        """Tries the transfer once. It raises only while nothing has moved, so it can be retried."""
        id, amount = self._transfer.id, self._transfer.amount
        most = await bank.most() if amount < 0 else 0
        before = await bank.read(self.answer.call.account)
        spendable = max(before.points - bank.reserve, 0)
        self.answer = self.answer._replace(points=before.points, spendable=spendable)
        if amount > spendable:
            raise Refused("tooFew")
        if amount < 0 and (amount := max(amount, before.points - most)) >= 0:
            raise Refused("full")
        if not await self._store(partial(transfer_states.claim, id, amount, before.points)):
            self.answer = self.answer._replace(problem="busy")
            return
        self._transfer = self._transfer._replace(amount=amount)
        try:
            ending = await self._call(bank, before, amount)
        except BankFault:
            await self._store(partial(transfer_states.release, id))
            raise
        self.update = await self._store(
            partial(transfer_states.finish, id, ending, announced=self._announced)
        )
        problem: Problem | None = "unknown" if ending.moved is None else None
        self.answer = self.answer._replace(problem=problem, amount=amount, moved=ending.moved or 0)

    async def _call(self, bank: "Bank", before: "Holding", amount: int) -> Ending:
        """Moves the points. It raises only if the bank has surely changed nothing."""
        try:
            after = await bank.add(before, -amount)
        except NoAnswer:
            return Ending(None, await self._balance_now(bank))
        if after is None:
            after = await self._balance_now(bank)
        with suppress(NotArrived, NoAnswer):
            if after is not None and await bank.confirms(before, -amount, after):
                return Ending(abs(amount), after)
        return Ending(None, after)

    async def _balance_now(self, bank: "Bank") -> int | None:
        read, until = (
            partial(bank.read, self.answer.call.account),
            time.monotonic() + 2 * self._timing.call,
        )
        with suppress(BankFault):
            return (await with_retries(read, until, self._timing)).points
        return None

    async def _store(self, change: Callable[[Batch], T]) -> T:
        """Stores a change of state, and retries through a short outage of the database."""
        return await keep_trying(
            partial(self._runtime.run, Task(change, self._transfer.channel)),
            lambda error: isinstance(error, Unavailable),
            lambda *_: self._timing.retry,
            seconds=self._timing.patience,
        )
