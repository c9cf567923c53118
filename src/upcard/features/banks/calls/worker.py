"""Makes the calls that requests wait for, and those of payouts that nobody waits for."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, Self

from upcard.config import Config
from upcard.engine.settings import BankLink
from upcard.errors import Unavailable
from upcard.features.banks import restore_hold, sql, transfer_states
from upcard.features.banks.calls import tokens
from upcard.features.banks.calls.faults import BankFault, NotArrived
from upcard.features.banks.calls.timing import REAL_TIME, Timing
from upcard.features.banks.calls.transfer_call import TransferCall, with_retries
from upcard.features.banks.messages import BankAnswer, BankCall, NewTransfer
from upcard.features.banks.sql import Transfer
from upcard.runtime.background import BackgroundService, LoginOf
from upcard.runtime.batch import Task
from upcard.runtime.messages import Update
from upcard.runtime.runtime import Runtime
from upcard.store.database import Transaction

if TYPE_CHECKING:
    from upcard.features.banks.calls.services import Bank

logger = logging.getLogger(__name__)

AT_ONCE = 4  # transfers at one bank; the rest queue
PAYOUTS_AT_ONCE = 2  # so that a bet never queues behind a whole community's payouts


class _Queue(NamedTuple):
    bank: "Bank"
    places: asyncio.Semaphore


async def hold_if_backup(runtime: Runtime) -> None:
    """Keeps a restored backup from paying anyone twice. It must come before any other action."""
    if await runtime.read(restore_hold.is_backup) and (
        chips := await runtime.run(Task(restore_hold.hold_if_backup))
    ):
        logger.warning(
            "This database is a backup, so %s chips that a bank may have been paid since are held."
            " Decide on the dashboard's Bank page.",
            f"{chips:,}",
        )


def _find(which: int | NewTransfer, transaction: Transaction) -> Transfer | None:
    if isinstance(which, NewTransfer):
        return sql.begun_at(transaction, *which)
    return sql.get(transaction, which)


class BankWorker(BackgroundService):
    """Makes all calls to banks. Use it with `async with`.

    Idle wallets are paid back only while `run` runs.
    """

    def __init__(
        self,
        runtime: Runtime,
        config: Callable[[], Config],
        timing: Timing = REAL_TIME,
        *,
        login_of: LoginOf | None = None,
    ) -> None:
        self._login_of = login_of
        self._runtime, self._config, self._timing = runtime, config, timing
        self._queues: dict[tuple[BankLink, str], _Queue] = {}
        self._in_hand: dict[int, asyncio.Task[TransferCall]] = {}
        self._working: dict[str, asyncio.Task[None]] = {}
        self._stopping = False

    async def __aenter__(self) -> Self:
        await hold_if_backup(self._runtime)
        self._runtime.answerers[BankCall] = self.ask
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()

    async def aclose(self) -> None:
        """Lets the calls in hand end, as one that is cut off would need a moderator."""
        self._stopping = True
        if self._in_hand:
            await asyncio.wait(self._in_hand.values(), timeout=self._timing.call)
        tasks = [*self._working.values(), *self._in_hand.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        for queue in self._queues.values():
            await queue.bank.http.close()

    async def ask(self, call: BankCall, last: BankAnswer | None) -> BankAnswer:
        """Carries out the call's transfer, or with none reads the balance."""
        if call.transfer is None:
            answer = await self._read(call)
        elif (transfer := await self._runtime.read(partial(_find, call.transfer))) is None:
            answer = BankAnswer(call, "busy")  # it has ended, and its owner is forgotten
        else:
            call = call._replace(transfer=transfer.id)
            answer = (await self._carry(transfer, call, announced=call.earlier)).answer
            # `all` must come to what it did, though points have been earned there since.
            known = last.spendable if last and not last.call.transfer else answer.spendable
            if answer.moved:
                answer = answer._replace(spendable=known - answer.moved)
        return answer._replace(call=call, number=last.number + 1 if last else 1)

    async def _read(self, call: BankCall) -> BankAnswer:
        until = time.monotonic() + self._timing.patience_to_read
        try:
            async with self._turn_at(call.link, until) as bank:
                read = partial(bank.read, call.account)
                points = (await with_retries(read, until, self._timing)).points
        except BankFault as fault:
            return BankAnswer(call, fault.problem)
        return BankAnswer(call, None, points, max(points - bank.reserve, 0))

    async def _carry(self, transfer: Transfer, call: BankCall, *, announced: bool) -> TransferCall:
        """Carries a transfer out to its end, even if whoever waits for it is cancelled."""

        async def carry() -> TransferCall:
            attempt = TransferCall(self._runtime, self._timing, transfer, call, announced=announced)
            until = time.monotonic() + self._timing.patience
            try:
                async with self._turn_at(call.link, until) as bank:
                    await attempt.run(bank, until)
            except NotArrived as fault:
                await attempt.fail(fault.problem)
            finally:
                del self._in_hand[transfer.id]
            return attempt

        if transfer.id not in self._in_hand:
            self._in_hand[transfer.id] = asyncio.create_task(carry())
        return await asyncio.shield(self._in_hand[transfer.id])

    @asynccontextmanager
    async def _turn_at(self, link: BankLink, until: float) -> AsyncIterator["Bank"]:
        queue = self._queue(link)
        try:
            async with asyncio.timeout(until - time.monotonic()):
                await queue.places.acquire()
        except TimeoutError:
            raise NotArrived("busy") from None
        try:
            if self._stopping:
                raise NotArrived("busy")
            yield queue.bank
        finally:
            queue.places.release()

    def _queue(self, link: BankLink) -> _Queue:
        from upcard.features.banks.calls.services import (
            SERVICES,  # here, as `upcard play` starts without aiohttp
        )

        service, token = SERVICES[link.service], ""
        if service.authorization is not None:
            token = tokens.saved_token(self._config(), link.place, link.address)
            if not token:
                raise NotArrived("token")
        if (link, token) not in self._queues:
            bank = service(link, token, self._timing, self._login_of)
            self._queues[link, token] = _Queue(bank, asyncio.Semaphore(AT_ONCE))
        return self._queues[link, token]

    async def run(self) -> None:
        """Sleeps until a transfer is due and takes it over, until it is cancelled."""
        await self._runtime.activity.repeat(self._timing.poll, self._start_due)

    async def _start_due(self) -> datetime | None:
        """Starts the work that is due, and returns when more is.

        Each community has a task of its own, so a dead bank delays no other.
        """
        soonest = await self._runtime.read(sql.next_due)
        for community, due in soonest.items():
            if due <= self._runtime.services.clock() and community not in self._working:
                self._working[community] = asyncio.create_task(self._work_in(community))
        return min(soonest.values(), default=None)

    async def _work_in(self, community: str) -> None:
        try:
            await self.work_off(community)
        except Unavailable:
            pass
        except Exception:
            logger.exception("The transfers of %s failed; trying again.", community)
            await asyncio.sleep(transfer_states.RETRY_AFTER.total_seconds())
        finally:
            del self._working[community]

    async def work_off(self, community: str) -> list[Update]:
        """Makes the payouts that are due, and ends whatever a dead process has left behind."""
        runtime, updates = self._runtime, list[Update]()

        def due(transaction: Transaction) -> list[Transfer]:
            return sql.due(transaction, community, runtime.services.clock(), PAYOUTS_AT_ONCE)

        while not self._stopping and (some := await runtime.read(due)):
            updates += filter(None, await asyncio.gather(*map(self._take_over, some)))
        return updates

    async def _take_over(self, transfer: Transfer) -> Update | None:
        run, id, channel = self._runtime.run, transfer.id, transfer.channel
        if transfer.state == "calling":
            return await run(Task(partial(transfer_states.give_up, id), channel))
        call = await self._runtime.look(partial(transfer_states.call_for, transfer))
        if call is None or transfer.amount > 0:  # a buy-in is of no use once its bet has gone
            await run(Task(partial(transfer_states.drop, id), channel))
            return None
        attempt = await self._carry(transfer, call, announced=True)
        if attempt.answer.problem in ("down", "token", "login"):
            place, problem = call.link.place, attempt.answer.problem
            logger.warning(
                "%s of %s takes no payouts (%s); trying again.", call.link.title, place, problem
            )
        return attempt.update
