"""The worker sleeps until a transfer is due."""

import asyncio

from tests.banks.conftest import QUICK
from tests.banks.standins import Firebot
from tests.support.program import until


def test_a_running_worker_wakes_for_a_payout_that_a_timer_stores(banked, database_url):
    t = banked(Firebot, url=database_url, timing=QUICK._replace(poll=0.01))
    t.say("ana", "!buyin 100")

    async def start():
        return asyncio.create_task(t.worker.run())

    running = t.run(start())
    t.chat.wait(600)
    t.run(until(lambda: t.bank.points["ana"] == 500))
    running.cancel()
    assert t.both("ana") == (0, 500)
