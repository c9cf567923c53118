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
