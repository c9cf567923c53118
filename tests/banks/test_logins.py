"""StreamElements knows viewers by login, and a login can pass to a stranger."""

import pytest

from tests.banks.standins import Firebot, StreamElements
from tests.joining.conftest import Places
from upcard.errors import UserError

TWITCH_IS_DOWN = UserError("Twitch cannot be reached.")


@pytest.fixture
def t(banked):
    t = banked(StreamElements)
    t.say("ana", "!buyin 100")
    t.bank.points["anna"] = 0
    return t


def test_an_idle_wallet_follows_its_owner_to_a_new_login(t):
    t.renamed["ana"] = "anna"
    t.wait(600)
    assert t.bank.applied == [("ana", -100), ("anna", 100)]


@pytest.mark.parametrize("now", [None, "not_known_there"])
def test_the_old_login_is_not_paid_for_want_of_a_new_one(t, now):
    t.renamed["ana"] = now
    t.wait(600)
    assert (t.both("ana"), t.unsettled()) == ((100, 400), [])


def test_a_payout_waits_while_twitch_cannot_say_whose_login_it_is(t):
    t.renamed["ana"] = TWITCH_IS_DOWN
    t.wait(600)
    t.wait(30)
    assert "400 in StreamElements, 100 on the way" in t.say("ana", "!chips").text
    del t.renamed["ana"]
    t.wait(30)
    assert t.both("ana") == (0, 500)


def test_whoever_is_speaking_needs_no_look_up(t):
    t.renamed["ana"] = TWITCH_IS_DOWN
    t.wait(600)
    assert t.say("ana", "!buyin 30").keys == ["boughtIn"]
    assert t.both("ana") == (30, 470)


def test_a_buy_in_from_a_linked_account_charges_no_stranger(t):
    places = Places(t.chat)
    places.connect(places.discord, places.twitch)
    places.link(places.discord, "di", places.twitch, "ana")
    t.renamed["ana"] = TWITCH_IS_DOWN
    assert "Twitch could not confirm" in places.discord.say("di", "!buyin 5").text
    t.renamed["ana"], t.bank.points["anna"] = "anna", 50
    assert places.discord.say("di", "!buyin 5").keys == ["boughtIn"]
    assert t.bank.applied == [("ana", -100), ("anna", -5)]


def test_a_forgotten_viewer_is_paid_once_the_login_is_learnt(t):
    t.renamed["ana"] = TWITCH_IS_DOWN
    t.say("ana", "!forgetme confirm")
    t.wait(0)
    assert [each.amount for each in t.unsettled()] == [-100]
    t.renamed["ana"] = "anna"
    t.wait(30)
    assert (t.bank.applied[-1], t.unsettled()) == (("anna", 100), [])


def test_a_bank_that_goes_by_id_does_not_ask_twitch(banked):
    t = banked(Firebot)
    t.say("ana", "!buyin 100")
    t.renamed["ana"] = TWITCH_IS_DOWN
    t.wait(600)
    assert t.both("ana") == (0, 500)
