"""Wallets go back to the bank before their owners lose it."""

from sqlalchemy import select

from tests.banks.standins import Firebot, MixItUp
from upcard.features.banks import payouts
from upcard.runtime.apply_step import apply_step
from upcard.runtime.batch import Task
from upcard.runtime.system_actions import in_community
from upcard.store import schema
from upcard.text.voice import Voice


def in_scope(t, act):
    task = Task(lambda batch: act(in_community(batch, t.community)), None, t.community)
    return t.run(t.chat.runtime.run(task))


def asking(t, *names):
    """Confirms a parting now. Each call of what it returns asks again what stands in the way."""
    players, since = [t.chat.id_of(name) for name in names], t.chat.runtime.services.clock()

    def pay_back(scope):
        obstacle, step = payouts.pay_back_first(scope, players, since)
        apply_step(scope, (None, step))
        return obstacle

    def ask():
        found = in_scope(t, pay_back)
        return found and (Voice().say(found.why), found.passing)

    return ask


def test_only_the_leaving_wallets_are_paid_back_and_only_once(banked, database_url):
    t = banked(Firebot, url=database_url)
    for name in ("ana", "bo"):
        t.say(name, "!buyin 100")
    ask = asking(t, "ana")
    assert ask() == ask() == ("chips are still on their way to or from Firebot.", True)
    t.wait(0)
    assert (ask(), t.both("ana"), t.both("bo")) == (None, (0, 500), (100, 400))


def test_a_refused_payout_stops_a_parting_until_it_is_confirmed_again(banked):
    t = banked(MixItUp)
    t.say("ana", "!buyin 100")
    t.bank.exempt, ask = ["ana"], asking(t, "ana")
    ask()
    t.wait(1)
    why, passing = ask()
    assert ("would not take back the 100 chips" in why, passing) == (True, False)
    assert (t.both("ana"), t.unsettled()) == ((100, 400), [])
    t.bank.exempt, ask = [], asking(t, "ana")
    ask()
    t.wait(1)
    assert (ask(), t.both("ana")) == (None, (0, 500))


def test_an_unconfirmed_payout_stops_a_parting_until_it_is_settled(banked):
    t = banked(Firebot)
    t.say("ana", "!buyin 100")
    t.bank.faults.append("500 after")
    (ask := asking(t, "ana"))()
    t.wait(0)
    why, passing = ask()
    assert ("did not confirm transfer 2" in why, passing) == (True, False)
    t.say("mod", "!settle 2 yes")
    assert (ask(), t.both("ana")) == (None, (0, 500))


def test_a_forgotten_player_is_paid_by_id_and_leaves_no_transfer_behind(banked):
    t = banked(Firebot)
    t.say("ana", "!buyin 100")
    assert t.say("ana", "!forgetme confirm").keys == ["forgotten"]
    t.wait(0)
    assert t.both("ana") == (0, 500)
    assert "ana" not in str(t.chat.read(lambda it: it.rows(select(schema.transfers))))


def test_someone_whom_the_bank_never_knew_does_not_stop_a_parting(banked):
    t = banked(Firebot)
    t.say("cy", "!chips")
    t.say("ana", "!buyin 100")
    t.say("ana", "!give cy 60")
    (ask := asking(t, "ana", "cy"))()
    t.wait(0)
    assert (ask(), t.both("ana"), t.chips("cy")) == (None, (0, 440), 60)


def test_someone_whom_the_bank_has_lost_stops_a_parting(banked):
    t = banked(Firebot)
    t.say("ana", "!buyin 100")
    del t.bank.points["ana"]
    (ask := asking(t, "ana"))()
    t.wait(0)
    assert "it no longer knows them" in ask()[0]
