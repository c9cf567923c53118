"""With one seat the cards fall: player, up card, player, hole card, then draws."""

import pytest


def dealt(chat, cards, bet=200, **settings):
    table = chat(cards, **settings)
    table.opening = table.say("ida", f"!blackjack {bet}")
    return table


@pytest.mark.parametrize(
    ("cards", "moves", "said", "chips", "points"),
    [
        pytest.param("KH 8C QD TS", "stand", "win", 1200, (1, 1), id="higher total"),
        pytest.param("KH JC 8D TS", "stand", "lose", 800, (0, -1), id="lower total"),
        pytest.param("KH 8C 8D TS", "stand", "push", 1000, (0, 0), id="equal totals"),
        pytest.param("4H 6C 8D TS 9H", "stand", "win", 1200, (1, 1), id="dealer busts"),
        pytest.param("KH 5C 4D TS 8H", "hit", "bust", 800, (0, -1), id="bust"),
        pytest.param("7H TC 4D QS KH", "hit", "hit win", 1200, (1, 1), id="a drawn 21 stands"),
        pytest.param("7H 6C 4D 5S KH TD", "hit", "hit push", 1000, (0, 0), id="21 against 21"),
        pytest.param("QH 7C AD 9S", "", "blackjack", 1300, (1, 1), id="natural"),
        pytest.param("9H AC 9D JS", "", "dealerBlackjack", 800, (0, -1), id="peek under an ace"),
        pytest.param("9H JC 2D AS", "", "dealerBlackjack", 800, (0, -1), id="peek under a ten"),
        pytest.param("AH JC KD AS", "", "push", 1000, (0, 0), id="two naturals"),
        pytest.param("7H 8C 3D 9S 9H", "double", "double win", 1400, (2, 2), id="double wins"),
        pytest.param("7H 8C 3D 9S 2H", "double", "double lose", 600, (0, -2), id="double loses"),
        pytest.param("7H 8C 9D 9S KH", "double", "double bust", 600, (0, -2), id="double busts"),
        pytest.param("9H KC 7D 9S", "surrender", "surrender", 900, (0, -0.5), id="surrender"),
        pytest.param("AH 7C AD TS QH 5D", "split", "split win lose", 1000, (1, 0), id="split aces"),
        pytest.param(
            "9H 8C 9D TS 4H KD QC", "split hit stand", "split bust turn win", 1000, (1, 0),
            id="a split hand that busts is told once",
        ),
        pytest.param(
            "QH 8C TD TS AH 9D", "split stand", "split turn win win", 1400, (2, 2),
            id="21 after a split is no natural",
        ),
        pytest.param(
            "4H 6C 4D TS 7H 6D KS 9C AH", "split double double",
            "split double turn double win win", 1800, (4, 4), id="doubles after a split",
        ),
    ],
)  # fmt: skip
def test_a_hand_is_settled(chat, cards, moves, said, chips, points):
    table = dealt(chat, cards)
    keys = [*table.opening.keys]
    for move in moves.split():
        keys += table.say("ida", f"!{move}").keys
    assert keys == ["deal", *said.split()]
    assert (table.chips("ida"), table.points("ida")) == (chips, points)
    assert not table.runtime.services.chance.script, "every stacked card, and no more, was needed"
    assert table.say("ida", "!hit").keys == ["noHand"]


def test_aces_drop_to_one_only_as_needed(chat):
    table = dealt(chat, "AH 7C AD TS AC 4D 9H")
    assert "(soft 12)" in table.opening.text
    assert "(soft 13)" in table.say("ida", "!hit").text
    assert "(soft 17)" in table.say("ida", "!hit").text
    assert "(16)" in table.say("ida", "!hit").text


@pytest.mark.parametrize(
    ("rule", "dealer", "outcome"),
    [
        ("off", "AD 3H", "win"),
        ("on", "AD 3H", "lose"),
        ("on", "AD 8H 5C", "lose"),
        ("on", "KD AH 3H", "win"),
    ],
)
def test_soft_17(chat, rule, dealer, outcome):
    table = dealt(chat, f"KH 6C 9D {dealer}", dealerHitsSoft17=rule)
    assert table.say("ida", "!stand").keys == [outcome]


@pytest.mark.parametrize(("payout", "bet", "won"), [("3:2", 25, 37), ("6to5", 33, 39)])
def test_a_natural_is_rounded_down(chat, payout, bet, won):
    assert dealt(chat, "AH 5C JD 9S", bet, blackjackPayout=payout).chips("ida") == 1000 + won


def test_surrendering_an_odd_stake_returns_the_smaller_half(chat):
    table = dealt(chat, "9H KC 7D 9S", 45)
    table.say("ida", "!surrender")
    assert table.chips("ida") == 977


@pytest.mark.parametrize(
    ("cards", "settings", "before", "move", "refusal"),
    [
        ("3H 7C 4D TS 2H", {}, "hit", "double", "cantDouble"),
        ("3H 7C 8D TS", {"allowDouble": "off"}, "", "double", "doubleOff"),
        ("3H 7C 3D TS 8H 8D", {"doubleAfterSplit": "no"}, "split", "double", "cantDouble"),
        ("3H 7C 4D TS", {}, "", "split", "cantSplit"),
        ("3H 7C 3D TS", {"maxHands": 1}, "", "split", "cantSplit"),
        ("3H 7C 3D TS 3C 3S 3H 5D", {"maxHands": 3}, "split split", "split", "cantSplit"),
        ("3H 7C 4D TS 2H", {}, "hit", "surrender", "cantSurrender"),
        ("3H 7C 3D TS 8H 8D", {}, "split", "surrender", "cantSurrender"),
        ("9H 7C 7D TS", {"allowSurrender": "off"}, "", "surrender", "cantSurrender"),
        ("9H AC 7D 5S", {}, "", "insure", "noInsurance"),
        ("7H 7C 4D TS KH", {"startingChips": 399}, "", "double", "notEnough"),
        ("8H 7C 8D TS", {"startingChips": 399}, "", "split", "notEnough"),
        ("8H 7C 7D TS", {"startingChips": 200}, "", "split", "cantSplit"),
        ("8H 7C 7D TS", {}, "", "blackjack lots", "already"),
    ],
)
def test_a_refused_move_changes_nothing(chat, cards, settings, before, move, refusal):
    table = dealt(chat, cards, **settings)
    for earlier in before.split():
        table.say("ida", f"!{earlier}")
    held, state = table.chips("ida"), table.view().table.state
    table.wait(5)
    assert table.say("ida", f"!{move}").keys == [refusal]
    assert (table.chips("ida"), table.view().table.state) == (held, state)


def test_the_largest_bet_does_not_limit_a_double(chat):
    table = dealt(chat, "7H 8C 3D 9S 9H", maxBet=200)
    assert table.say("ida", "!double").keys == ["double", "win"]


def test_each_decision_has_its_own_time(chat):
    table = dealt(chat, "5H 7C 5D TS 3H 9D 4C", turnTimeoutSec=10)
    table.wait(9)
    table.say("ida", "!split")
    assert table.wait(9.999).keys == []
    assert table.wait(0.001).keys == ["timeout", "turn"]
    assert table.wait(10).keys == ["timeout", "lose", "lose"]
    assert table.wait(1000).keys == []


def test_a_round_keeps_the_settings_it_was_dealt_with(chat):
    table = dealt(chat, "4H 6C 6D AS 9H")
    table.configure(allowDouble="off", dealerHitsSoft17="on", chips="off", blackjack="off")
    assert table.say("ida", "!double").keys == ["double", "win"]
    assert table.chips("ida") == 1400
    assert table.say("ida", "!blackjack").keys == ["gameOff"]


def test_without_chips_a_bet_is_answered_and_not_taken(chat):
    table = dealt(chat, "KH 8C QD TS", chips="off")
    assert table.opening.keys == ["deal", "noBetting"]
    assert "1 Win Point" in table.say("ida", "!stand").text
    assert table.chips("ida") is None


@pytest.mark.parametrize(
    ("hole", "answer", "said", "chips"),
    [
        ("QS", "insure", "insured dealerBlackjack insurancePaid", 999),
        ("QS", "decline", "declined dealerBlackjack", 899),
        ("6S", "insure", "insured noDealerBlackjack turn", 849),
    ],
)
def test_insurance(chat, hole, answer, said, chips):
    table = dealt(chat, f"KH AC 9D {hole}", 101, allowInsurance="on")
    assert table.opening.keys == ["deal", "insuranceOffer"]
    assert table.say("ida", "!hit").keys == ["insuranceFirst"]
    assert table.say("ida", f"!{answer}").keys == said.split()
    assert table.chips("ida") == chips


def test_a_natural_is_offered_insurance_and_silence_declines(chat):
    table = dealt(chat, "KH AC AD 6S", allowInsurance="on")
    assert table.wait(30).keys == ["declined", "noDealerBlackjack", "blackjack"]
    assert table.chips("ida") == 1300


def test_insurance_is_not_offered_where_nothing_is_bet(chat):
    table = dealt(chat, "KH AC 9D QS", "", allowInsurance="on", chips="off")
    assert table.opening.keys == ["deal", "dealerBlackjack"]


def test_play_again_acts_once_for_the_hands_owner(chat):
    table = dealt(chat, "AH 5C JD 9S AD 5H KD 9C")
    again = table.click("ida", table.opening, "Play again")
    assert (again.keys, again.table.id) == (["deal", "blackjack"], table.opening.table.id)
    assert table.click("ida", table.opening, "Play again").keys == ["stale"]
    assert table.chips("ida") == 1600


def test_a_double_click_draws_one_card(chat):
    table = dealt(chat, "2H 7C 3D TS 4H")
    assert table.click("rui", table.opening, "Hit").keys == ["notYourHand"]
    assert table.click("ida", table.opening, "Hit").keys == ["hit"]
    assert table.click("ida", table.opening, "Hit").keys == ["stale"]
