"""A bank's points in a break."""

from tests.banks.standins import MixItUp


def test_a_waiting_bet_buys_in_and_keeps_the_wallet_from_being_paid_back(banked):
    t = banked(MixItUp, "TS 9D TH 8C " * 2, crowdTurnSec=600)
    t.say("mod", "!break")
    t.say("bo", "!bet 10")
    t.say("ana", "!buyin 30")
    t.say("mod", "!deal")
    assert t.say("ana", "!bet 20").reply.phrase.key == "crowdJoinedNext"
    assert t.both("ana") == (10, 470)
    t.say("ana", "!leave_table")
    t.say("ana", "!bet 100")
    assert t.both("ana") == (0, 400)
    t.say("ana", "!buyin 5")
    t.wait(601)
    assert t.both("ana") == (5, 395)
    t.say("mod", "!break off")
    assert t.both("ana") == (105, 395)
    t.wait(700)
    assert t.both("ana") == (0, 500)
