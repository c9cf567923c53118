"""Players bet the points that they have in another bot."""

import asyncio
from itertools import pairwise

from tests.banks.conftest import QUICK
from tests.banks.standins import Firebot, MixItUp, UnbelievaBoat
from upcard.runtime.messages import Person

WIN, LOSS, ELEVEN = "TS 9D TH 8C", "TS TD 7H TC", "6S 9D 5H 8C TS"


def test_a_bet_buys_in_and_an_idle_wallet_is_paid_back(banked, service):
    t = banked(service, WIN)
    assert not t.say("ana", "!blackjack 100").update.refused
    assert t.both("ana") == (0, 400)
    t.say("ana", "!stand")
    assert f"200 chips here, 400 in {t.connect().title}" in t.say("ana", "!chips").text
    t.wait(599)
    assert t.both("ana") == (200, 400)
    t.wait(1)
    assert t.both("ana") == (0, 600)
    history = t.say("ana", "", command="history").text
    assert "+100 from the bank" in history
    assert "−200 to the bank" in history


def test_all_is_everything_but_the_point_that_a_clamping_service_keeps(banked, service):
    t = banked(service, LOSS)
    t.say("ana", "!buyin 30")
    t.say("ana", "!blackjack all")
    assert t.both("ana") == (0, service.reserve)
    assert f"{500 - service.reserve} chips" in t.say("ana", "!stand").text


def test_a_share_buys_no_more_than_the_largest_bet(banked):
    t = banked(MixItUp, LOSS, maxBet=120)
    t.say("ana", "!blackjack half")
    assert t.both("ana") == (0, 380)


def test_a_double_is_advised_and_buys_only_what_it_lacks(banked):
    t = banked(MixItUp, ELEVEN)
    t.say("ana", "!buyin 130")
    t.say("ana", "!blackjack 100")
    assert "double" in t.say("ana", "!hint").text.lower()
    t.say("ana", "!double")
    assert t.both("ana") == (400, 300)


def test_buying_in_and_cashing_out_by_hand(banked, service):
    t = banked(service)
    assert t.say("ana", "!buyin half").keys == ["boughtIn"]
    assert t.both("ana") == (250 - service.reserve, 250 + service.reserve)
    assert t.say("ana", "!cashout 49").keys == ["cashedOut"]
    assert t.say("ana", "!cashout 999").keys == ["bankWalletShort"]
    t.say("ana", "!cashout")
    assert t.say("ana", "!buyin 501").keys == ["bankTooFew"]
    for wrong in ("", "-5", "0", "lots", "200%"):
        assert t.say("ana", f"!buyin {wrong}").keys == ["badAmount"]
    assert t.both("ana") == (0, 500)


def test_a_bet_beyond_both_parts_moves_nothing(banked):
    t = banked(Firebot)
    said = t.say("ana", "!blackjack 500").text
    assert said == "ana, that takes 500 chips and you have 499. One point always stays in Firebot."
    assert t.bank.writes == 0


def test_a_repeated_request_buys_once(banked):
    t = banked(Firebot, WIN)
    request = t.chat.request("ana", "!blackjack 100")

    async def twice():
        return await asyncio.gather(*(t.chat.runtime.submit(request) for _ in range(2)))

    assert [update.duplicate for update in t.run(twice())] == [False, True]
    assert t.chat.submit(request).update.duplicate
    assert (t.both("ana"), t.bank.writes) == ((0, 400), 1)


def test_a_slow_bank_holds_up_nobody_and_costs_no_turn(banked):
    t = banked(UnbelievaBoat, f"6S 9D 5H 8C {WIN} TS")
    t.say("bo", "!buyin 100")
    t.say("ana", "!blackjack 100")
    t.wait(25)
    t.bank.open.clear()
    doubling = t.begin("ana", "!double")
    assert "busy" in t.say("ana", "!double").text
    t.say("bo", "!blackjack 100")
    t.say("bo", "!stand")
    assert t.chips("bo") == 200
    t.wait(39)
    t.bank.open.set()
    assert not t.answer_to(doubling).update.refused
    assert t.both("ana") == (400, 300)


def test_with_a_dead_bank_a_hand_finishes_and_its_payout_waits(banked):
    t = banked(Firebot, f"{ELEVEN}")
    t.say("ana", "!blackjack 100")
    t.bank.read_faults += ["500"] * 100
    assert "Firebot is not answering" in t.say("ana", "!double").text
    t.say("ana", "!hit")
    assert t.say("ana", "!cashout").keys == ["cashOutQueued"]
    assert "no answer from Firebot, 200 on the way" in t.say("ana", "!chips").text
    t.wait(100)
    t.bank.read_faults.clear()
    t.wait(30)
    assert t.both("ana") == (0, 600)


def test_accounts_that_always_fail_keep_no_other_payout_waiting(banked):
    t = banked(Firebot)
    t.bank.points["cy"] = 500
    for name in ("ana", "bo", "cy"):
        t.say(name, "!buyin 100")
        t.wait(1)
    t.bank.points |= {"ana": "unreadable", "bo": "unreadable"}
    t.wait(600)
    t.wait(30)
    assert t.both("cy") == (0, 500)


def test_a_bet_takes_a_queued_payout_along(banked):
    t = banked(MixItUp, WIN)
    t.say("ana", "!buyin all")
    t.bank.read_faults += ["500"] * 3
    assert t.say("ana", "!cashout").keys == ["cashOutQueued"]
    t.say("ana", "!blackjack half")
    assert (t.both("ana"), t.unsettled()) == ((0, 250), [])


def test_a_crowd_queues_within_the_rate_and_the_late_lose_nothing(banked):
    t = banked(UnbelievaBoat, "TS 9D 6H 8C", timing=QUICK._replace(pace=1))
    crowd = [f"v{n}" for n in range(6)]
    t.bank.points |= dict.fromkeys(crowd, 50)
    t.say("ana", "!crowd 10")
    t.bank.times.clear()
    t.bank.faults.append("429")
    joining = [t.begin(name, "!crowd 20") for name in crowd]
    assert [t.answer_to(each).reply.phrase.key for each in joining] == ["crowdJoined"] * 6
    assert t.bank.times[-1] - t.bank.times[0] > 0.045 * (len(t.bank.times) - 1)

    t.bank.open.clear()
    late = t.begin("bo", "!crowd 20")
    t.say("mod", "!deal")
    t.bank.open.set()
    assert t.answer_to(late).keys == ["crowdBusy"]
    t.wait(600)
    assert t.both("bo") == (0, 500)


def test_a_late_buy_in_opens_no_table_of_its_own(banked):
    t = banked(Firebot)
    t.say("ana", "!crowd 10")
    t.bank.open.clear()
    late = t.begin("bo", "!crowd 20")
    t.say("mod", "!cancel")
    t.bank.open.set()
    assert t.answer_to(late).keys == ["bankLate"]
    assert t.both("bo") == (20, 480)


def test_retry_after_is_in_milliseconds(banked):
    t = banked(UnbelievaBoat)
    t.bank.retry_after = 150
    t.bank.faults.append("429")
    assert t.say("ana", "!buyin 5").keys == ["boughtIn"]
    assert max(b - a for a, b in pairwise(t.bank.times[-3:])) >= 0.15


def test_no_account_means_no_buy_in_and_no_payout(banked, service):
    t = banked(service)
    assert "no account" in t.say("cy", "!blackjack 10").text
    t.say("ana", "!buyin 100")
    t.say("ana", "!give cy 60")
    assert "no account" in t.say("cy", "!cashout").text
    t.wait(600)
    assert (t.chips("cy"), t.unsettled(), "cy" in t.bank.points) == (60, [], False)


def test_an_exempt_viewer_is_neither_charged_nor_credited(banked):
    t = banked(MixItUp)
    t.say("ana", "!buyin 100")
    t.bank.exempt = ["ana"]
    for line in ("!buyin 100", "!cashout"):
        assert "neither charges nor pays" in t.say("ana", line).text
    assert (t.both("ana"), t.unsettled()) == ((100, 400), [])


def test_what_exceeds_firebots_limit_stays_in_the_wallet(banked):
    t = banked(Firebot)
    t.say("ana", "!buyin 100")
    t.bank.limit = 470
    assert "sends 70 chips" in t.say("ana", "!cashout").text
    assert "as many points as Firebot allows" in t.say("ana", "!cashout").text
    assert t.both("ana") == (30, 470)


def test_bots_and_blocked_players_buy_nothing(banked):
    t = banked(Firebot, ELEVEN)
    t.say("bo", "!buyin 5", person=Person("twitch:bo", "bo", bot=True))
    t.say("ana", "!blackjack 100")
    t.say("mod", "!block ana")
    t.say("ana", "!double")
    t.say("ana", "!buyin 5")
    assert t.bank.applied == [("ana", -100)]


def test_a_browser_cannot_take_a_name_and_its_points(banked):
    t = banked(Firebot, community="local")
    assert "no account" in t.say("ana", "!buyin 5", person=Person("local:~f00d", "ana")).text
    assert t.say("ana", "!buyin 5").keys == ["boughtIn"]


def test_without_a_bank_twitch_leaves_the_words_to_other_bots(chat):
    assert chat(community="twitch:7").say("ana", "!buyin 5").keys == []
    assert chat().say("ana", "!cashout").keys == ["bankOff"]
    assert "buyin" not in chat().say("ana", "!help all").text
