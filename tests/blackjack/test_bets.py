import pytest

UNDECIDED = "KH 8C 7D TS"


@pytest.mark.parametrize(
    ("typed", "bet"),
    [
        ("!blackjack 2,500", 2500),
        ("!Bj 2.25K", 2250),
        ("bj 3 k", 3000),
        ("!blackjack 0.01m", 10_000),
        ("BJ ALL", 15_000),
        ("!blackjack all in", 15_000),
        ("!blackjack half", 10_000),
        ("!blackjack 12.5%", 2500),
        ("!blackjack 70 chips please", 70),
        ("!bj blackjack 70", 70),
        ("\u200b!black\u00adjack\u00a070\u034f \U000e0000", 70),
    ],
)
def test_bets_as_people_type_them(chat, typed, bet):
    table = chat(UNDECIDED, startingChips=20_001, maxBet="15k")
    assert table.say("ida", typed).keys == ["deal"]
    assert table.chips("ida") == 20_001 - bet


@pytest.mark.parametrize(
    ("bet", "refusal"),
    [
        *[(bet, "usage") for bet in ("", "plenty", "20.5", "-20", "1,00", "1.000", "100 000")],
        *[(bet, "usage") for bet in ("1e3", "nan", "٢٠", "1.2345k", "%")],
        *[(bet, "badBet") for bet in ("0", "9", "0%", "1" + "0" * 15 + "1", "9" * 1500)],
        ("1001", "notEnough"),
        ("9" * 5000, "tooLong"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_bet_costs_nothing(chat, bet, refusal):
    table = chat()
    assert table.say("ida", f"!blackjack {bet}").keys == [refusal]
    assert table.chips("ida") == 1000


@pytest.mark.parametrize(("typed", "bet"), [("1.000", 1000), ("1,5k", 1500), ("1,000", 1000)])
def test_a_language_with_a_decimal_comma_reads_its_own_numbers(chat, typed, bet):
    table = chat(UNDECIDED, language="pt-BR", startingChips=2000)
    table.say("ida", f"!blackjack {typed}")
    assert table.chips("ida") == 2000 - bet


@pytest.mark.parametrize("bet", ["all", "50"])
def test_a_broke_player_is_told_how_to_get_chips(chat, bet):
    assert "!daily" in chat(startingChips=3).say("ida", f"!blackjack {bet}").text


def test_a_cooldown_runs_from_an_accepted_bet_and_comes_before_usage(chat):
    table = chat("AH 5C JD 9S " * 3, cooldownSec=45)
    assert table.say("ida", "!blackjack 1").keys == ["badBet"]
    table.say("ida", "!blackjack 10")
    table.wait(44)
    assert table.say("ida", "!blackjack").keys == ["cooldown"]
    assert "deal" in table.say("rui", "!blackjack 10").keys
    table.wait(1)
    assert "deal" in table.say("ida", "!blackjack 10").keys


def test_winnings_stop_at_the_cap_and_say_so(chat):
    table = chat("AH 5C JD 9S", startingChips=10**15)
    assert table.say("ida", "!blackjack all").keys == ["deal", "blackjack", "capped"]
    assert table.chips("ida") == 10**15
