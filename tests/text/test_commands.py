"""No command drops a word that changes what it means."""

import pytest


@pytest.mark.parametrize(
    ("typed", "seconds"),
    [("an hour", 3600), ("1h30m for spam", 5400), ("meia hora", 1800), ("1 month", 30 * 86_400)],
)
def test_a_block_lasts_as_long_as_was_typed(chat, typed, seconds):
    table = chat()
    table.say("troll", "hello")
    table.say("mod", f"!block troll {typed}")
    table.wait(seconds - 1)
    assert table.say("troll", "!chips").keys == ["youAreBlocked"]
    table.wait(1)
    assert table.say("troll", "!chips").keys == ["chips"]


@pytest.mark.parametrize(
    "typed",
    [
        *("until tomorrow", "for a while", "até amanhã", "spamming, for an hour", "two huors"),
        *("a few minutes", "0m", "2 years", "1h and a day", "rui", "and @rui 1h", "till friday"),
    ],
)
def test_a_block_that_is_not_understood_blocks_nobody(chat, typed):
    table = chat()
    for name in ("troll", "rui"):
        table.say(name, "hello")
    assert table.say("mod", f"!block troll {typed}").keys == ["badTarget"]
    assert table.say("troll", "!chips").keys == ["chips"]


@pytest.mark.parametrize("typed", ["he's a spammer", "forever, spams all day", "até segunda ordem"])
def test_a_reason_alone_blocks_until_further_notice(chat, typed):
    table = chat()
    table.say("troll", "hello")
    assert "until further notice" in table.say("mod", f"!block troll {typed}").text
    assert "acts at once" in table.say("mod", "!unblock troll in an hour").text
    assert table.say("mod", "!unblock troll sorry").keys == ["unblocked"]


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        *(("turnTimeoutSec 45s", "45"), ("turnTimeoutSec 2m", "120"), ("autoStartMin 5m", "5")),
        *(("chatChipsMin 1 hora", "60"), ("cooldownSec 1k", "1,000"), ("maxBet 2m", "2,000,000")),
        *(("dailyChips 2 thousand chips", "2,000"), ("hints não", "off"), ("hints sim", "on")),
        *(("hints desligado", "off"), ("hints 0", "off"), ("decks padrão", "6")),
    ],
)
def test_a_setting_is_read_in_its_own_unit(chat, typed, value):
    said = chat().say("mod", f"!config {typed}").texts["settingSaved"]
    assert said.endswith(f" is now {value}.")


@pytest.mark.parametrize(
    "typed", ["chatChipsMin 90s", "turnTimeoutSec 1h", "decks 2s", "maxBet 50%", "decks 2 or 4"]
)
def test_a_setting_is_never_rounded_or_guessed(chat, typed):
    assert chat().say("mod", f"!config {typed}").keys == ["badSetting"]


@pytest.mark.parametrize("typed", ["week last", "week page 2", "hall 3"])
def test_a_ranking_says_which_words_it_did_not_use(chat, typed):
    assert chat().say("ida", f"!ranking {typed}").keys[-1] == "rankingWordsUnused"
    assert chat().say("ida", "!ranking week set").keys == ["weekRanking"]


@pytest.mark.parametrize("typed", ["give 100 @rui @eva", "addchips @rui 100 and @eva"])
def test_chips_for_two_players_do_not_go_to_just_one(chat, typed):
    table = chat()
    for name in ("rui", "eva"):
        table.say(name, "!chips")
    assert table.say("mod", f"!{typed}").text == "mod, name one player at a time."


@pytest.mark.parametrize("typed", ["for 50", "half", "10²", "all in", "fifty", "100 000"])
def test_a_double_for_another_amount_is_refused_however_it_is_put(chat, typed):
    table = chat("5S 9D 6C TH 9S")
    table.say("ida", "!blackjack 100")
    assert table.say("ida", f"!double {typed}").keys == ["fixedStake"]
    assert "double" in table.say("ida", "!double for 100").keys


@pytest.mark.parametrize(
    ("typed", "left"), [("no", 900), ("não", 900), ("half", 850), ("yes", 850)]
)
def test_insure_no_buys_no_insurance(chat, typed, left):
    table = chat("TS AD 7C 5H", allowInsurance="on")
    table.say("ida", "!blackjack 100")
    assert not table.say("ida", f"!insure {typed}").update.refused
    assert table.chips("ida") == left


@pytest.mark.parametrize("typed", ["8 pm", "5 minutes", "1 0", "8 tomorrow", "9 da noite", "2 mil"])
def test_a_time_is_not_taken_for_a_tournaments_hands(chat, typed):
    table = chat()
    assert table.say("mod", f"!tournament {typed}").keys == ["tournamentUsage"]
    assert table.say("mod", "!tournament 5 hands, good luck").keys == ["tournamentOpen"]


def test_a_crowds_repeating_is_switched_as_it_was_typed(chat):
    table = chat()
    table.say("mod", "!crowd 100 chips repeat")
    assert table.state("blackjack").repeats
    assert table.say("mod", "!crowd repeat off").keys == ["crowdStops"]
    assert table.say("mod", "!crowd repeat").keys == ["crowdRepeats"]


def test_hiding_another_player_does_not_hide_oneself(chat):
    table = chat()
    table.say("troll", "!chips")
    assert table.say("mod", "!ranking hide troll").keys == ["rankingOwnOnly"]
    assert table.say("mod", "!ranking hide me").keys == ["rankingHidden"]


@pytest.mark.parametrize("typed", ["page two", "²"])
def test_a_page_that_cannot_be_read_is_not_the_first(chat, typed):
    assert chat().say("ida", f"!top {typed}").keys == ["badPlaces"]
