"""An action that fails leaves nothing, wherever it fails."""

from itertools import count

import pytest
from sqlalchemy import event, select

from tests.banks.standins import Firebot
from upcard.features.banks import auto_buy_in, bank_requests, transfer_states
from upcard.runtime import actions
from upcard.store import schema


class Broken(Exception):
    pass


def books(t):
    tables = (schema.ledger, schema.transfers, schema.timers)
    rows = t.chat.read(lambda it: [it.rows(select(table)) for table in tables])
    return t.both("ana"), rows


@pytest.fixture
def t(banked, database_url):
    t = banked(Firebot, url=database_url)
    t.say("ana", "!buyin 100")
    return t


@pytest.mark.parametrize("line", ["!cashout", "!buyin 50"])
@pytest.mark.parametrize(
    ("module", "name"),
    [
        (transfer_states, "begin"),
        (bank_requests, "for_transfer"),
        (auto_buy_in, "advise"),
        (actions, "apply_step"),
        (actions, "update_of"),
    ],
)
def test_a_command_that_fails_after_any_of_its_stages_leaves_nothing(
    t, monkeypatch, module, name, line
):
    before, stage = books(t), getattr(module, name)

    def fail_after(*args):
        stage(*args)
        raise Broken

    with monkeypatch.context() as patch:
        patch.setattr(module, name, fail_after)
        with pytest.raises(Broken):
            t.say("ana", line)
    assert books(t) == before
    assert (t.say("ana", "!cashout").keys, t.both("ana")) == (["cashedOut"], (0, 500))


def test_a_cashout_that_fails_at_any_statement_leaves_nothing(t):
    before, runtime = books(t), t.chat.runtime
    runtime.answerers.clear()  # only the action that stores the payout is under test
    for failing in count():
        seen = 0

        def fail(*_, failing=failing):
            nonlocal seen
            seen += 1
            if seen > failing:
                raise Broken

        event.listen(runtime.database.write_engine, "after_cursor_execute", fail)
        try:
            t.say("ana", "!cashout")
            break
        except Broken:
            pass
        finally:
            event.remove(runtime.database.write_engine, "after_cursor_execute", fail)
        assert books(t) == before
    assert failing > 2
    assert (t.chips("ana"), [each.amount for each in t.unsettled()]) == (0, [-100])


def test_deciding_a_payout_writes_nothing(t, monkeypatch):
    assert t.say("ana", "!cashout 40").keys == ["cashedOut"]
    t.wait(600)
    assert t.both("ana") == (0, 500)
