"""Whatever fails, points there plus chips here change only by play, once transfers are settled."""

import asyncio
import itertools
import random
from collections import Counter
from contextlib import suppress
from functools import partial

import pytest
from sqlalchemy import func, select

from tests.banks.conftest import QUICK
from tests.banks.standins import Firebot, MixItUp, StreamElements
from tests.support.program import until
from upcard.features.banks import transfer_states
from upcard.store.schema import ledger, transfers

OF_PLAY = ("bet", "double", "split", "insure", "payout", "refund")
IMPATIENT = QUICK._replace(call=0.4)


class Books:
    """Knows from the stand-in what really moved, as a moderator would from the bot's own log."""

    def __init__(self, table):
        self.t = table
        self.opening = sum(table.bank.points.values())

    def missing(self):
        t, played = self.t, select(func.sum(ledger.c.amount)).where(ledger.c.reason.in_(OF_PLAY))
        leaving = sum(max(-each.amount, 0) for each in t.unsettled() if each.state == "waiting")
        held = sum(t.chips(name) or 0 for name in t.bank.points) + sum(t.bank.points.values())
        won = int(t.chat.read(lambda transaction: transaction.value(played)) or 0)
        return self.opening + won - t.bank.spent - held - leaving

    def settle(self):
        """No chip is ever made, and none is missing beyond what a moderator is shown."""
        t = self.t
        unknown = [each for each in t.unsettled() if each.state == "unknown"]
        assert 0 <= self.missing() <= sum(abs(each.amount) for each in unknown)
        really = Counter()
        for name, points in t.bank.applied:
            really[t.chat.id_of(name), points < 0] += abs(points)
        for row in t.chat.read(lambda transaction: transaction.rows(select(transfers))):
            really[row.account, row.amount > 0] -= row.moved or 0
        for each in unknown:
            assert f"Number {each.id}:" in t.say("mod", "!settle").text
            moved = min(really[each.account, each.amount > 0], abs(each.amount))
            really[each.account, each.amount > 0] -= moved
            assert t.say("mod", f"!settle {each.id} {moved}").keys == ["settled"]
        assert not any(really.values())
        assert self.missing() == 0
        return len(unknown)


def test_random_play_among_faults_keeps_every_point(banked, service):
    t, rng = banked(service, community="local"), random.Random(1)
    books, unknown = Books(t), 0
    lines = ["!blackjack 40", "!blackjack half", "!double", "!split", "!stand", "!stand"]
    lines += ["!buyin 25", "!buyin all", "!cashout", "!cashout 10"]
    for _ in range(100):
        name = rng.choice(["ana", "bo"])
        spending = [partial(t.bank.spend, name, points) for points in (7, 7, 10**6)]
        t.bank.faults.clear()
        t.bank.faults.append(
            rng.choice([None, None, None, "429", "500", "500 after", "drop after", *spending])
        )
        t.bank.read_faults += rng.choice([[], [], [], ["429"], ["500"], [None, "500"], ["500"] * 3])
        t.bank.points[name] += 20
        books.opening += 20
        t.say(name, rng.choice(lines))
        unknown += books.settle()
        if rng.random() < 0.1:
            t.wait(700)
            unknown += books.settle()
    assert unknown >= 3
    assert len(t.bank.applied) > 20


@pytest.mark.parametrize("fault", ["timeout after", "drop after", "500 after", "500"])
def test_a_call_with_no_clear_answer_is_never_repeated(banked, service, fault):
    t = banked(service, timing=IMPATIENT if "timeout" in fault else QUICK)
    books, moved = Books(t), 0 if fault == "500" else 100
    t.say("ana", "!buyin 100")
    for line, change in (("!cashout", moved), ("!buyin 100", -moved)):
        before, after = t.bank.points["ana"], t.bank.points["ana"] + change
        writes = t.bank.writes
        t.bank.faults.append(fault)
        assert t.say("ana", line).keys == ["bankUnsure"]
        t.wait(100)
        assert t.bank.writes == writes + 1
        assert f"{before} before, {after} after" in t.say("mod", "!settle").text
        assert f"{before} before, {after} after" in t.say("mod", "", command="audit").text
        assert "100 for a moderator to settle" in t.say("ana", "", command="history").text
        assert books.settle() == 1


@pytest.mark.parametrize("service", [StreamElements, Firebot])
def test_a_balance_of_zero_afterwards_credits_nothing(banked, service):
    t = banked(service)
    t.bank.faults.append(lambda: t.bank.spend("ana", 450))
    assert t.say("ana", "!blackjack 100").keys == ["bankUnsure"]
    assert t.both("ana") == (0, 0)


def test_a_refused_overdraft_needs_no_moderator(banked):
    t = banked(MixItUp)
    t.bank.faults.append(lambda: t.bank.spend("ana", 450))
    assert t.say("ana", "!buyin 100").update.refused
    assert (t.both("ana"), t.unsettled()) == ((0, 50), [])


def test_a_payout_cut_by_an_untold_maximum_is_settled_in_one_click(banked):
    t = banked(MixItUp)
    t.say("ana", "!buyin 100")
    t.bank.limit = 470
    t.say("ana", "!cashout")
    assert t.say("ana", "!settle 2 no").keys == ["notAllowed"]
    assert t.say("mod", "!settle 2 101").keys == ["badSettle"]
    listed = t.say("mod", "!settle")
    assert t.chat.click("mod", listed, "Only 70").keys == ["settled"]
    assert t.chat.click("mod", listed, "They did not arrive").keys == ["badSettle"]
    assert t.both("ana") == (30, 470)
    assert "mod settled transfer 2 of ana: 70 of 100 moved" in t.say("mod", "!audit").text


def test_a_refused_connection_is_tried_again_later(banked, service):
    t = banked(service)
    t.say("ana", "!buyin 100")
    t.run(t.bank.stop())
    assert t.say("ana", "!cashout").keys == ["cashOutQueued"]
    t.run(t.bank.start())
    t.wait(40)
    assert t.both("ana") == (0, 500)


class Killed(Exception):
    pass


@pytest.mark.parametrize("line", ["!blackjack 150", "!cashout"])
def test_a_kill_before_or_after_any_commit_loses_nothing(banked, service, line):
    """Between two commits there are only calls, so these are all the states that a kill leaves."""
    t = banked(service, community="local")
    books, runtime, unknown = Books(t), t.chat.runtime, 0
    for fatal in itertools.count():
        t.bank.points["ana"] += 300
        books.opening += 300
        t.say("ana", "!buyin 100")
        books.settle()
        moments, run, writes = itertools.count(), runtime.run, t.bank.writes

        async def run_until_killed(task, moments=moments, run=run, fatal=fatal):
            if next(moments) >= fatal:
                raise Killed
            outcome = await run(task)
            if next(moments) >= fatal:
                raise Killed
            return outcome

        runtime.run, request, survived = run_until_killed, t.chat.request("ana", line), False
        with suppress(Killed):
            survived = t.chat.submit(request)
        del runtime.run
        t.run(t.worker.aclose())
        t.start_worker()
        t.chat.submit(request)
        t.wait(transfer_states.LEASE.total_seconds())
        assert t.bank.writes - writes <= 1
        unknown += books.settle()
        t.wait(1500)
        assert (t.chips("ana"), t.unsettled(), books.missing()) == (0, [], 0)
        if survived:
            break
    assert (fatal, unknown) == (8, 2)


def test_two_processes_pay_a_wallet_back_once(banked, database_url):
    first = banked(Firebot, url=database_url)
    second = banked(Firebot, url=database_url, bank=first.bank, connect=False)
    for name in ("ana", "bo"):
        first.say(name, "!buyin 100")
    first.chat.wait(600)
    second.chat.wait(600)

    async def race():
        await asyncio.gather(*(each.worker.work_off("twitch:7") for each in (first, second)))

    first.run(race())
    assert (first.bank.points, first.bank.writes) == ({"ana": 500, "bo": 500}, 4)


def test_firebots_closed_socket_sends_no_transfer_to_a_moderator(banked):
    t = banked(Firebot)
    for _ in range(3):
        assert t.say("ana", "!buyin 100").keys + t.say("ana", "!cashout").keys == [
            "boughtIn",
            "cashedOut",
        ]
    assert (t.both("ana"), t.unsettled()) == ((0, 500), [])


@pytest.mark.parametrize(
    ("line", "settled", "then"),
    [
        ("!buyin 100", "yes", (200, 300)),
        ("!buyin 100", None, (200, 300)),
        ("!cashout", "yes", (0, 500)),
        ("!cashout", None, (0, 500)),
    ],
)
def test_a_late_answer_counts_once_whether_or_not_a_moderator_has_settled(
    banked, line, settled, then
):
    t, answering = banked(MixItUp, timing=QUICK._replace(call=60)), asyncio.Event()
    t.say("ana", "!buyin 100")

    async def answer_late(method):
        if method != "GET":
            await answering.wait()

    t.bank.on_call = answer_late
    slow = t.begin("ana", line)
    t.run(until(lambda: len(t.bank.applied) == 2))
    assert t.wait(transfer_states.LEASE.total_seconds()).keys == ["bankUnsure"]
    if settled:
        assert t.say("mod", f"!settle 2 {settled}").keys == ["settled"]
    answering.set()
    t.answer_to(slow)
    assert (t.both("ana"), t.unsettled()) == (then, [])
    assert t.say("mod", "!settle 2 yes").keys == ["badSettle"]
